// Which puzzle of a puzzle book is meant: by a link, by a code, or by the date.

import { plainCode, puzzleWorkName } from "../exercises/work.js";
import { progressOf } from "../progress/progress.js";

/**
 * @typedef {object} ShelvedPuzzle
 * @property {Shelf} shelf
 * @property {number} place On its shelf, from 0.
 * @property {string} code
 */

/**
 * The newcomer's path, whose steps are not counted among the puzzles.
 * @param {Shelf} shelf
 */
export function isStart(shelf) {
  return shelf.kind === "start";
}

/** @param {Shelf[]} shelves */
export function withoutStart(shelves) {
  return shelves.filter((shelf) => !isStart(shelf));
}

/** @param {Shelf[]} shelves */
export function puzzlesOn(shelves) {
  return shelves.flatMap((shelf) => shelf.codes.map((code, place) => ({ shelf, place, code })));
}

/**
 * Each kind's shelves, in the book's order.
 * @param {Shelf[]} shelves
 */
export function shelvesByKind(shelves) {
  const kinds = new Set(shelves.map(({ kind }) => kind));
  return [...kinds].map((kind) => shelves.filter((shelf) => shelf.kind === kind));
}

/**
 * @param {Shelf[]} shelves
 * @param {string} code
 */
export function findPuzzle(shelves, code) {
  return puzzlesOn(shelves).find((puzzle) => plainCode(puzzle.code) === plainCode(code));
}

/**
 * Where to go on from: the first puzzle that is not done.
 * @param {Shelf[]} shelves
 */
export function firstUndone(shelves) {
  const puzzles = puzzlesOn(shelves);
  return puzzles.find(({ code }) => progressOf(puzzleWorkName(code)) !== "done") ?? puzzles[0];
}

/**
 * How many of the shelves' puzzles are done.
 * @param {Shelf[]} shelves
 */
export function countDone(shelves) {
  return puzzlesOn(shelves).filter(({ code }) => progressOf(puzzleWorkName(code)) === "done").length;
}

/**
 * What a newcomer should try: a map, with which the path ends, or else whatever comes first at the lowest level.
 * @param {Shelf[]} shelves
 */
export function gentlePuzzle(shelves) {
  const lowest = Math.min(...withoutStart(shelves).map(({ level }) => level));
  const easy = withoutStart(shelves).filter(({ level }) => level === lowest);
  return firstUndone([...easy.filter(({ kind }) => kind === "map"), ...easy]);
}

/**
 * It depends only on the book and the reader's calendar. The kinds take turns, and so do each kind's shelves.
 * @param {Shelf[]} shelves
 * @param {Date} date
 * @returns {ShelvedPuzzle}
 */
export function puzzleOfTheDay(shelves, date) {
  const day = Math.abs(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())) / (24 * 60 * 60 * 1000);
  const kinds = shelvesByKind(withoutStart(shelves));
  const [round, turn] = [Math.floor(day / kinds.length), day % kinds.length];

  // Adding the turn mixes the levels within a round.
  const shelf = kinds[turn][(round + turn) % kinds[turn].length];
  const place = Math.floor(round / kinds[turn].length) % shelf.codes.length;
  return { shelf, place, code: shelf.codes[place] };
}

/** @param {string} code */
export function puzzleFragment(code) {
  return `#v=1&code=${encodeURIComponent(code)}`;
}

/**
 * What the address asks of a puzzle book, or null if it is about something else. A link that was cut short has no code.
 * @returns {{ code: string, isNewer: boolean } | null}
 */
export function askedPuzzle() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const isCutShort = fields.has("v") && [...fields.keys()].every((key) => key === "v" || "code".startsWith(key));
  if (!fields.has("code") && !isCutShort) return null;

  // A link that ends a sentence often takes the full stop with it.
  const code = (fields.get("code") ?? "").replace(/[.,;:!?)]+$/, "");
  return { code, isNewer: Number(fields.get("v")) > 1 };
}
