// Handing in where there is no platform: the pupil gets a receipt, and sends it.

/** @import { SheetWork } from "./sheet-work.js" */

import { announce, make, makeButton, say } from "../base/dom.js";
import { makeGaps } from "./gaps.js";
import { makeReceiptView } from "./receipt-view.js";
import { LONGEST_NAME, receiptOf, stampWork } from "./receipt.js";
import { followWork } from "./sheet-work.js";
import { makeField, makeNotice } from "./view.js";

/**
 * @param {HomeworkData} homework
 * @param {SheetWork} work
 */
export function makeHandIn(homework, work) {
  const attributes = { maxlength: String(LONGEST_NAME), dir: "auto", autocapitalize: "words", spellcheck: "false", "aria-required": "true" };
  const name = makeField("_pupil", say("homework-name"), attributes, handIn);
  const withdrawal = makeNotice();
  const advice = make("p", { class: "outcome", tabindex: "-1" }, make("b", {}, say("homework-not-sent")), " ", say("homework-send"));
  const receiptView = makeReceiptView(homework, work);

  const form = name.beside(makeButton("primary", handIn, say("homework-hand-in")));
  const heading = make("h2", {}, say("homework-hand-in-title"));
  const node = make("section", { class: "hand-in panel" }, heading, makeGaps(work), form, withdrawal, advice, receiptView.node);

  function show() {
    const { pupil, handedIn } = work.cover();
    const receipt = receiptOf(homework, work, false);
    if (name.input.value !== pupil) name.input.value = pupil;

    advice.hidden = !receipt;
    receiptView.show(receipt?.text ?? "");
    announce(withdrawal, handedIn && !receipt ? say("homework-withdrawn") : "");
  }

  function handIn() {
    if (name.input.value.trim() === "") {
      name.refuse(say("homework-name-missing"));
      return;
    }

    stampWork(work);
    show();
    advice.focus({ preventScroll: true });
    advice.scrollIntoView();
  }

  name.input.addEventListener("input", () => {
    work.keepCover({ pupil: name.input.value });
    show();
  });
  followWork(node, show);
  return node;
}
