// The files that a recipe names: images, messages, and keys to avoid.

/** @import { Choice } from "./choices.js" */

import { LANGUAGES } from "./choices.js";
import { state } from "./state.js";

/** @param {string} path */
export function lastPart(path) {
  return path.split(/[\\/]/).at(-1) ?? "";
}

/**
 * Others stay in the tab, in case a change is undone, but need not be sent.
 * @param {object} settings
 * @returns {Enclosures}
 */
export function filesNamedIn(settings) {
  const text = JSON.stringify(settings);
  const isNamed = (/** @type {string} */ name) => [name, encodeURI(name)].some((one) => text.includes(one));
  return Object.fromEntries(Object.entries(state.files).filter(([name]) => isNamed(lastPart(name))));
}

/**
 * Such as "key-2.pdf".
 * @param {string} name
 * @param {(name: string) => boolean} isTaken
 */
export function freeName(name, isTaken) {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/(\.\w+)?$/, `-${number}$1`);
  return free;
}

/**
 * The language that a message file is named after, as es.ftl is.
 * @param {string | undefined} name
 */
export function languageOfFile(name = "") {
  return lastPart(name).match(/^([a-z]{2}(?:-[a-z0-9]{2,4})*)\.\w+$/i)?.[1];
}

/**
 * The page's own, and that of a message file.
 * @param {string | undefined} messages
 * @returns {Choice[]}
 */
export function languagesWith(messages) {
  const own = languageOfFile(messages);
  return !own || LANGUAGES.some(([code]) => code === own) ? LANGUAGES : [...LANGUAGES, [own, own]];
}
