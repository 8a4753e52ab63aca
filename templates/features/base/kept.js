// A reader's work, kept in the browser. Both languages of a site share it, and other sites on the host do not.

import { ROOT } from "./dom.js";

const KEPT_VERSION = 1;

/** A page that was written into a frame, or opened from an attachment's blob, is in no folder. */
const KEPT_FOLDER = location.pathname.startsWith("/") ? new URL(ROOT || ".", location.href).pathname : "";
const KEPT_PREFIX = `wythoff-work:${KEPT_FOLDER}:`;

/** This page's name, which its translations share. */
export const PAGE = document.documentElement.dataset.page ?? "";

/**
 * Stands in for blocked or full storage, until the page is left.
 * @type {Map<string, unknown>}
 */
const unsavedWork = new Map();

/** Whether this page has read or written any work, and so may be showing some. */
let holdsWork = false;

/**
 * What was kept under a name, or undefined. A later version or another hand may have written it, so check its shape.
 * @param {string} name
 * @returns {unknown}
 */
export function kept(name) {
  if (unsavedWork.has(name)) return unsavedWork.get(name);

  try {
    const record = JSON.parse(localStorage.getItem(KEPT_PREFIX + name) ?? "null");
    if (record?.v !== KEPT_VERSION) return undefined;
    holdsWork = true;
    return record.data;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} data Anything that JSON can hold. Undefined forgets it.
 */
export function keep(name, data) {
  try {
    if (data === undefined) localStorage.removeItem(KEPT_PREFIX + name);
    else localStorage.setItem(KEPT_PREFIX + name, JSON.stringify({ v: KEPT_VERSION, data }));
    unsavedWork.delete(name);
    if (data !== undefined) holdsWork = true;
  } catch {
    unsavedWork.set(name, data);
  }
}

/** Whether the browser has refused to keep something, which will be lost when the page is left. */
export function hasUnsavedWork() {
  return unsavedWork.size > 0;
}

/** Whether this page may be showing work that has since been forgotten elsewhere. */
export function holdsForgottenWork() {
  return holdsWork && keptKeys().length === 0;
}

/** The keys that hold this site's work. */
function keptKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEPT_PREFIX));
  } catch {
    return [];
  }
}

/** Forgets all of this site's work. */
export function forgetWork() {
  unsavedWork.clear();
  for (const key of keptKeys()) localStorage.removeItem(key);
}

/**
 * Calls back when another page may have changed the work: one in another tab, or one left by the Back button.
 * @param {() => void} changed
 */
export function watchWork(changed) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(KEPT_PREFIX)) changed();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) changed();
  });
}
