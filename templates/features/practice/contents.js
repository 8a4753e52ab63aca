// A puzzle book's first page: where to begin, the puzzle of the day, a picture for each kind, and a place to type a code.

import { make, say } from "../base/dom.js";
import { puzzleWorkName } from "../exercises/work.js";
import { makeTally, progressOf } from "../progress/progress.js";
import { makeKeepingNote } from "../saving/footer.js";
import { countDone, findPuzzle, firstUndone, gentlePuzzle, isStart, puzzleFragment, puzzleOfTheDay, shelvesByKind, withoutStart } from "./address.js";

/** Until this many puzzles are done, the top card is an easy one. The puzzle of the day can be of any level. */
const NEWCOMER_PUZZLES = 3;

/** @param {Shelf[]} shelves */
export function makeShelfTally(shelves) {
  return makeTally(shelves.flatMap(({ codes }) => codes.map(puzzleWorkName)));
}

/**
 * The markup is the build's own.
 * @param {Shelf[]} shelves
 * @param {string} kind
 */
function makeKindPicture(shelves, kind) {
  const holder = make("span", { class: "kind-picture", "aria-hidden": "true" });
  holder.innerHTML = shelves.find((shelf) => shelf.kind === kind && shelf.picture)?.picture ?? "";
  return holder;
}

/** @param {string} size Such as "8x8". */
export function sizeInWords(size) {
  return size.replace("x", "\u00a0×\u00a0");
}

/** @param {Shelf[]} shelves */
function makeDailyCard(shelves) {
  const today = new Date();
  const { shelf, code } = puzzleOfTheDay(shelves, today);
  const date = today.toLocaleDateString(document.documentElement.lang, { weekday: "long", day: "numeric", month: "long" });
  const facts = make("span", {}, `${shelf.title} · ${say("practice-level-number", { level: shelf.level })}`);
  const words = make("span", { class: "kind-words" }, make("small", {}, date), make("b", {}, say("practice-daily")), facts);

  if (progressOf(puzzleWorkName(code)) === "done") words.append(make("span", { class: "done-badge" }, say("done-ticked")));
  return make("a", { class: "kind-card daily", href: puzzleFragment(code) }, makeKindPicture(shelves, shelf.kind), words);
}

/** @param {Shelf} shelf The newcomer's path. */
function makeStartCard(shelf) {
  const isBegun = countDone([shelf]) > 0;
  const call = make("span", { class: "button primary" }, say(isBegun ? "practice-start-resume" : "practice-start-go"));
  const words = make("span", { class: "kind-words" }, make("b", {}, shelf.title), isBegun ? makeShelfTally([shelf]) : make("small", {}, shelf.about), call);
  const href = puzzleFragment(firstUndone([shelf]).code);
  return make("a", { class: "kind-card leading", href, "data-kind": shelf.kind }, makeKindPicture([shelf], shelf.kind), words);
}

/** @param {Shelf[]} shelves */
function makeSuggestedCard(shelves) {
  const { shelf, code } = gentlePuzzle(shelves);
  const facts = make("span", {}, `${shelf.title} · ${say("practice-level-number", { level: shelf.level })}`);
  const words = make("span", { class: "kind-words" }, make("b", {}, say("practice-suggested")), facts);
  return make("a", { class: "kind-card leading", href: puzzleFragment(code) }, makeKindPicture(shelves, shelf.kind), words);
}

/** @param {Shelf[]} shelves Those of one kind. */
function makeKindCard(shelves) {
  const [{ kind, title, about }] = shelves;
  const words = make("span", { class: "kind-words" }, make("b", {}, title), make("small", {}, about), makeShelfTally(shelves));
  const href = puzzleFragment(firstUndone(shelves).code);
  return make("li", {}, make("a", { class: "kind-card", href, "data-kind": kind }, makeKindPicture(shelves, kind), words));
}

/** @param {Shelf[]} shelves */
function makeCodeForm(shelves) {
  const field = make("input", { type: "text", autocomplete: "off", autocapitalize: "characters", spellcheck: "false", required: "" });
  const outcome = make("p", { role: "status" });
  const label = make("label", {}, say("practice-code"), field);
  const form = make("form", { class: "line-field" }, label, make("button", {}, say("practice-open")), outcome);

  field.addEventListener("input", () => (outcome.textContent = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const puzzle = findPuzzle(shelves, field.value);
    if (puzzle) location.hash = puzzleFragment(puzzle.code);
    else outcome.textContent = say("practice-code-unknown");
  });
  return form;
}

/** @param {Shelf[]} shelves */
export function makeBookContents(shelves) {
  const puzzles = withoutStart(shelves);
  const start = shelves.find(isStart);
  const isNewcomer = countDone(puzzles) < Math.min(NEWCOMER_PUZZLES, puzzles.flatMap(({ codes }) => codes).length);
  const startLeads = start && isNewcomer && countDone([start]) < start.codes.length;

  const leading = startLeads ? makeStartCard(start) : isNewcomer ? makeSuggestedCard(shelves) : "";
  const listed = start && !startLeads ? [...puzzles, start] : puzzles;
  const heading = make("div", { class: "kinds-heading" }, make("h2", {}, say("practice-choose")), makeShelfTally(puzzles));
  const kinds = make("ul", { class: "kinds" }, ...shelvesByKind(listed).map(makeKindCard));
  return make("div", { class: "book-contents" }, leading, makeDailyCard(shelves), heading, kinds, makeCodeForm(shelves), makeKeepingNote());
}
