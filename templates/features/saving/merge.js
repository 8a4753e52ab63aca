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
 * The newer marks, unless they are less than half as many: those are a stray tap, rather than the same work gone further.
 * @param {Record<string, unknown>} older
 * @param {Record<string, unknown>} newer
 */
function fuller(older, newer) {
  const count = (/** @type {object} */ marks) => Object.values(marks).flat(2).filter((mark) => (mark ?? "") !== "").length;
  return 2 * count(newer) < count(older) ? older : newer;
}

/**
 * The answer and the pencil are weighed apart, so that much working never outweighs a short answer.
 * @param {{ done: boolean, attempt: unknown }} old
 * @param {{ done: boolean, attempt: unknown }} recent
 */
function mergedAttempt(old, recent) {
  if (!old.attempt || !recent.attempt) return recent.attempt ?? old.attempt;
  if (recent.done && !old.done) return recent.attempt;

  const attempts = [Object(old.attempt), Object(recent.attempt)];
  const answers = attempts.map(({ chosen, typed }) => ({ chosen, typed }));
  const pencils = attempts.map(({ cross, ring, dot }) => ({ cross, ring, dot }));
  return { ...fuller(answers[0], answers[1]), ...fuller(pencils[0], pencils[1]) };
}

/**
 * The newer of two records. For an exercise, it gains the other's success, hints and fuller marks.
 * @param {KeptRecord} here
 * @param {KeptRecord} saved
 * @returns {KeptRecord}
 */
function merged(here, saved) {
  const [older, newer] = saved.time > here.time ? [here, saved] : [saved, here];
  const [old, recent] = [Object(older.data), Object(newer.data)];
  if (typeof old.done !== "boolean" || typeof recent.done !== "boolean") return newer;

  const hints = Math.max(0, ...[old.hints, recent.hints].filter(Number.isInteger));
  return { time: newer.time, data: { done: old.done || recent.done, hints, attempt: mergedAttempt(old, recent) } };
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
