// Which sheets the set has, and which of them are to be printed.

import { say } from "./setup.js";
import { state } from "./state.js";

/** More than the maker takes, so this only keeps a mistyped number from freezing the page. */
const MOST_LISTED = 500;

/**
 * Only what is printed, without what the page adds.
 * @param {Pupil} pupil
 * @returns {Pupil}
 */
export function asPupil({ name, level, lang, size, largePrint }) {
  return { name, level, lang, size: size || undefined, largePrint: largePrint || undefined };
}

/** Pupils who are left out are sent too: each sheet depends on those before it. */
export function setRequest() {
  return { recipe: state.recipe, pupils: state.named ? state.pupils.map(asPupil) : [] };
}

/**
 * @param {number | undefined} count
 * @param {(index: number) => string} label
 */
function labels(count, label) {
  return Array.from({ length: Math.min(count ?? 0, MOST_LISTED) }, (_, index) => label(index));
}

/** @param {number} index */
export function versionLetter(index) {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** @param {number} index */
export function pupilLabel(index) {
  return state.pupils[index].name.trim() || say("pupil-unnamed", { number: index + 1 });
}

/** Whom each sheet is for, in the order of their numbers. */
export function sheetOwners() {
  const { versions = 1, spares } = state.recipe;
  const forSpares = labels(spares, (index) => say("spare", { number: index + 1 }));

  if (state.named && state.pupils.length) {
    return [...state.pupils.map((_, index) => pupilLabel(index)), ...forSpares];
  }
  if (versions > 1) {
    const forVersions = labels(versions, (at) => say("version", { letter: versionLetter(at) }));
    return [...forVersions, ...forSpares];
  }
  return [say("everyone"), ...forSpares];
}

/** The numbers of the sheets to print, or nothing if that is all of them. */
export function sheetsToPrint() {
  if (!state.named || !state.pupils.some(({ leftOut }) => leftOut)) return undefined;

  const numbers = sheetOwners().map((_, index) => index + 1);
  return numbers.filter((number) => !state.pupils[number - 1]?.leftOut);
}

/** The numbers of the ticked pupils' sheets, without the spares. */
export function tickedSheets() {
  return state.pupils.flatMap(({ leftOut }, index) => (leftOut ? [] : [index + 1]));
}

export function previewedSheet() {
  return Math.min(state.previewed, sheetOwners().length);
}
