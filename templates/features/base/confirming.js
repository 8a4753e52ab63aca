// "Are you sure?", before something that cannot be undone.

import { make, makeButton, setEnabled } from "./dom.js";

/** For this many milliseconds "Yes" does nothing, since the second tap of a double tap may land on it. */
const PAUSE_BEFORE_YES = 700;

/**
 * A question that takes a button's place when that is pressed.
 * @param {HTMLElement} opener
 * @param {string} words
 * @param {HTMLElement} consent The button that does the deed.
 * @param {string} refusalWords
 */
export function makeConfirming(opener, words, consent, refusalWords) {
  const refusal = makeButton("", () => ask(false), refusalWords);
  const answers = make("div", { class: "actions" }, consent, refusal);
  const question = make("fieldset", { hidden: "" }, make("legend", {}, words), answers);

  /** @param {boolean} isAsked */
  function ask(isAsked) {
    opener.hidden = isAsked;
    question.hidden = !isAsked;
    (isAsked ? refusal : opener).focus();

    setEnabled(consent, false);
    if (isAsked) setTimeout(() => setEnabled(consent, true), PAUSE_BEFORE_YES);
  }

  opener.addEventListener("click", () => ask(true));
  return question;
}
