// A learner's work as a platform keeps it, in `cmi.suspend_data`. It is JSON:
//
//     [1, sheet, print, changed, handedIn, [[parts, text, hints, crosses, rings, dots], ...]]
//
// A part is its fields' texts, or a set. Parts or a text for which there is no room are null. The pencil's sets are
// left out if all are empty, and the dots if there is none.

/** @import { HandingIn, SheetWork } from "./sheet-work.js" */

import { upTo } from "../base/dom.js";
import { NONE, fitAttempt, keepWork, keptWork } from "../exercises/work.js";
import { SCORM_ROOM } from "./scorm.js";

const SUSPEND_VERSION = 1;

/**
 * A set of indexes as one hexadecimal number, whose lowest bit is "none".
 * @param {number[]} indexes
 */
function packSet(indexes) {
  return indexes.reduce((bits, index) => bits | (1n << BigInt(index - NONE)), 0n).toString(16);
}

/** @param {unknown} packed */
function unpackSet(packed) {
  if (typeof packed !== "string" || !/^[\da-f]+$/.test(packed)) return [];

  const bits = [...BigInt(`0x${packed}`).toString(2)].reverse();
  return upTo(bits.length).filter((n) => bits[n] === "1").map((n) => n + NONE);
}

/**
 * @param {SheetWork} work
 * @param {number} place
 */
function packQuestion(work, place) {
  const { chosen, typed, cross, ring, dot } = work.attempt(place);
  const parts = work.puzzles[place].parts.map((part, n) => (part.type === "fill" ? typed[n] : packSet(chosen[n])));
  const pencilled = dot.length > 0 ? [cross, ring, dot] : [cross, ring];

  return {
    parts: /** @type {typeof parts | null} */ (parts),
    text: /** @type {string | null} */ (work.text(place)),
    hints: keptWork(work.nameOf(place)).hints,
    pencil: pencilled.flat().length > 0 ? pencilled.map(packSet) : [],
  };
}

/**
 * As much of the work as fits. `isWhole` says whether that is all of it but, perhaps, the pencil marks.
 * @param {SheetWork} work
 */
export function packWork(work) {
  const { changed, handedIn } = work.cover();
  const head = [SUSPEND_VERSION, work.sheet.number, work.sheet.print, changed, handedIn];
  const questions = work.puzzles.map((_, place) => packQuestion(work, place));

  const write = () => JSON.stringify([...head, questions.map(({ parts, text, hints, pencil }) => [parts, text, hints, ...pencil])]);
  const fits = () => write().length <= SCORM_ROOM;

  if (!fits()) for (const question of questions) question.pencil = [];
  const isWhole = fits();

  const longestFirst = questions.filter(({ text }) => text).sort((a, b) => String(b.text).length - String(a.text).length);
  for (const question of longestFirst) if (!fits()) question.text = null;
  for (const question of [...questions].reverse()) if (!fits()) question.parts = null;
  while (!fits()) questions.pop();

  return { data: write(), isWhole };
}

/** @typedef {{ number: unknown, print: unknown, changed: number, handedIn: HandingIn | null, questions: unknown[] }} Suspended */

/**
 * Null if the platform has nothing that this version can read.
 * @param {string} data
 * @returns {Suspended | null}
 */
export function readSuspended(data) {
  try {
    const [version, number, print, changed, handedIn, questions] = JSON.parse(data);
    if (version !== SUSPEND_VERSION || !Number.isSafeInteger(changed) || !Array.isArray(questions)) return null;
    return { number, print, changed, handedIn, questions };
  } catch {
    return null;
  }
}

/**
 * Takes over the platform's copy of the work, unless the browser's is as new. Texts and pencil marks that only the
 * browser has are left, since there may have been no room for them. Returns whether something is in neither place.
 * @param {SheetWork} work
 * @param {Suspended} suspended
 */
export function resumeWork(work, suspended) {
  if (suspended.changed <= work.cover().changed) return false;
  let isAnyElsewhere = false;

  work.puzzles.forEach((puzzle, place) => {
    const question = suspended.questions[place];
    const [parts, text, hints, cross, ring, dot] = Array.isArray(question) ? question : [];

    const attempt = work.attempt(place);
    if (Array.isArray(parts)) Object.assign(attempt, { chosen: parts.map(unpackSet), typed: parts.map((part) => (Array.isArray(part) ? part : [])) });
    if (cross !== undefined) Object.assign(attempt, { cross: unpackSet(cross), ring: unpackSet(ring), dot: unpackSet(dot) });
    keepWork(work.nameOf(place), { attempt: fitAttempt(puzzle, attempt), hints });

    if (typeof text === "string" && text !== "") work.keepText(place, text);
    if (!parts || (text === null && work.text(place) === "")) isAnyElsewhere = true;
  });

  work.keepCover({ changed: suspended.changed });
  return isAnyElsewhere;
}
