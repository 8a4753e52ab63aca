// Handing in to a platform, which gets a score and the receipt.

/** @import { ScormSession } from "./scorm.js" */
/** @import { SheetWork } from "./sheet-work.js" */

import { makeConfirming } from "../base/confirming.js";
import { announce, make, makeButton, say } from "../base/dom.js";
import { makeGaps } from "./gaps.js";
import { lockQuestions } from "./questions.js";
import { makeReceiptView } from "./receipt-view.js";
import { receiptOf, stampWork } from "./receipt.js";
import { hasEnded, holdsReceipt, reportReceipt, reportScore, sealedMarksOf } from "./report.js";
import { isOnlyShown } from "./saving.js";
import { followWork } from "./sheet-work.js";
import { makeNotice } from "./view.js";

/**
 * @param {boolean} isFinal
 * @param {() => void} handIn
 */
function makeHandInButton(isFinal, handIn) {
  if (!isFinal) return make("div", {}, makeButton("primary", handIn, say("homework-hand-in")));

  const opener = makeButton("primary", () => {}, say("homework-hand-in"));
  const consent = makeButton("primary", handIn, say("homework-final-yes"));
  return make("div", {}, opener, makeConfirming(opener, say("homework-final-question"), consent, say("homework-final-no")));
}

/**
 * @param {HomeworkData} homework
 * @param {SheetWork} work
 * @param {HTMLFieldSetElement} questions
 * @param {ScormSession} session
 * @param {() => boolean} commit
 */
export function makePlatformHandIn(homework, work, questions, session, commit) {
  // A platform shows the score, so handing in again and again would do the work of a Check button.
  const isFinal = !homework.checks && sealedMarksOf(work.sheet.questions) > 0;

  const earlier = receiptOf(homework, work, true);
  let hasFailed = earlier !== null && !hasEnded(session);
  let hasReceipt = earlier !== null && holdsReceipt(session, earlier);

  const gaps = makeGaps(work);
  const button = makeHandInButton(isFinal, handIn);
  const withdrawal = makeNotice();
  const outcome = make("p", { class: "outcome", tabindex: "-1" });
  const retry = makeButton("retry", report, say("homework-retry"));
  const receiptView = makeReceiptView(homework, work);

  const heading = make("h2", {}, say("homework-hand-in-title"));
  const node = make("section", { class: "hand-in panel" }, heading, gaps, withdrawal, button, outcome, retry, receiptView.node);

  /** @param {boolean} hasWholeWork */
  function outcomeWords(hasWholeWork) {
    if (!hasWholeWork) return [say("homework-handed-in"), say("homework-receipt-elsewhere")];
    if (hasFailed) return [say("homework-hand-in-failed"), say("homework-retry-or-send")];
    if (hasReceipt) return [say("homework-handed-in"), say("homework-receipt-delivered")];
    return [say("homework-receipt-undelivered"), say("homework-send")];
  }

  function show() {
    const isHandedIn = work.cover().handedIn !== null;
    const receipt = receiptOf(homework, work, true);
    const isClosed = isFinal ? isHandedIn : receipt !== null;
    if (isFinal && isHandedIn) lockQuestions(questions);

    gaps.hidden = isClosed;
    button.hidden = isClosed;
    announce(withdrawal, isHandedIn && !isClosed ? say("homework-changed") : "");

    const [news, advice] = outcomeWords(receipt !== null);
    outcome.hidden = !isClosed;
    outcome.classList.toggle("delivered", !receipt || (hasReceipt && !hasFailed));
    outcome.replaceChildren(make("b", {}, news), " ", advice);

    retry.hidden = !isClosed || !hasFailed;
    receiptView.show(receipt?.text ?? "");
  }

  function handIn() {
    stampWork(work);
    report();
  }

  function report() {
    const receipt = receiptOf(homework, work, true);
    hasReceipt = receipt !== null && reportReceipt(session, receipt) && !isOnlyShown(session);
    hasFailed = [reportScore(session, work), commit()].includes(false);

    show();
    outcome.focus({ preventScroll: true });
    outcome.scrollIntoView();
  }

  followWork(node, show);
  return node;
}
