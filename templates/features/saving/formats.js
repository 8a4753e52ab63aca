// Saved work as the text of a file, and as the end of a link.

/** @import { KeptRecord } from "../base/kept.js" */

import { sealDigest } from "../exercises/seals.js";

/** @typedef {Map<string, KeptRecord>} Records */
/** @typedef {{ records: Records } | { fault: "damaged" | "foreign" | "newer" }} Reading */

const SAVED_FORMAT = "wythoff-work";
const SAVED_VERSION = 1;

/** In bytes. Browsers keep about this much for a whole host, so a larger file is something else. */
export const LARGEST_FILE = 5_000_000;

/** @param {Records} records */
function rowsOf(records) {
  return [...records].map(([name, { time, data }]) => [name, time, data]);
}

/**
 * @param {unknown} rows
 * @returns {Reading}
 */
function readRows(rows) {
  /** @param {unknown} row */
  const isRow = (row) => Array.isArray(row) && row.length === 3 && typeof row[0] === "string" && Number.isSafeInteger(row[1]) && row[1] >= 0;
  if (!Array.isArray(rows) || !rows.every(isRow)) return { fault: "damaged" };
  return { records: new Map(rows.map(([name, time, data]) => [name, { time, data }])) };
}

/** @param {Records} records */
export function writeWorkFile(records) {
  return `${JSON.stringify({ format: SAVED_FORMAT, v: SAVED_VERSION, work: rowsOf(records) })}\n`;
}

/**
 * @param {string} text
 * @returns {Reading}
 */
export function readWorkFile(text) {
  try {
    const { format, v, work } = Object(JSON.parse(text));
    if (format !== SAVED_FORMAT) return { fault: "foreign" };
    if (v !== SAVED_VERSION) return { fault: v > SAVED_VERSION ? "newer" : "damaged" };
    return readRows(work);
  } catch {
    return { fault: text.includes(SAVED_FORMAT) ? "damaged" : "foreign" };
  }
}

/** @param {string} packed */
function checkOf(packed) {
  return sealDigest(packed).slice(0, 8);
}

/**
 * In base64url, which no mail program rewrites, and with a check, since links are often cut short.
 * @param {Records} records
 */
export function writeWorkFragment(records) {
  const bytes = new TextEncoder().encode(JSON.stringify(rowsOf(records)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  return `#v=${SAVED_VERSION}&work=${packed}.${checkOf(packed)}`;
}

/**
 * @param {string} link Only its fragment is read, so it may have been made under any address.
 * @returns {Reading}
 */
export function readWorkLink(link) {
  // Mail may break a long link into lines.
  const fields = new URLSearchParams(link.replace(/\s/g, "").split("#")[1]);
  if (!fields.has("work")) return { fault: "foreign" };
  if (Number(fields.get("v")) > SAVED_VERSION) return { fault: "newer" };

  const [packed, check] = (fields.get("work") ?? "").split(".");
  if (!check?.startsWith(checkOf(packed))) return { fault: "damaged" };

  try {
    const bytes = Uint8Array.from(atob(packed.replace(/-/g, "+").replace(/_/g, "/")), (byte) => byte.charCodeAt(0));
    return readRows(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return { fault: "damaged" };
  }
}
