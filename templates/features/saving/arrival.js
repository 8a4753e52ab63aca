// Saved work as it arrives in a site: the offer that a link makes, and the news that work is back.

import { make, makeButton, say } from "../base/dom.js";
import { canKeepWork } from "../base/kept.js";
import { readWorkLink } from "./formats.js";
import { bringBack, faultInWords } from "./merge.js";

/**
 * Homework holds a pupil's name, and each of its sheets is saved on its own page.
 * @param {string} name
 */
export function isSiteWork(name) {
  return !name.startsWith("homework");
}

/**
 * A notice above the page's title, in place of any before it.
 * @param {string} words
 * @param {...HTMLElement} buttons
 */
function showArrival(words, ...buttons) {
  const notice = make("div", { class: "work-arrival", role: "status", tabindex: "-1" }, make("p", {}, words), make("div", { class: "actions" }, ...buttons));
  document.querySelector(".work-arrival")?.remove();
  document.querySelector("main")?.prepend(notice);
  notice.focus();
}

/**
 * Every block reads its work when the page starts. A reload would lose work that cannot be kept, so then they are told.
 * @param {string} outcome
 */
export function showMergedWork(outcome) {
  if (canKeepWork()) {
    // With no fragment, nothing scrolls the news out of sight.
    history.replaceState({ mergeOutcome: outcome }, "", location.pathname + location.search);
    history.scrollRestoration = "manual";
    scrollTo({ top: 0, behavior: "instant" });
    location.reload();
  } else {
    dispatchEvent(new Event("work-merged"));
    showArrival(outcome);
  }
}

/** A link may be somebody else's, so its work is added only when the reader says so. */
function offer() {
  if (!new URLSearchParams(location.hash.slice(1)).has("work")) return;

  const reading = readWorkLink(location.hash);
  // The work should not linger in the address of a shared computer.
  history.replaceState(null, "", location.pathname + location.search);
  if ("fault" in reading) return showArrival(faultInWords(reading.fault, "link"));

  function accept() {
    const { hasChanged, outcome } = bringBack(reading, "link", isSiteWork);
    (hasChanged ? showMergedWork : showArrival)(outcome);
  }

  const decline = () => document.querySelector(".work-arrival")?.remove();
  showArrival(say("saving-offer"), makeButton("primary", accept, say("saving-bring")), makeButton("", decline, say("saving-decline")));
}

export function watchArrivingWork() {
  const outcome = history.state?.mergeOutcome;
  if (typeof outcome === "string") {
    history.replaceState(null, "");
    history.scrollRestoration = "auto";
    showArrival(outcome);
  }

  offer();
  addEventListener("hashchange", offer);
}
