// What is wrong with one part of an answer, or null if it is right. It says how many and not which, to leave some thinking.

/** @import { Attempt } from "./work.js" */

import { say, upTo } from "../base/dom.js";
import { sealedFault } from "./seals.js";
import { NONE, hasPencil } from "./work.js";

/**
 * @param {Exclude<Answer, { type: "fill" }>} part
 * @param {number[]} chosen
 * @param {Seal} [seal]
 */
export function choiceFault(part, chosen, seal) {
  if (chosen.length === 0) return untouchedFault(part);
  if (seal) return sealedFault(seal, chosen.filter((item) => item !== NONE).sort((a, b) => a - b));
  if (part.type === "choose") return part.accepted?.includes(chosen[0]) ? null : say("fault-wrong");

  const sets = part.type === "mark" ? (part.accepted ?? []) : [part.accepted ?? []];
  if (chosen[0] === NONE) return sets.some((set) => set.length === 0) ? null : say("fault-none");

  // Where any one of several cells will do, it would be untrue to call the second of them wrong.
  const isAnswerAlone = (/** @type {number} */ cell) => sets.some((set) => set.length === 1 && set[0] === cell);
  if (chosen.length > 1 && chosen.every(isAnswerAlone)) return say("fault-just-one");

  const gaps = sets.map((set) => {
    const shared = chosen.filter((item) => set.includes(item)).length;
    return { count: chosen.length - shared, missing: set.length - shared };
  });
  const [{ count, missing }] = gaps.sort((a, b) => a.count + a.missing - b.count - b.missing);
  if (count > 0) return say(part.type === "mark" ? "fault-extra" : "fault-ticks", { count });
  return missing > 0 ? say("fault-missing") : null;
}

/**
 * Whether a fault is only that there is more to do.
 * @param {string | null} fault
 */
export function isMild(fault) {
  return fault === say("fault-missing") || fault === say("fault-just-one");
}

/** @param {Exclude<Answer, { type: "fill" }>} part */
function untouchedFault(part) {
  if (part.type !== "mark") return say("fault-unchosen");
  return say(part.none ? "fault-unmarked-or-none" : "fault-unmarked");
}

/**
 * The whole number in a field, or NaN. Large numbers are often typed in groups of three digits, and 0 as a word.
 * @param {string} text
 */
export function typedNumber(text) {
  const word = text.toLowerCase().replace(/^[\s"“«]+|[\s"”».!]+$/g, "");
  if (say("answer-none-words").split(/\s*,\s*/).includes(word)) return 0;

  return /^(\d+|\d{1,3}([\s,.']\d{3})+)$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : NaN;
}

/**
 * The fields that are known to hold something wrong.
 * @param {Extract<Answer, { type: "fill" }>} part
 * @param {string[]} typed
 */
export function wrongFields(part, typed) {
  const { accepted } = part;
  if (!accepted) return [];
  return upTo(typed.length).filter((n) => typed[n].trim() !== "" && typedNumber(typed[n]) !== accepted[n]);
}

/**
 * @param {Extract<Answer, { type: "fill" }>} part
 * @param {string[]} typed
 * @param {Seal} [seal]
 */
export function typingFault(part, typed, seal) {
  const count = wrongFields(part, typed).length;
  if (count > 0) return say("fault-numbers", { count });
  if (typed.some((text) => text.trim() === "")) return say("fault-empty");
  return seal ? sealedFault(seal, typed.map(typedNumber)) : null;
}

/**
 * For each part, what is wrong with it, or null if it is right.
 * @param {ExerciseData} data
 * @param {Attempt} attempt
 */
export function faultsIn({ parts, seals }, attempt) {
  const { chosen, typed } = attempt;
  return parts.map((part, n) => {
    if (part.type === "fill") return typingFault(part, typed[n], seals?.[n]);

    const isOnlyPencil = part.type === "mark" && chosen[n].length === 0 && hasPencil(attempt);
    return isOnlyPencil ? say("fault-only-pencil") : choiceFault(part, chosen[n], seals?.[n]);
  });
}
