// A solver's work on an exercise: what it holds, how it is kept, and how it is undone.

import { upTo } from "../base/dom.js";
import { keep, kept } from "../base/kept.js";

/**
 * @typedef {object} Attempt Everything that has been marked or typed. A change makes a new one.
 * @property {number[][]} chosen For each part, its marked cells or ticked options, or `NONE` alone.
 * @property {string[][]} typed For each part, what its fields hold.
 * @property {number[]} cross The cells with a cross in pencil.
 * @property {number[]} ring The cells with a ring in pencil.
 * @property {number[]} dot The cells with a dot in pencil, for "no wall here".
 */

/** The answer "none", which is not the same as no answer. */
export const NONE = -1;

/**
 * A code without what a person may type differently.
 * @param {string} code
 */
export function plainCode(code) {
  return code.replace(/[\s\p{Pd}]/gu, "").toUpperCase();
}

/**
 * A puzzle's work follows its code, to any page and language.
 * @param {string} code
 */
export function puzzleWorkName(code) {
  return `puzzle:${plainCode(code)}`;
}

/**
 * @param {string} name
 * @returns {{ done: boolean, hints: number, attempt: unknown }}
 */
export function keptWork(name) {
  const { done, hints, attempt } = Object(kept(name));
  return { done: done === true, hints: Number.isInteger(hints) && hints > 0 ? hints : 0, attempt };
}

/**
 * @param {string} name
 * @param {{ done?: boolean, hints?: number, attempt?: Attempt }} change
 */
export function keepWork(name, change) {
  const work = { ...keptWork(name), ...change };
  if (change.attempt && isBlankAttempt(change.attempt)) work.attempt = undefined;

  keep(name, work.done || work.hints > 0 || work.attempt ? work : undefined);
  document.dispatchEvent(new Event("work-kept"));
}

/** @param {Attempt} attempt */
export function isBlankAttempt({ chosen, typed, cross, ring, dot }) {
  return [...chosen, cross, ring, dot].flat().length === 0 && typed.flat().join("") === "";
}

/**
 * As much of a kept attempt as fits an exercise. With nothing kept, a blank one.
 * @param {ExerciseData} data
 * @param {unknown} [found]
 * @returns {Attempt}
 */
export function fitAttempt(data, found) {
  const { chosen, typed, cross, ring, dot } = Object(found);
  /** @type {(list: unknown, count: number) => number[]} */
  const indexes = (list, count) => (Array.isArray(list) ? upTo(count).filter((n) => list.includes(n)) : []);

  /** @type {(part: Answer, n: number) => number[]} */
  function chosenIn(part, n) {
    if (part.type === "fill") return [];
    if (part.type === "choose") return indexes(chosen?.[n], part.options.length).slice(0, 1);
    if (part.none && chosen?.[n]?.[0] === NONE) return [NONE];
    return indexes(chosen?.[n], (part.type === "mark" ? part.cells : part.options).length);
  }

  /** @type {(part: Answer, n: number) => string[]} */
  function typedIn(part, n) {
    if (part.type !== "fill") return [];
    return part.fields.map((_, field) => typed?.[n]?.[field]).map((text) => (typeof text === "string" ? text : ""));
  }

  const cells = data.parts.find((part) => part.type === "mark")?.cells.length ?? 0;
  return {
    chosen: data.parts.map(chosenIn),
    typed: data.parts.map(typedIn),
    cross: indexes(cross, cells),
    ring: indexes(ring, cells),
    dot: indexes(dot, cells),
  };
}

/**
 * A copy of a list with one item changed.
 * @template Item
 * @param {Item[]} list
 * @param {number} place
 * @param {Item} item
 */
export function withItem(list, place, item) {
  return list.map((old, n) => (n === place ? item : old));
}

/** @typedef {ReturnType<typeof makeDraft>} Draft */

/**
 * An attempt, with those before and after it.
 * @param {Attempt} first
 * @param {() => void} changed
 */
export function makeDraft(first, changed) {
  let attempts = [first];
  let place = 0;
  /** @type {unknown} */
  let lastRun;

  /** @param {Attempt} attempt */
  const differs = (attempt) => JSON.stringify(attempt) !== JSON.stringify(attempts[place]);
  /** @param {number} by */
  const canGo = (by) => place + by in attempts;

  return {
    now: () => attempts[place],
    differs,
    canGo,
    /**
     * @param {Attempt} attempt
     * @param {unknown} [run] Changes in a row with the same run, such as the digits of a number, are undone together.
     */
    change(attempt, run) {
      if (!differs(attempt)) return;
      if (!run || run !== lastRun) place += 1;
      attempts = [...attempts.slice(0, place), attempt];
      lastRun = run;
      changed();
    },
    /** @param {number} by -1 to undo, 1 to redo. */
    go(by) {
      if (!canGo(by)) return;
      place += by;
      lastRun = undefined;
      changed();
    },
    /**
     * Starts afresh, which does not count as a change.
     * @param {...Attempt} history
     */
    restart(...history) {
      attempts = history;
      place = history.length - 1;
      lastRun = undefined;
    },
  };
}

/** @param {Attempt} attempt */
export function hasPencil({ cross, ring, dot }) {
  return [cross, ring, dot].flat().length > 0;
}
