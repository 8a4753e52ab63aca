// Adds saved work to the work that is here. The later change counts, and nothing that is done is undone.

/** @import { KeptRecord } from "../base/kept.js" */
/** @import { Reading, Records } from "./formats.js" */

import { say } from "../base/dom.js";
import { canKeepWork, keepRecord, keptRecord, keptRecords } from "../base/kept.js";

/** @typedef {(name: string) => boolean} Scope Which records are saved and brought back together. */

/**
 * @param {Records} records
 * @param {Scope} scope
 * @returns {Records}
 */
function within(records, scope) {
  return new Map([...records].filter(([name]) => scope(name)));
}

/** @param {Scope} scope */
export function workToSave(scope) {
  return within(keptRecords(), scope);
}

/**
 * How many cells, options and fields have been marked or filled.
 * @param {unknown} attempt
 */
function sizeOf(attempt) {
  return Object.values(Object(attempt)).flat(2).filter((item) => item !== "").length;
}

/**
 * The newer of two records. For an exercise, it gains the other's success and hints. It gains its marks too, if it has
 * less than half as many: those are a stray tap or a fresh start, rather than the same work gone further.
 * @param {KeptRecord} here
 * @param {KeptRecord} saved
 * @returns {KeptRecord}
 */
function merged(here, saved) {
  const [older, newer] = saved.time > here.time ? [here, saved] : [saved, here];
  const [old, recent] = [Object(older.data), Object(newer.data)];
  if (typeof old.done !== "boolean" || typeof recent.done !== "boolean") return newer;

  const hints = Math.max(0, ...[old.hints, recent.hints].filter(Number.isInteger));
  const { attempt } = 2 * sizeOf(recent.attempt) < sizeOf(old.attempt) ? old : recent;
  return { time: newer.time, data: { done: old.done || recent.done, hints, attempt } };
}

/**
 * Returns whether anything changed.
 * @param {Records} records
 */
function mergeWork(records) {
  let hasChanged = false;
  for (const [name, saved] of records) {
    const here = keptRecord(name);
    const record = here ? merged(here, saved) : saved;
    hasChanged ||= JSON.stringify(record.data) !== JSON.stringify(here?.data);
    keepRecord(name, record);
  }
  return hasChanged;
}

/**
 * @param {"damaged" | "foreign" | "newer"} fault
 * @param {"file" | "link"} source
 */
export function faultInWords(fault, source) {
  if (fault === "newer") return say("saving-newer");
  if (source === "file") return say(fault === "damaged" ? "saving-file-damaged" : "saving-file-foreign");
  return say(fault === "damaged" ? "saving-link-damaged" : "saving-link-foreign");
}

/**
 * Takes in what was read, and says how that went.
 * @param {Reading} reading
 * @param {"file" | "link"} source
 * @param {Scope} scope
 */
export function bringBack(reading, source, scope) {
  if ("fault" in reading) return { hasChanged: false, outcome: faultInWords(reading.fault, source) };

  const records = within(reading.records, scope);
  if (records.size === 0) return { hasChanged: false, outcome: faultInWords("foreign", source) };
  if (!mergeWork(records)) return { hasChanged: false, outcome: say("saving-merged-nothing") };
  return { hasChanged: true, outcome: say(canKeepWork() ? "saving-merged" : "saving-merged-not-kept") };
}
