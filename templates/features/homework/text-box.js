// The box for a written answer, or for the reason behind a puzzle's.

/** @import { SheetWork } from "./sheet-work.js" */

import { announce, make, say } from "../base/dom.js";
import { LONGEST_TEXT, followWork } from "./sheet-work.js";

/** The room that is left is told once it is less than this. */
const LITTLE_ROOM = 200;

/**
 * @param {SheetWork} work
 * @param {number} place
 * @param {string} question Empty if the exercise itself asks it.
 */
export function makeTextBox(work, place, question) {
  const id = `_text-${place + 1}`;
  const box = make("textarea", { id, rows: "4", dir: "auto", autocomplete: "off", maxlength: String(LONGEST_TEXT) });
  const room = make("p", { class: "aside", role: "status" });
  const node = make("div", { class: "text-box" }, make("label", { for: id }, question || say("homework-your-answer")), box, room);

  // A phone has no handle to make a box taller.
  function grow() {
    if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  }

  function show() {
    if (box.value !== work.text(place)) box.value = work.text(place);

    const count = LONGEST_TEXT - box.value.length;
    announce(room, count < LITTLE_ROOM ? say("homework-room", { count }) : "");
  }

  box.addEventListener("input", () => {
    work.keepText(place, box.value);
    grow();
  });
  followWork(node, show);
  requestAnimationFrame(grow);
  return node;
}
