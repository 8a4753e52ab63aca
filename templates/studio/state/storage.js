// Keeps the work for the life of the tab, and the names for longer on request.

/** @import { DealtSet, Member } from "./state.js" */

import { newMember } from "./dealt.js";
import { fromFirstVersion, isFlat, isRecipe, isRecord } from "./recipe.js";
import { setup } from "./setup.js";
import { asPupil } from "./sheets.js";
import { state, tell, watch } from "./state.js";

const VERSION = 2;

/** Sites on one host share their storage, and a site's languages share its root. */
const KEY = `wythoff-studio:${new URL(`./${setup.root}`, location.href).pathname}`;

/** Files may be too large to keep, and must not take the rest of the work with them. */
const FILES_KEY = `${KEY}:files`;

/** Text with any of these may have columns, which can hold more than names. */
const SEPARATORS = /[\t,;|]/;

/** @typedef {"sessionStorage" | "localStorage"} Store Named, as even getting at one may throw. */

/**
 * @param {Store} store
 * @returns {Record<string, unknown>}
 */
function read(store, key = KEY) {
  try {
    const stored = JSON.parse(window[store].getItem(key) ?? "");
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
function write(store, value, key = KEY) {
  try {
    if (value) window[store].setItem(key, JSON.stringify({ v: VERSION, ...value }));
    else window[store].removeItem(key);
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

  return stored.filter(isRecord).map((pupil) => {
    const { id, name, level, lang, size, largePrint, leftOut } = pupil;
    const member = newMember({
      name: typeof name === "string" ? name : "",
      class: typeof pupil.class === "string" ? pupil.class : "",
      level: typeof level === "number" ? level : null,
      lang: typeof lang === "string" ? lang : null,
      size: typeof size === "string" ? size : null,
      largePrint: largePrint === true,
    });
    return { ...member, id: typeof id === "string" ? id : member.id, leftOut: leftOut === true };
  });
}

/**
 * The maker checks each record when it is sent.
 * @param {unknown} stored
 * @returns {DealtSet[]}
 */
function setsIn(stored) {
  if (!Array.isArray(stored)) return [];
  return stored.filter((set) => isRecord(set) && isRecord(set.numbers) && isRecord(set.record));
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
  takeAlike(state, work, ["named", "remember", "typed", "tab", "printable"]);
  takeAlike(state.draft, work.draft);
  takeAlike(state.entries, work.entries);
  takeAlike(state.usesOwnGame, work.usesOwnGame);
  takeAlike(state.lookUp, work.lookUp);
  if (isFlat(work.kit)) state.kit = work.kit;
  if (isFlat(work.book)) state.book = work.book;
  restoreClass(work);

  const { files } = read("sessionStorage", FILES_KEY);
  if (isRecord(files)) state.files = /** @type {Enclosures} */ (files);
  if (!isRecipe(work.recipe)) return false;

  state.recipe = work.recipe;
  // The sheet follows the page into another language, unless it was set apart from it.
  if (state.recipe.lang === work.lang) state.recipe.lang = setup.lang;
  return true;
}

/** @param {Record<string, unknown>} work */
function restoreClass(work) {
  const remembered = read("localStorage");
  const takesRemembered = pupilsIn(remembered.pupils).length > 0 && pupilsIn(work.pupils).length === 0;

  const { pupils, dealt } = takesRemembered ? remembered : work;
  state.pupils = pupilsIn(pupils);
  state.dealt = setsIn(dealt);
  state.named ||= takesRemembered;
  state.remember = takesRemembered || (state.remember && isSameClass(pupilsIn(remembered.pupils)));
}

/** @param {Member[]} others */
function isSameClass(others) {
  return JSON.stringify(others.map(asPupil)) === JSON.stringify(pupilsIn(state.pupils).map(asPupil));
}

function workToKeep() {
  const { recipe, named, pupils, dealt, remember, draft, entries, kit, book, printable, usesOwnGame, lookUp, tab } = state;
  const typed = SEPARATORS.test(state.typed) ? "" : state.typed;
  const tools = { draft, entries, kit, book, printable, usesOwnGame, lookUp };
  return { lang: setup.lang, recipe, named, pupils, dealt, remember, typed, tab, ...tools };
}

/** Who is left out today is no guide to another day. */
function namesToRemember() {
  return { pupils: state.pupils.map((pupil) => ({ id: pupil.id, ...asPupil(pupil) })), dealt: state.dealt };
}

/** What this tab last found in the device's storage, or put there, as text. */
let lastSeen = "";

function writeNames(/** @type {object | null} */ value) {
  const isWritten = write("localStorage", value);
  lastSeen = JSON.stringify(read("localStorage"));
  return isWritten;
}

/**
 * `state.remember` stays false if the browser refuses.
 * @param {boolean} isWanted
 * @returns {(() => void) | null} Brings back another class, if one was kept and has made way.
 */
export function rememberNames(isWanted) {
  const before = read("localStorage");
  const hadOthers = !state.remember && pupilsIn(before.pupils).length > 0 && !isSameClass(pupilsIn(before.pupils));
  state.remember = writeNames(isWanted ? namesToRemember() : null) && isWanted;
  tell("remember");
  if (!hadOthers) return null;

  return () => {
    state.remember = false;
    writeNames(before);
    tell("remember");
  };
}

export function keepWork() {
  watch(["sheet", "reading", "remember", "draft", "kit", "book", "look-up", "tab", "dealt"], () => {
    write("sessionStorage", workToKeep());
  });

  watch(["files"], () => {
    const isKept = write("sessionStorage", { files: state.files }, FILES_KEY);
    // An older file of the same name would be worse than none.
    if (!isKept) write("sessionStorage", null, FILES_KEY);
  });

  // The Back button can wake a page that knows nothing of the work done since in another.
  addEventListener("pageshow", ({ persisted }) => {
    const { v, ...stored } = read("sessionStorage");
    const isBehind = v && JSON.stringify(stored) !== JSON.stringify(workToKeep());
    if (persisted && isBehind) location.reload();
  });
}

/** @param {() => void} onLost Called when another tab has changed the class that this one was keeping. */
export function keepRememberedNames(onLost) {
  lastSeen = JSON.stringify(read("localStorage"));

  /** Only one tab keeps its class, or each would undo the other's changes. */
  function giveWay() {
    const stored = read("localStorage");
    if (!state.remember || JSON.stringify(stored) === lastSeen) return;

    state.remember = false;
    tell("remember");
    if (stored.pupils) onLost();
  }

  let written = JSON.stringify(namesToRemember());
  watch(["sheet", "dealt"], () => {
    giveWay();
    const names = JSON.stringify(namesToRemember());
    if (state.remember && names !== written) writeNames(namesToRemember());
    written = names;
  });
  addEventListener("storage", giveWay);
}
