// A puzzle's rule: a picture that always shows, and words that can fold away behind it.

import { findAll, makeButton, say } from "../base/dom.js";

/** @typedef {"all" | "words" | "picture"} RuleShare How much of a rule shows. With "words", its terms are left out. */

/** A picture this many times as wide as it is high needs more room beside the words, or a line of its own. */
const BROAD_PICTURE = 1.5;
const BANNER_PICTURE = 2.5;

/**
 * @param {HTMLElement} exercise
 * @param {RuleShare} share
 */
export function showRule(exercise, share) {
  const [rule] = findAll(exercise, ":scope > .rule");
  if (!rule) return;

  const isWhole = share === "all" || (share === "words" && !rule.querySelector(".rule-terms"));
  rule.dataset.shows = isWhole ? "all" : share;
  rule.querySelector(".rule-toggle")?.setAttribute("aria-expanded", String(isWhole));
}

/**
 * Makes the picture a button for the words.
 * @param {HTMLElement} exercise
 */
export function addRuleToggle(exercise) {
  const [rule] = findAll(exercise, ":scope > .rule");
  if (!rule) return;

  const { width = 1, height = 1 } = rule.querySelector("svg")?.viewBox.baseVal ?? {};
  if (width / height > BROAD_PICTURE) rule.classList.add(width / height > BANNER_PICTURE ? "banner" : "broad");

  const toggle = makeButton("quiet rule-toggle", () => showRule(exercise, rule.dataset.shows === "all" ? "picture" : "all"), say("practice-rules"));
  rule.setAttribute("aria-label", say("practice-rules"));
  rule.querySelector(".rule-words")?.before(toggle);
  rule.querySelector(".rule-picture")?.addEventListener("click", () => toggle.click());
  showRule(exercise, "all");
}
