// The button that forgets all work, for a shared computer.

import { makeConfirming } from "../base/confirming.js";
import { make, makeButton, say } from "../base/dom.js";
import { canKeepWork, forgetWork, holdsForgottenWork, watchWork } from "../base/kept.js";

/** @param {HTMLElement} footer */
export function addForgetting(footer) {
  const opener = makeButton("quiet", () => (outcome.hidden = true), say("forget"));
  const consent = makeButton("forget-yes", forget, say("forget-yes"));
  const question = makeConfirming(opener, say(canKeepWork() ? "forget-question" : "forget-question-not-kept"), consent, say("forget-no"));

  // From a folder, Firefox gives each page a storage of its own, so only this page's work can be forgotten.
  const isPageApart = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
  const outcome = make("p", { tabindex: "-1", hidden: "" }, say(isPageApart ? "forget-done-page" : "forget-done"));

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
