// One pupil's work on one sheet, as it is kept in the browser.

import { keep, kept, watchWork } from "../base/kept.js";
import { fitAttempt, keptWork } from "../exercises/work.js";

/** The most characters that a receipt holds for a text box. */
export const LONGEST_TEXT = 2000;

/**
 * @typedef {object} HandingIn
 * @property {number} time In seconds since 1970.
 * @property {string} digest Of what was handed in, to tell whether that has changed since.
 */

/**
 * @typedef {object} Cover What is kept of the sheet as a whole.
 * @property {string} pupil The name that was typed, or that a platform gave.
 * @property {number} changed On a platform, when the work last changed, in milliseconds since 1970.
 * @property {HandingIn | null} handedIn
 */

/** @typedef {ReturnType<typeof makeSheetWork>} SheetWork */

/**
 * @param {HomeworkSheet} sheet
 * @param {ExerciseData[]} puzzles One for each question. That of a written question has no parts.
 * @param {string} owner Keeps apart two pupils who have the same questions and share a computer.
 */
export function makeSheetWork(sheet, puzzles, owner) {
  const coverName = `homework:${sheet.print}:${owner}`;
  /** @param {number} place */
  const nameOf = (place) => `${coverName}:${place + 1}`;
  /** @param {number} place */
  const textNameOf = (place) => `${nameOf(place)}:text`;
  const names = [...puzzles.flatMap((_, place) => [nameOf(place), textNameOf(place)]), coverName];

  /** @returns {Cover} */
  function cover() {
    const { pupil, changed, handedIn } = Object(kept(coverName));
    const isHandedIn = Number.isSafeInteger(handedIn?.time) && typeof handedIn.digest === "string";

    return {
      pupil: typeof pupil === "string" ? pupil : "",
      changed: Number.isSafeInteger(changed) ? changed : 0,
      handedIn: isHandedIn ? handedIn : null,
    };
  }

  return {
    sheet,
    puzzles,
    names,
    nameOf,
    cover,
    /** @param {Partial<Cover>} change */
    keepCover: (change) => keep(coverName, { ...cover(), ...change }),
    /** @param {number} place */
    attempt: (place) => fitAttempt(puzzles[place], keptWork(nameOf(place)).attempt),
    /** @param {number} place */
    text(place) {
      const text = kept(textNameOf(place));
      return typeof text === "string" ? text.slice(0, LONGEST_TEXT) : "";
    },
    /**
     * @param {number} place
     * @param {string} text
     */
    keepText(place, text) {
      keep(textNameOf(place), text || undefined);
      document.dispatchEvent(new Event("work-kept"));
    },
    /** Other pupils' sheets are left alone. */
    forget() {
      for (const name of names) keep(name, undefined);
    },
  };
}

/**
 * Shows the work now, and again whenever it changes here or in another tab, for as long as a node is in the page.
 * @param {HTMLElement} node
 * @param {() => void} show
 */
export function followWork(node, show) {
  function update() {
    if (node.isConnected) show();
  }

  document.addEventListener("work-kept", update);
  watchWork(update);
  show();
}
