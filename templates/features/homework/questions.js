// A sheet's rules and questions, which are the site's own exercises.

/** @import { SheetWork } from "./sheet-work.js" */

import { findAll, make, say } from "../base/dom.js";
import { exerciseData, startExercise } from "../exercises/exercise.js";
import { foldsOf } from "../page/folds.js";
import { makeSheetWork } from "./sheet-work.js";
import { makeTextBox } from "./text-box.js";

/** @param {ParentNode} parent */
export function questionsIn(parent) {
  return findAll(parent, ".questions > .exercise");
}

/**
 * A sheet's questions, which cannot yet be answered, and somebody's work on them.
 * @param {HomeworkData} homework
 * @param {HomeworkSheet} sheet
 * @param {string} owner
 */
export function unpackSheet(homework, sheet, owner) {
  // A fieldset can put all its controls out of use at once.
  const questions = make("fieldset", { class: "questions", role: "none" });
  questions.innerHTML = sheet.html.map((place) => homework.pieces[place]).join("");

  return { questions, work: makeSheetWork(sheet, questionsIn(questions).map(exerciseData), owner) };
}

/**
 * @param {HTMLElement} questions
 * @param {SheetWork} work
 * @param {boolean} checks
 */
export function startQuestions(questions, work, checks) {
  questionsIn(questions).forEach((exercise, place) => {
    const { marks, box } = work.sheet.questions[place];
    const [label] = findAll(exercise, ":scope > .label");

    // A screen reader can then go from one question to the next.
    label.setAttribute("role", "heading");
    label.setAttribute("aria-level", "2");
    label.tabIndex = -1;
    if (marks) label.append(" ", make("span", { class: "worth" }, say("homework-marks", { count: marks })));

    // A badge would outlast a change to the answer, and it is the last answer that is handed in.
    startExercise(exercise, { name: work.nameOf(place), checks, showsDone: false });
    if (box !== null) exercise.insertBefore(makeTextBox(work, place, box), foldsOf(exercise, ".fold")[0] ?? null);
  });
}

/**
 * Leaves the answers to be read, and not changed.
 * @param {HTMLFieldSetElement} questions
 */
export function lockQuestions(questions) {
  if (questions.disabled) return;
  questions.disabled = true;

  // A hint can still take the focus, and from there Ctrl+Z would reach its exercise.
  questions.addEventListener("keydown", (event) => event.stopPropagation(), true);
}

/** @param {HomeworkSheet} sheet */
export function makeInstructions(sheet) {
  return sheet.instructions && make("p", { class: "instructions" }, sheet.instructions);
}
