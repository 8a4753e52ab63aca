// An exercise on screen: its answer, its hints, and whether it is done.

/** @import { Slide } from "../slides/projector.js" */

import { dataElement, make, say } from "../base/dom.js";
import { watchWork } from "../base/kept.js";
import { closeFolds, foldsOf, rationHints } from "../page/folds.js";
import { makeAnswerArea } from "./answer-area.js";
import { workNameOf } from "./names.js";
import { keepWork, keptWork } from "./work.js";

/**
 * Where nothing can be checked, the solver says when it is done.
 * @param {string} name
 */
function makeDoneTick(name) {
  const box = make("input", { type: "checkbox", autocomplete: "off" });
  box.addEventListener("change", () => keepWork(name, { done: box.checked }));
  return { box, node: make("label", { class: "done-tick" }, box, say("done-tick")) };
}

/**
 * @param {HTMLElement} exercise
 * @returns {ExerciseData}
 */
export function exerciseData(exercise) {
  const source = dataElement(exercise);
  return source ? JSON.parse(source.textContent) : { parts: [] };
}

/**
 * @param {HTMLElement} exercise
 * @param {object} [options]
 * @param {string} [options.name] What its work is kept under.
 * @param {boolean} [options.checks] Whether the solver may ask if the answer is right.
 * @param {boolean} [options.showsDone] Whether it has a badge for when it is done, and a tick if it cannot be checked.
 * @returns {Slide}
 */
export function startExercise(exercise, { name = workNameOf(exercise), checks = true, showsDone = true } = {}) {
  const data = exerciseData(exercise);
  const folds = foldsOf(exercise, ":is(.hint, .solution)");

  const isCheckable = data.parts.length > 0;
  const tick = isCheckable || !showsDone ? null : makeDoneTick(name);
  const area = isCheckable ? makeAnswerArea(exercise, data, name, checks) : null;
  const controls = tick ? make("div", { class: "answer-area on-paper" }, tick.node) : area?.node;
  if (controls) exercise.insertBefore(controls, foldsOf(exercise, ".fold")[0] ?? null);

  const badge = make("span", { class: "done-badge" }, say(isCheckable ? "done-solved" : "done-ticked"));
  const label = exercise.querySelector(":scope > .label");
  const earlierBadge = make("span", { class: "earlier-badge", hidden: "" }, say("done-earlier"));
  for (const node of showsDone ? [badge, earlierBadge] : []) label?.insertBefore(node, label.querySelector(".code"));

  function showDone() {
    const { done } = keptWork(name);
    // A success still counts once its answer has been changed, but must not seem to vouch for the new one.
    const isShownDone = done && (area?.isRight() ?? true);
    exercise.classList.toggle("done", isShownDone);
    earlierBadge.hidden = isShownDone || !done;
    if (tick) tick.box.checked = done;
  }

  function resume() {
    if (!exercise.closest(".projector")) area?.refresh();
    showDone();
  }

  // What a slide has put aside comes back when the exercise is laid out in the page again.
  const returns = new ResizeObserver(() => requestAnimationFrame(resume));

  rationHints(exercise, keptWork(name).hints, (hints) => {
    if (hints > keptWork(name).hints) keepWork(name, { hints });
  });
  document.addEventListener("work-kept", showDone);
  watchWork(resume);
  showDone();

  return {
    conceal() {
      closeFolds(exercise);
      area?.conceal();
      returns.observe(exercise);
    },
    step(by) {
      const fold = by > 0 ? folds.find(({ open }) => !open) : folds.filter(({ open }) => open).pop();
      if (!fold) return false;
      fold.hidden = false;
      fold.open = by > 0;
      fold.scrollIntoView({ block: "nearest" });
      return true;
    },
  };
}
