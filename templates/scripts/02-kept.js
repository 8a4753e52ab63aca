// A reader's work, kept in the browser. Both languages of a site share it, and other sites on the host do not.

const KEPT_VERSION = 1;
const KEPT_PREFIX = `wythoff-work:${new URL(ROOT || ".", location.href).pathname}:`;

/** This page's name, which its translations share. */
const PAGE = document.documentElement.dataset.page ?? "";

/**
 * Stands in for blocked or full storage, until the page is left.
 * @type {Map<string, unknown>}
 */
const unsavedWork = new Map();

/**
 * What was kept under a name, or undefined. A later version or another hand may have written it, so check its shape.
 * @param {string} name
 * @returns {unknown}
 */
function kept(name) {
  if (unsavedWork.has(name)) return unsavedWork.get(name);

  try {
    const record = JSON.parse(localStorage.getItem(KEPT_PREFIX + name) ?? "null");
    return record?.v === KEPT_VERSION ? record.data : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} data Anything that JSON can hold. Undefined forgets it.
 */
function keep(name, data) {
  try {
    if (data === undefined) localStorage.removeItem(KEPT_PREFIX + name);
    else localStorage.setItem(KEPT_PREFIX + name, JSON.stringify({ v: KEPT_VERSION, data }));
    unsavedWork.delete(name);
  } catch {
    unsavedWork.set(name, data);
  }
}

/** Forgets all of this site's work. */
function forgetWork() {
  unsavedWork.clear();

  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(KEPT_PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing to forget.
  }
}
