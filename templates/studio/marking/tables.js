// The results as tables: each pupil's marks, and how the class did at each question.

import { element, helpText } from "../page/dom.js";
import { say, setup } from "../state/setup.js";

/** The report has the rest. */
const MOST_SQUARES = 5;

const NO_MARK = "–";

/** @param {number} marks */
function written(marks) {
  return marks.toLocaleString(setup.lang);
}

/** @param {SheetOwner} owner */
export function ownerName(owner) {
  const sheet = say("results-sheet-numbered", { number: owner.sheet });
  const details = [owner.class, owner.namesake && sheet].filter(Boolean).join(", ");
  // A name in a right-to-left script would otherwise take its neighbours with it.
  return element("span", {}, element("bdi", {}, owner.name || sheet), details ? ` (${details})` : "");
}

/**
 * @param {string} text
 * @param {number | null} [outOf]
 */
function columnHead(text, outOf) {
  const head = element("th", { scope: "col" }, text);
  if (outOf) head.append(" ", element("small", {}, `/${written(outOf)}`));
  return head;
}

/**
 * It may be wider than the screen, so the keyboard has to be able to scroll it.
 * @param {string} label
 * @param {HTMLElement[]} heads
 * @param {HTMLElement[]} bodies
 */
function table(label, heads, bodies) {
  const content = element("table", {}, element("thead", {}, element("tr", {}, ...heads)), ...bodies);
  return element("div", { class: "studio-scores", role: "group", "aria-label": label, tabindex: 0 }, content);
}

/** @param {number | null} number */
function numberCell(number) {
  return element("td", {}, number === null ? NO_MARK : written(number));
}

/** @param {Results} results */
export function pupilsTable({ pupils, questions, outOf }) {
  const hasMoreToMark = pupils.some(({ toMark }) => toMark > 0);

  // The total comes before its parts, so that it is on a phone's screen.
  const heads = [columnHead(say("pupil-name")), columnHead(say("results-total"), outOf)];
  if (hasMoreToMark) heads.push(columnHead(say("results-to-mark")));
  heads.push(...questions.map(({ number, outOf }) => columnHead(say("results-question-short", { number }), outOf)));
  heads.push(columnHead(say("show-sheet")));

  const rows = pupils.map((pupil) => {
    const total = element("td", { class: "studio-total" }, written(pupil.total));
    const row = element("tr", {}, element("th", { scope: "row" }, ownerName(pupil)), total);
    if (hasMoreToMark) row.append(numberCell(pupil.toMark));
    row.append(...pupil.marks.map(numberCell), element("td", {}, String(pupil.sheet)));
    return row;
  });

  const parts = [table(say("results-pupils"), heads, [element("tbody", {}, ...rows)])];
  if (pupils.some(({ marks }) => marks.includes(null))) return [...parts, helpText(say("results-dash"))];
  return parts;
}

/** @param {WrongSquare} square */
function squareFaults({ name, missed, extra }) {
  if (missed && extra) return say("results-square-both", { name, missed, extra });
  if (missed) return say("results-square-missed", { name, missed });
  return say("results-square-extra", { name, extra });
}

/** @param {QuestionResult} question */
function questionRows({ number, title, written: isWritten, right, partly, wrong, blank, squares }) {
  const head = element("th", { scope: "row" }, say("results-question-titled", { number, title }));
  const counts = isWritten ? [null, null, null, blank] : [right, partly, wrong, blank];
  const body = element("tbody", {}, element("tr", {}, head, ...counts.map(numberCell)));
  if (squares.length === 0) return body;

  const worst = squares.slice(0, MOST_SQUARES).map(squareFaults).join(" · ");
  const note = element("td", { colspan: counts.length + 1, class: "studio-help" }, say("results-squares", { worst }));
  body.append(element("tr", {}, note));
  return body;
}

/** @param {Results} results */
export function questionsTable({ questions }) {
  const heads = [say("question"), say("results-right"), say("results-partly"), say("results-wrong"), say("results-blank")];
  return table(say("results-questions"), heads.map((text) => columnHead(text)), questions.map(questionRows));
}
