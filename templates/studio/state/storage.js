// Keeps the work for the life of the tab, and the names for longer on request.

/** @import { Member } from "./state.js" */

import { fromFirstVersion, isFlat, isRecipe, isRecord } from "./recipe.js";
import { setup } from "./setup.js";
import { asPupil } from "./sheets.js";
import { state, tell, watch } from "./state.js";

const VERSION = 2;

/** Sites on one host share their storage, and a site's languages share its root. */
const KEY = `wythoff-studio:${new URL(`./${setup.root}`, location.href).pathname}`;

/** Text with any of these may have columns, which can hold more than names. */
const SEPARATORS = /[\t,;|]/;

/** @typedef {"sessionStorage" | "localStorage"} Store Named, as even getting at one may throw. */

/**
 * @param {Store} store
 * @returns {Record<string, unknown>}
 */
function read(store) {
  try {
    const stored = JSON.parse(window[store].getItem(KEY) ?? "");
    if (stored.v === 1) return isRecipe(stored.recipe) ? { ...stored, recipe: fromFirstVersion(stored.recipe) } : stored;
    return stored.v === VERSION ? stored : {};
  } catch {
    return {};
  }
}

/**
 * Says whether it worked: storage may be blocked or full.
 * @param {Store} store
 * @param {object | null} value
 */
function write(store, value) {
  try {
    if (value) window[store].setItem(KEY, JSON.stringify({ v: VERSION, ...value }));
    else window[store].removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {unknown} stored
 * @returns {Member[]}
 */
function pupilsIn(stored) {
  if (!Array.isArray(stored)) return [];

  return stored.filter(isRecord).map(({ name, level, lang, size, largePrint, leftOut }) => ({
    name: typeof name === "string" ? name : "",
    level: typeof level === "number" ? level : null,
    lang: typeof lang === "string" ? lang : null,
    size: typeof size === "string" ? size : null,
    largePrint: largePrint === true,
    leftOut: leftOut === true,
  }));
}

/**
 * Takes each stored value that is of the same sort as the one it replaces.
 * @param {Record<string, unknown>} target
 * @param {unknown} stored
 */
function takeAlike(target, stored, keys = Object.keys(target)) {
  if (!isRecord(stored)) return;

  for (const key of keys) {
    const value = stored[key];
    const isAlike = Array.isArray(target[key])
      ? Array.isArray(value) && value.every((item) => typeof item === "string")
      : typeof value === typeof target[key];
    if (isAlike) target[key] = value;
  }
}

/** Says whether the tab already had a sheet. */
export function restoreWork() {
  const work = read("sessionStorage");
  takeAlike(state, work, ["named", "remember", "typed", "tab"]);
  takeAlike(state.draft, work.draft);
  takeAlike(state.entries, work.entries);
  takeAlike(state.lookUp, work.lookUp);
  if (isFlat(work.kit)) state.kit = work.kit;
  restorePupils(pupilsIn(work.pupils));
  if (!isRecipe(work.recipe)) return false;

  state.recipe = work.recipe;
  // The sheet follows the page into another language, unless it was set apart from it.
  if (state.recipe.lang === work.lang) state.recipe.lang = setup.lang;
  return true;
}

/** @param {Member[]} ofThisTab */
function restorePupils(ofThisTab) {
  const remembered = pupilsIn(read("localStorage").pupils);
  const takesRemembered = remembered.length > 0 && ofThisTab.length === 0;

  state.pupils = takesRemembered ? remembered : ofThisTab;
  state.named ||= takesRemembered;
  state.remember = takesRemembered || (state.remember && remembered.length > 0);
}

function workToKeep() {
  const { recipe, named, pupils, remember, draft, entries, kit, lookUp, tab } = state;
  const typed = SEPARATORS.test(state.typed) ? "" : state.typed;
  const tools = { draft, entries, kit, lookUp };
  return { lang: setup.lang, recipe, named, pupils, remember, typed, tab, ...tools };
}

/** Who is left out today is no guide to another day. */
function namesToRemember() {
  return { pupils: state.pupils.map(asPupil) };
}

/**
 * `state.remember` stays false if the browser refuses.
 * @param {boolean} isWanted
 */
export function rememberNames(isWanted) {
  const isWritten = write("localStorage", isWanted ? namesToRemember() : null);
  state.remember = isWanted && isWritten;
  tell("remember");
}

export function keepWork() {
  watch(["sheet", "reading", "remember", "draft", "kit", "look-up", "tab"], () => {
    write("sessionStorage", workToKeep());
  });

  // The Back button can wake a page that knows nothing of the work done since in another.
  addEventListener("pageshow", ({ persisted }) => {
    const { v, ...stored } = read("sessionStorage");
    const isBehind = v && JSON.stringify(stored) !== JSON.stringify(workToKeep());
    if (persisted && isBehind) location.reload();
  });
}

export function keepRememberedNames() {
  // Only a change to the class is written, or this tab would undo the changes made in another.
  let written = JSON.stringify(namesToRemember());
  watch(["sheet"], () => {
    const names = JSON.stringify(namesToRemember());
    if (state.remember && names !== written) write("localStorage", namesToRemember());
    written = names;
  });

  // Names that were forgotten in another tab must not be written back from this one.
  addEventListener("storage", () => {
    if (read("localStorage").pupils) return;
    state.remember = false;
    tell("remember");
  });
}
