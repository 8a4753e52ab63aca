// The button that forgets all work, for a shared computer.

import { make, makeButton, say, setEnabled } from "../base/dom.js";
import { forgetWork, holdsForgottenWork, watchWork } from "../base/kept.js";

/** For this many milliseconds "Yes" does nothing, since the second tap of a double tap may land on it. */
const PAUSE_BEFORE_YES = 700;

/** @param {HTMLElement} footer */
export function addForgetting(footer) {
  const opener = makeButton("quiet", () => ask(true), say("forget"));
  const refusal = makeButton("", () => ask(false), say("forget-no"));
  const consent = makeButton("forget-yes", forget, say("forget-yes"));
  const answers = make("div", { class: "actions" }, consent, refusal);
  const question = make("fieldset", { hidden: "" }, make("legend", {}, say("forget-question")), answers);

  // From a folder, Firefox gives each page a storage of its own, so only this page's work can be forgotten.
  const isPageApart = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
  const outcome = make("p", { tabindex: "-1", hidden: "" }, say(isPageApart ? "forget-done-page" : "forget-done"));

  /** @param {boolean} isAsked */
  function ask(isAsked) {
    outcome.hidden = true;
    opener.hidden = isAsked;
    question.hidden = !isAsked;
    (isAsked ? refusal : opener).focus();

    setEnabled(consent, false);
    if (isAsked) setTimeout(() => setEnabled(consent, true), PAUSE_BEFORE_YES);
  }

  // Every block starts afresh when the page does, so none needs a way to forget.
  function forget() {
    forgetWork();
    history.replaceState({ hasForgotten: true }, "");
    location.reload();
  }

  footer.append(make("div", { class: "forgetting" }, opener, question, outcome));

  if (history.state?.hasForgotten) {
    history.replaceState(null, "");
    outcome.hidden = false;
    outcome.focus();
  }

  // Nor may the work live on in another tab, or behind the Back button.
  watchWork(() => {
    if (holdsForgottenWork()) location.reload();
  });
}
