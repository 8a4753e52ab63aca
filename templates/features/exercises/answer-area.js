// Where an exercise is answered. Nothing is judged until the solver asks, since that would give the answer away.

/** @import { Draft } from "./work.js" */

import { make, makeButton, makeSvg, say, setEnabled } from "../base/dom.js";
import { foldsOf } from "../page/folds.js";
import { makeAnswerPart } from "./answers.js";
import { withImplied } from "./implied.js";
import { makeMarking } from "./marks.js";
import { faultsIn } from "./verdicts.js";
import { fitAttempt, isBlankAttempt, keepWork, keptWork, makeDraft } from "./work.js";

/**
 * Undo and Redo, as buttons and as keys.
 * @param {HTMLElement} exercise
 * @param {Draft} draft
 */
function makeUndoing(exercise, draft) {
  const arrow = () => makeSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, makeSvg("path", { d: "M9 5L4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3" }));
  const undo = makeButton("quiet rewind", () => draft.go(-1), arrow(), say("answer-undo"));
  const redo = makeButton("quiet rewind mirrored", () => draft.go(1), arrow(), say("answer-redo"));

  exercise.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    // A text box undoes its own typing.
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    draft.go(key === "y" || event.shiftKey ? 1 : -1);
  });

  return {
    buttons: [undo, redo],
    show() {
      setEnabled(undo, draft.canGo(-1));
      setEnabled(redo, draft.canGo(1));
    },
  };
}

/**
 * A button that tells how to mark, and what it tells.
 * @param {{ hasDots: boolean, hasPiece: boolean }} marking
 */
function makeMarkingHelp({ hasDots, hasPiece }) {
  const lines = [say("marking-pencil"), say("marking-drag"), say("marking-keys")];
  if (hasPiece) lines.unshift(say("marking-piece"));
  if (hasDots) lines.push(say("marking-dot"));

  const text = make("ul", { class: "marking-help", hidden: "" }, ...lines.map((line) => make("li", {}, line)));
  const button = makeButton("quiet marking-help-toggle", () => {
    text.hidden = !text.hidden;
    button.setAttribute("aria-expanded", String(!text.hidden));
  }, say("marking-help"));

  button.setAttribute("aria-expanded", "false");
  return { button, text };
}

/**
 * @param {HTMLElement} exercise
 * @param {ExerciseData} data
 * @param {string} name What its work is kept under.
 * @param {boolean} checks Whether the solver may ask if the answer is right.
 */
export function makeAnswerArea(exercise, data, name, checks) {
  const drawing = /** @type {SVGSVGElement | null} */ (exercise.querySelector(":scope > .answer-figure > svg"));
  const [solution] = foldsOf(exercise, ".solution");
  const keptAttempt = () => fitAttempt(data, keptWork(name).attempt);
  /** Whether the answer was given in front of the class, during this showing of the slides. */
  let isTouched = false;

  const draft = makeDraft(keptAttempt(), () => {
    isTouched = exercise.closest(".projector") !== null;
    keepWork(name, { attempt: draft.now() });
    show();
  });
  const marking = drawing && makeMarking(data, drawing, draft);
  const parts = data.parts.map((_, place) => makeAnswerPart(data, place, draft, drawing));
  const undoing = makeUndoing(exercise, draft);
  const checkButton = makeButton("primary check", check, say("check"));
  const clearButton = makeButton("reset", () => draft.change(fitAttempt(data)), say("reset"));
  const explainButton = makeButton("explain", explain, say("explain"));

  function show() {
    for (const view of [marking, undoing, ...parts]) view?.show(draft.now());
    explainButton.hidden = true;
  }

  function check() {
    const { top } = checkButton.getBoundingClientRect();
    draft.change(withImplied(data, draft.now()));
    const faults = faultsIn(data, draft.now());
    const isRight = faults.every((fault) => fault === null);
    parts.forEach((part, n) => part.showVerdict(faults[n], isRight));
    explainButton.hidden = !solution || !isRight;
    if (isRight) keepWork(name, { done: true });

    // The first verdict pushes the next part's options down, to where a second tap would change one.
    // At the foot of the screen, a verdict would push Check out of sight.
    const moved = checkButton.getBoundingClientRect();
    if (parts.length > 1 || (top < innerHeight && moved.bottom > innerHeight)) scrollBy(0, moved.top - top);
  }

  function explain() {
    solution.open = true;
    solution.querySelector("summary")?.focus();
  }

  /** Catches up with the work that is kept. */
  function refresh() {
    if (!draft.differs(keptAttempt())) return;
    draft.restart(keptAttempt());
    show();
  }

  /** Work from before the slides would give the answer away to a class. It stays kept, and Undo brings it back. */
  function conceal() {
    if (!isTouched && !isBlankAttempt(draft.now())) draft.restart(draft.now(), fitAttempt(data));
    show();
  }

  document.addEventListener("slides-closed", () => (isTouched = false));
  exercise.addEventListener("keydown", (event) => {
    if (checks && event.key === "Enter" && event.target instanceof HTMLInputElement) check();
  });

  const tools = make("div", { class: "answer-tools" }, ...(marking?.penButtons ?? []), ...undoing.buttons);
  const actions = make("div", { class: "actions" }, checks ? checkButton : "", clearButton, explainButton);
  const node = make("div", { class: "answer-area" }, ...parts.map((part) => part.node), actions);
  if (marking) {
    const help = makeMarkingHelp(marking);
    tools.classList.toggle("crowded", marking.hasDots);
    node.prepend(tools);
    actions.append(help.button);
    node.append(help.text);
  } else {
    actions.append(tools);
  }

  show();
  return { node, refresh, conceal, isRight: () => faultsIn(data, draft.now()).every((fault) => fault === null) };
}
