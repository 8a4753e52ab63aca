// What goes without saying in an answer. It is written in, so that the solver sees what is checked or handed in.

/** @import { Attempt } from "./work.js" */

import { typedNumber } from "./verdicts.js";
import { NONE } from "./work.js";

/** @param {string} text */
const isBlank = (text) => text.trim() === "";

/**
 * Whether the attempt says that the player who must move loses.
 * @param {ExerciseData} data
 * @param {Attempt} attempt
 */
function saysLoses({ parts }, { chosen }) {
  return parts.some((part, n) => part.type === "choose" && chosen[n].some((option) => option === part.losing));
}

/**
 * A player who loses has no winning move, and a box left blank beside a number holds none.
 * @param {ExerciseData} data
 * @param {Attempt} attempt
 * @returns {Attempt}
 */
export function withImplied(data, attempt) {
  const loses = saysLoses(data, attempt);
  const allowsNone = data.parts.map((part) => part.type !== "choose" && part.none);

  const chosen = attempt.chosen.map((items, n) => (loses && allowsNone[n] && data.parts[n].type !== "fill" && items.length === 0 ? [NONE] : items));
  const typed = attempt.typed.map((texts, n) => {
    const isImplied = allowsNone[n] && (loses || texts.some((text) => typedNumber(text) >= 0));
    return isImplied ? texts.map((text) => (isBlank(text) ? "0" : text)) : texts;
  });
  return { ...attempt, chosen, typed };
}

/**
 * "None" comes with the choice of "loses", and goes with it.
 * @param {ExerciseData} data
 * @param {Attempt} before
 * @param {Attempt} after
 * @returns {Attempt}
 */
export function followingOutcome(data, before, after) {
  if (saysLoses(data, before) === saysLoses(data, after)) return after;
  if (saysLoses(data, after)) return withImplied(data, after);

  return {
    ...after,
    chosen: after.chosen.map((items) => items.filter((item) => item !== NONE)),
    typed: after.typed.map((texts) => (texts.every((text) => typedNumber(text) === 0) ? texts.map(() => "") : texts)),
  };
}
