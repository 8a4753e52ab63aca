// Which questions still need an answer. It looks only at what is empty, and never at what is right.

/** @import { SheetWork } from "./sheet-work.js" */

import { findAll, make, makeButton, say, upTo } from "../base/dom.js";
import { hasPencil } from "../exercises/work.js";
import { questionsIn } from "./questions.js";
import { followWork } from "./sheet-work.js";

/**
 * For each thing that a question asks for, whether it is given.
 * @param {SheetWork} work
 * @param {number} place
 */
function givenIn(work, place) {
  const { chosen, typed } = work.attempt(place);
  const given = work.puzzles[place].parts.flatMap((part, n) => {
    return part.type === "fill" ? typed[n].map((text) => text.trim() !== "") : [chosen[n].length > 0];
  });

  if (work.sheet.questions[place].box !== null) given.push(work.text(place).trim() !== "");
  return given;
}

/** @param {number} place */
function makeWayTo(place) {
  const button = makeButton("way-to", () => {
    const exercise = questionsIn(document)[place];
    findAll(exercise, ".label")[0].focus({ preventScroll: true });
    exercise.scrollIntoView();
  }, String(place + 1));

  button.setAttribute("aria-label", say("homework-go-to", { number: place + 1 }));
  return button;
}

/**
 * @param {string} words
 * @param {number[]} places
 */
function makeGapList(words, places) {
  return places.length > 0 ? make("p", {}, make("span", {}, words), ...places.map(makeWayTo)) : "";
}

/** @param {SheetWork} work */
export function makeGaps(work) {
  const node = make("div", { class: "gaps" });
  let shown = "";

  followWork(node, () => {
    const given = work.puzzles.map((_, place) => givenIn(work, place));
    const wanting = upTo(given.length).filter((place) => given[place].includes(false));
    const unanswered = wanting.filter((place) => !given[place].includes(true));
    const pencilled = unanswered.filter((place) => hasPencil(work.attempt(place)));
    const empty = unanswered.filter((place) => !pencilled.includes(place));
    const begun = wanting.filter((place) => given[place].includes(true));

    // New buttons would lose the focus.
    if (shown === `${empty};${pencilled};${begun}`) return;
    shown = `${empty};${pencilled};${begun}`;

    node.replaceChildren(
      wanting.length === 0 ? make("p", {}, say("homework-all-answered")) : "",
      makeGapList(say("homework-empty", { count: empty.length }), empty),
      makeGapList(say("homework-pencilled", { count: pencilled.length }), pencilled),
      makeGapList(say("homework-begun", { count: begun.length }), begun),
    );
  });
  return node;
}
