// Which sheets the set has, and which of them are to be printed.

import { currentSet } from "./dealt.js";
import { filesNamedIn } from "./enclosures.js";
import { say } from "./setup.js";
import { withStandIns } from "./stand-ins.js";
import { state } from "./state.js";

/** More than the maker takes, so this only keeps a mistyped number from freezing the page. */
const MOST_LISTED = 500;

/**
 * Only what is printed, without what the page adds.
 * @param {Pupil} pupil
 * @returns {Pupil}
 */
export function asPupil(pupil) {
  const { name, level, lang, size, largePrint } = pupil;
  return { name, class: pupil.class || undefined, level, lang, size: size || undefined, largePrint: largePrint || undefined };
}

/** Those who are left out are in the set too, and have a sheet waiting for them. */
export function pupilsOfSet() {
  return state.named ? state.pupils : [];
}

/** @returns {SetOrder} */
export function setRequest() {
  const dealt = currentSet();
  const pupils = pupilsOfSet().map((pupil) => ({ ...asPupil(pupil), sheet: dealt?.numbers[pupil.id] }));
  return { recipe: sharedRecipe(), pupils, files: filesNamedIn(state.recipe), dealt: dealt?.record };
}

/**
 * Without the versions that the class has replaced, which would come back wherever it was opened.
 * @returns {Recipe}
 */
export function sharedRecipe() {
  const recipe = withStandIns(state.recipe);
  return pupilsOfSet().length ? { ...recipe, versions: undefined } : recipe;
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
