// The fold where work is saved to a file, and brought back from one.

/** @import { Reading } from "./formats.js" */
/** @import { Scope } from "./merge.js" */

import { make, makeButton, say } from "../base/dom.js";
import { LARGEST_FILE, readWorkFile, writeWorkFile } from "./formats.js";
import { bringBack, workToSave } from "./merge.js";

/** In milliseconds. Safari reads a download only once the reader has agreed to it. */
const DOWNLOAD_LIFE = 60_000;

/** With the reader's own date, so that several files sort in order. */
function workFileName() {
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((number) => String(number).padStart(2, "0"));
  return `${say("saving-file-name")}-${date.join("-")}.json`;
}

/**
 * @param {File} file
 * @returns {Promise<Reading>}
 */
async function readChosen(file) {
  if (file.size > LARGEST_FILE) return { fault: "foreign" };
  return file.text().then(readWorkFile, () => ({ fault: "damaged" }));
}

/**
 * @param {Scope} scope
 * @param {(outcome: string) => void} showMerged Shows the work that has come back, and tells the reader.
 */
export function makeSavingFold(scope, showMerged) {
  const chooser = make("input", { type: "file", hidden: "" });
  const outcome = make("p", { class: "saving-outcome", role: "status" });
  const actions = make("div", { class: "actions" }, makeButton("", save, say("saving-file")), makeButton("", () => chooser.click(), say("saving-open-file")));
  const node = make("details", { class: "saving" }, make("summary", {}, say("saving")), actions, chooser, outcome);

  /** @param {string} words */
  function tell(words) {
    outcome.textContent = words;
    outcome.scrollIntoView({ block: "nearest" });
  }

  function save() {
    const records = workToSave(scope);
    if (records.size === 0) return tell(say("saving-nothing"));

    const file = workFileName();
    const address = URL.createObjectURL(new Blob([writeWorkFile(records)], { type: "application/json" }));
    make("a", { href: address, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_LIFE);
    tell(say("saving-file-done", { file }));
  }

  /**
   * @param {Reading} reading
   * @param {"file" | "link"} source
   */
  function take(reading, source) {
    const result = bringBack(reading, source, scope);
    (result.hasChanged ? showMerged : tell)(result.outcome);
  }

  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) take(await readChosen(file), "file");
    // Choosing the same file again would otherwise be no change.
    chooser.value = "";
  });

  return { node, actions, outcome, tell, take };
}
