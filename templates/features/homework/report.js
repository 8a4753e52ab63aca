// What a platform is told when work is handed in.

/** @import { Receipt } from "./receipt.js" */
/** @import { ScormSession } from "./scorm.js" */
/** @import { SheetWork } from "./sheet-work.js" */

import { choiceFault, typingFault } from "../exercises/verdicts.js";
import { SCORM_ROOM } from "./scorm.js";

/**
 * As in marking, a field with no move in it may be left empty, once another is filled in.
 * @param {Extract<Answer, { type: "fill" }>} part
 * @param {string[]} typed
 */
function withZeros(part, typed) {
  if (!part.none || typed.every((text) => text.trim() === "")) return typed;
  return typed.map((text) => text.trim() || "0");
}

/**
 * @param {SheetWork} work
 * @param {number} place
 */
function isWhollyRight(work, place) {
  const { parts, seals } = work.puzzles[place];
  const { chosen, typed } = work.attempt(place);
  if (!seals) return false;

  const faults = parts.map((part, n) => (part.type === "fill" ? typingFault(part, withZeros(part, typed[n]), seals[n]) : choiceFault(part, chosen[n], seals[n])));
  return faults.every((fault) => fault === null);
}

/** @param {HomeworkQuestion[]} questions */
export function sealedMarksOf(questions) {
  return questions.reduce((sum, { sealedMarks }) => sum + sealedMarks, 0);
}

/**
 * Out of 100, or null if only a teacher can mark the sheet. A seal tells nothing of part marks.
 * @param {SheetWork} work
 */
function scoreOf(work) {
  const { questions } = work.sheet;
  const right = questions.filter((_, place) => isWhollyRight(work, place));
  if (sealedMarksOf(questions) === 0) return null;

  return Math.round((10_000 * sealedMarksOf(right)) / sealedMarksOf(questions)) / 100;
}

/**
 * Sets the score and the status, and returns whether the platform took them.
 * @param {ScormSession} session
 * @param {SheetWork} work
 */
export function reportScore(session, work) {
  const score = scoreOf(work);
  if (score !== null) {
    // A platform need not know these two.
    session.set("core.score.min", "0");
    session.set("core.score.max", "100");
    if (!session.set("core.score.raw", String(score))) return false;
  }
  return session.set("core.lesson_status", "completed");
}

/**
 * A platform may turn "completed" into a pass or a fail.
 * @param {ScormSession} session
 */
export function hasEnded(session) {
  return ["completed", "passed", "failed"].includes(session.get("core.lesson_status"));
}

/**
 * @param {ScormSession} session
 * @param {Receipt} receipt
 */
export function holdsReceipt(session, receipt) {
  return session.get("comments").includes(receipt.line);
}

/**
 * Puts the receipt in the learner's comments if there is room, and returns whether it is there.
 * @param {ScormSession} session
 * @param {Receipt} receipt
 */
export function reportReceipt(session, receipt) {
  if (holdsReceipt(session, receipt)) return true;

  // Most platforms add a comment to the earlier ones, and the limit is on them all.
  const comment = `${receipt.line} `;
  return session.get("comments").length + comment.length <= SCORM_ROOM && session.set("comments", comment);
}
