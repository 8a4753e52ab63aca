// The names under which a page's exercises are kept. None depends on a place, so an author may insert an exercise.

import { findAll, upTo } from "../base/dom.js";
import { PAGE, keep, kept, moveKept } from "../base/kept.js";
import { sealDigest } from "./seals.js";
import { puzzleWorkName } from "./work.js";

/** The record that lists this page's exercises, as they were when it was last opened. */
export const PAGE_LIST_NAME = `page:${PAGE}`;

const WORDED_PREFIX = `exercise:${PAGE}:`;

/** @type {Map<HTMLElement, string> | undefined} Read once, before any script adds its own words to an exercise. */
let lessonNames;

/**
 * A digest of what an exercise asks. Labels and links are left out, since they hold numbers that an insertion changes.
 * @param {HTMLElement} exercise
 */
function wordsDigest(exercise) {
  const question = /** @type {HTMLElement} */ (exercise.cloneNode(true));
  for (const extra of findAll(question, ".label, .fold, figcaption, script, a")) extra.remove();
  return sealDigest(question.textContent.replace(/\s/g, "")).slice(0, 8);
}

function readLessonNames() {
  /** @type {Map<HTMLElement, string>} */
  const names = new Map();
  /** @type {string[]} */
  const digests = [];

  for (const exercise of findAll(document, "main .exercise").filter((exercise) => !exercise.closest(".practice"))) {
    const code = exercise.querySelector(":scope > .label > .code")?.textContent;
    if (code) {
      names.set(exercise, puzzleWorkName(code));
      continue;
    }
    const digest = wordsDigest(exercise);
    digests.push(digest);
    names.set(exercise, `${WORDED_PREFIX}${digest}:${digests.filter((other) => other === digest).length}`);
  }
  return names;
}

/** In the page's order. */
export function lessonWorkNames() {
  lessonNames ??= readLessonNames();
  return [...new Set(lessonNames.values())];
}

/** @param {HTMLElement} exercise One of a lesson's. */
export function workNameOf(exercise) {
  lessonNames ??= readLessonNames();
  return lessonNames.get(exercise) ?? "";
}

/**
 * The names that only one of two lists has, grouped by the shared name that they follow.
 * @param {string[]} names
 * @param {string[]} others
 */
function runsApart(names, others) {
  /** @type {Map<string, string[]>} */
  const runs = new Map();
  let shared = "";
  for (const name of names) {
    if (others.includes(name)) shared = name;
    else if (name.startsWith(WORDED_PREFIX)) runs.set(shared, [...(runs.get(shared) ?? []), name]);
  }
  return runs;
}

/**
 * Work follows an exercise whose words have changed, by an edit or with the language. Such exercises are matched in
 * order, and only where as many have come as have gone, so an insertion never gives a tick to the wrong one.
 * Returns whether the list had changed.
 */
export function followRewording() {
  const names = lessonWorkNames();
  const list = kept(PAGE_LIST_NAME);
  // Work that has no list can only be named by its place.
  const byPlace = () => upTo(names.length).map((n) => (names[n].startsWith(WORDED_PREFIX) ? `${WORDED_PREFIX}${n + 1}` : names[n]));
  const earlier = Array.isArray(list) ? list.map(String) : byPlace();

  const arrivals = runsApart(names, earlier);
  for (const [shared, gone] of runsApart(earlier, names)) {
    const come = arrivals.get(shared) ?? [];
    if (come.length === gone.length) gone.forEach((name, n) => moveKept(name, come[n]));
  }
  if (list === undefined || String(list) === String(names)) return false;
  keep(PAGE_LIST_NAME, names);
  return true;
}
