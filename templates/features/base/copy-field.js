// A link to copy.

import { make, makeButton, say } from "./dom.js";

/**
 * @param {string} label
 * @param {string} address
 */
export function makeCopyField(label, address) {
  const field = make("input", { type: "text", readonly: "", value: address });
  const outcome = make("p", { role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      outcome.textContent = say("link-copied");
    } catch {
      // A site served without https has no clipboard.
      field.focus();
      outcome.textContent = say("link-copy-by-hand");
    }
  }

  field.addEventListener("focus", () => field.select());
  return make("div", { class: "line-field" }, make("label", {}, label, field), makeButton("", copy, say("link-copy")), outcome);
}
