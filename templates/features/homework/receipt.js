// A receipt: a pupil's answers as letters and digits, which survive any message. `wythoff mark` reads it, so its form is fixed.

/** @import { SheetWork } from "./sheet-work.js" */

import { sealDigest } from "../exercises/seals.js";
import { typedNumber } from "../exercises/verdicts.js";

const RECEIPT_VERSION = 1;

export const LONGEST_NAME = 100;

/** Short enough for a phone, and for a mail program to quote several times without wrapping. */
const GROUPS_IN_A_LINE = 5;

/**
 * Half an emoji, which a limit on length can leave, is not valid in a receipt.
 * @param {string} text
 */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

/** @param {string} text */
function fieldAnswer(text) {
  const number = typedNumber(text);
  return Number.isSafeInteger(number) ? number : wellFormed(text.trim());
}

/**
 * The name, the answers and the texts, under the receipt's keys.
 * @param {SheetWork} work
 */
function contentsOf(work) {
  const answers = work.puzzles.map(({ parts }, place) => {
    const { chosen, typed } = work.attempt(place);
    return parts.map((part, n) => (part.type === "fill" ? typed[n].map(fieldAnswer) : chosen[n]));
  });
  const texts = work.puzzles.map((_, place) => wellFormed(work.text(place).trim()));
  const name = wellFormed(work.cover().pupil.trim().slice(0, LONGEST_NAME));

  return { n: name, a: answers, w: texts.some((text) => text !== "") ? texts : undefined };
}

/**
 * The UTF-8 of a text, in the digits 0 to 9 and A to V.
 * @param {string} text
 */
function base32hex(text) {
  const bits = [...new TextEncoder().encode(text)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const digits = inGroups(bits, 5).map((group) => parseInt(group.padEnd(5, "0"), 2).toString(32));
  return digits.join("").toUpperCase();
}

/**
 * @param {string} text
 * @param {number} size
 * @returns {string[]}
 */
function inGroups(text, size) {
  return text.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
}

/**
 * Eight characters that stand for any text.
 * @param {string} text
 */
export function shortDigest(text) {
  return sealDigest(text).slice(0, 8).toUpperCase();
}

/** @param {SheetWork} work */
function digestOf(work) {
  return shortDigest(base32hex(JSON.stringify(contentsOf(work))));
}

/**
 * Notes that the work is handed in as it now stands.
 * @param {SheetWork} work
 */
export function stampWork(work) {
  // The latest receipt counts, so no two may have the same time.
  const time = Math.max(Math.floor(Date.now() / 1000), (work.cover().handedIn?.time ?? 0) + 1);
  work.keepCover({ handedIn: { time, digest: digestOf(work) } });
}

/** @typedef {{ text: string, line: string }} Receipt `line` is the same with few spaces, for where room is short. */

/**
 * The receipt for the work, or null if it has not been handed in as it now stands.
 * @param {HomeworkData} homework
 * @param {SheetWork} work
 * @param {boolean} isGiven Whether a platform gave the sheet, whose number then says nothing of whose it is.
 * @returns {Receipt | null}
 */
export function receiptOf(homework, work, isGiven) {
  const { handedIn } = work.cover();
  if (handedIn?.digest !== digestOf(work)) return null;

  const { number, print } = work.sheet;
  const { n, a, w } = contentsOf(work);
  const body = base32hex(JSON.stringify({ p: print, n, t: handedIn.time, a, w, g: isGiven || undefined }));
  const head = `WYTHOFF-RCPT-${RECEIPT_VERSION}-${homework.set}-${number}`;
  const tail = `${shortDigest(`${RECEIPT_VERSION}${homework.set}:${number}:${body}`)} ZZ`;

  const lines = inGroups(body, 5 * GROUPS_IN_A_LINE).map((line) => inGroups(line, 5).join(" "));
  return { text: [head, ...lines, tail].join("\n"), line: [head, ...inGroups(body, 50), tail].join(" ") };
}
