// What is done: in each lesson of a list of pages, and as a bar for any set of exercises.

import { findAll, make, say } from "../base/dom.js";
import { keep, kept, watchWork } from "../base/kept.js";
import { PAGE_LIST_NAME, followRewording, lessonWorkNames } from "../exercises/names.js";
import { keptWork } from "../exercises/work.js";

/**
 * @param {string} name
 * @returns {"done" | "begun" | "new"}
 */
export function progressOf(name) {
  if (kept(name) === undefined) return "new";
  return keptWork(name).done ? "done" : "begun";
}

/**
 * A bar, and the same in words.
 * @param {string[]} names
 */
export function makeTally(names) {
  const states = names.map(progressOf);
  const done = states.filter((state) => state === "done").length;
  const begun = states.filter((state) => state === "begun").length;

  const bar = make("span", { class: "tally-bar" });
  bar.style.setProperty("--done", `${(100 * done) / names.length}%`);
  bar.style.setProperty("--begun", `${(100 * (done + begun)) / names.length}%`);
  const words = say("tally", { done, count: names.length });
  return make("span", { class: done === names.length ? "tally complete" : "tally" }, bar, words);
}

/** A list of pages cannot see into its lessons, so a lesson that has been worked on keeps the names of its exercises. */
function noteLessonExercises() {
  const names = lessonWorkNames();

  function note() {
    keep(PAGE_LIST_NAME, names.some((name) => progressOf(name) !== "new") ? names : undefined);
  }

  if (names.length === 0) return;
  followRewording();
  note();
  document.addEventListener("work-kept", note);

  // A translation takes the work under its own names when it is opened, so this page takes it back on a return.
  for (const type of ["pageshow", "focus", "work-merged"]) {
    addEventListener(type, () => {
      if (followRewording()) dispatchEvent(new Event("work-moved"));
    });
  }
}

function showLessonProgress() {
  for (const entry of findAll(document, ".pages li[data-page]")) {
    const names = kept(`page:${entry.dataset.page}`);
    entry.querySelector(".tally")?.remove();
    if (Array.isArray(names) && names.length > 0) entry.append(makeTally(names.map(String)));
  }
}

export function trackProgress() {
  noteLessonExercises();
  showLessonProgress();
  watchWork(showLessonProgress);
}
