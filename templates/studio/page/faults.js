// What is wrong, in words: the page's own faults, and how any fault is shown.

import { button, element, fill, freshId } from "./dom.js";
import { packsOffer, say } from "../state/setup.js";
import { tell } from "../state/state.js";

/** Stands in a fault's `field` when the maker itself failed, and nothing in the form is wrong. */
const MAKER = "maker";

/**
 * @param {string} message
 * @param {Partial<Fault>} [details]
 * @returns {Fault}
 */
export function fault(message, details = {}) {
  return { message, hint: "", field: null, puzzle: null, pupils: [], ...details };
}

/**
 * @param {string} message
 * @param {string} hint
 */
export function outage(message, hint) {
  return fault(message, { hint, field: MAKER });
}

/** @param {Fault} problem */
export function isOutage(problem) {
  return problem.field === MAKER;
}

/**
 * The maker's messages have no full stop, but the page has more to say after them.
 * @param {string} message
 */
function asSentence(message) {
  return /[.!?…]$/.test(message) ? message : `${message}.`;
}

/** @param {Fault[]} problems */
export function firstReason([{ message, hint }]) {
  return `${asSentence(message)} ${hint}`.trim();
}

/** @param {Fault} problem */
export function faultLine({ message, hint }) {
  const line = element("p", {}, element("span", { class: "studio-message" }, asSentence(message)));
  if (hint) line.append(" ", hint);
  return line;
}

/** @param {"studio-error" | "studio-note"} className */
export function faultSlot(className) {
  return element("div", { id: freshId(), class: className, "aria-live": "polite" });
}

/** What can still be done when the maker has failed. */
export function waysOut() {
  const retry = button(say("try-again"), () => tell("retry"));
  return packsOffer ? [retry, packsOffer.cloneNode(true)] : [retry];
}

/**
 * @param {HTMLElement} slot
 * @param {Fault[]} faults
 */
export function showFaults(slot, faults) {
  fill(slot, ...distinct(faults).map(faultLine));
}

/**
 * Every puzzle that shares a setting may make the same complaint about it.
 * @param {Fault[]} faults
 */
export function distinct(faults) {
  return [...new Map(faults.map((one) => [one.message, one])).values()];
}
