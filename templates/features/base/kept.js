// A reader's work, kept in the browser. Both languages of a site share it, and other sites on the host do not.

import { ROOT } from "./dom.js";

const KEPT_VERSION = 1;

/** A page that was written into a frame, or opened from an attachment's blob, is in no folder. */
const KEPT_FOLDER = location.pathname.startsWith("/") ? new URL(ROOT || ".", location.href).pathname : "";
const KEPT_PREFIX = `wythoff-work:${KEPT_FOLDER}:`;

/** Outside every site's prefix, so that writing it tells no other tab of a change. */
const TRIAL_KEY = "wythoff-trial";

/**
 * @typedef {object} KeptRecord
 * @property {number} time When it last changed, in milliseconds since 1970, or 0 if that is not known.
 * @property {unknown} data
 */

/** This page's name, which its translations share. */
export const PAGE = document.documentElement.dataset.page ?? "";

/**
 * Stands in for blocked or full storage, until the page is left.
 * @type {Map<string, KeptRecord | undefined>}
 */
const unsavedWork = new Map();

/** Whether this page has read or written any work, and so may be showing some. */
let holdsWork = false;

/**
 * @param {string} name
 * @returns {KeptRecord | undefined}
 */
export function keptRecord(name) {
  if (unsavedWork.has(name)) return unsavedWork.get(name);

  try {
    const record = JSON.parse(localStorage.getItem(KEPT_PREFIX + name) ?? "null");
    if (record?.v !== KEPT_VERSION || record.data === undefined) return undefined;
    holdsWork = true;
    return { time: Number.isSafeInteger(record.t) ? record.t : 0, data: record.data };
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {KeptRecord | undefined} record Undefined forgets it.
 */
export function keepRecord(name, record) {
  try {
    if (record) localStorage.setItem(KEPT_PREFIX + name, JSON.stringify({ v: KEPT_VERSION, t: record.time, data: record.data }));
    else localStorage.removeItem(KEPT_PREFIX + name);
    unsavedWork.delete(name);
    if (record) holdsWork = true;
  } catch {
    unsavedWork.set(name, record);
  }
}

/**
 * What was kept under a name, or undefined. A later version or another hand may have written it, so check its shape.
 * @param {string} name
 */
export function kept(name) {
  return keptRecord(name)?.data;
}

/**
 * @param {string} name
 * @param {unknown} data Anything that JSON can hold. Undefined forgets it.
 */
export function keep(name, data) {
  const earlier = keptRecord(name);
  // Work that is only opened again must not pass for newer than its copy on another computer, whose clock may be ahead.
  const isSame = earlier && JSON.stringify(earlier.data) === JSON.stringify(data);
  const time = isSame ? earlier.time : Math.max(Date.now(), (earlier?.time ?? 0) + 1);
  keepRecord(name, data === undefined ? undefined : { time, data });
}

/**
 * Gives a record another name, unless a newer one has that name already.
 * @param {string} from
 * @param {string} to
 */
export function moveKept(from, to) {
  const record = keptRecord(from);
  if (!record) return;
  if (record.time >= (keptRecord(to)?.time ?? 0)) keepRecord(to, record);
  keepRecord(from, undefined);
}

/** All of this site's work, by name, with what the browser has refused to keep. */
export function keptRecords() {
  /** @type {Map<string, KeptRecord>} */
  const records = new Map();
  for (const name of [...keptKeys().map((key) => key.slice(KEPT_PREFIX.length)), ...unsavedWork.keys()]) {
    const record = keptRecord(name);
    if (record) records.set(name, record);
  }
  return records;
}

/** Whether work outlives this page, which can be told before any is done. */
export function canKeepWork() {
  try {
    localStorage.setItem(TRIAL_KEY, "1");
    localStorage.removeItem(TRIAL_KEY);
    return !hasUnsavedWork();
  } catch {
    return false;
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
 * It also calls back when this page has taken in saved work, or moved some to other names.
 * @param {() => void} changed
 */
export function watchWork(changed) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(KEPT_PREFIX)) changed();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) changed();
  });
  for (const type of ["work-merged", "work-moved"]) addEventListener(type, changed);
}
