// A receipt on the page, with ways to take it elsewhere.

/** @import { SheetWork } from "./sheet-work.js" */

import { make, makeButton, say } from "../base/dom.js";

/** In milliseconds. A browser may ask where to save a file before it reads it. */
const FILE_LIFE = 600_000;

/**
 * A teacher gets a whole class of these, so each has its pupil's name.
 * @param {HomeworkData} homework
 * @param {SheetWork} work
 */
function fileNameOf(homework, work) {
  const pupil = (work.cover().pupil.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
  const parts = [say("homework-file"), [...pupil].slice(0, 40).join(""), homework.set, work.sheet.number];
  return `${parts.filter((part) => part !== "").join("-")}.txt`;
}

/**
 * Whether the box's text reached the clipboard. If not, it is left selected.
 * @param {HTMLTextAreaElement} box
 */
async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(`${box.value}\n`);
    return true;
  } catch {
    // Plain HTTP and most frames have no clipboard, but may allow the older way.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}

/**
 * @param {HomeworkData} homework
 * @param {SheetWork} work
 */
export function makeReceiptView(homework, work) {
  const box = make("textarea", { readonly: "", rows: "7", dir: "ltr", spellcheck: "false", "aria-label": say("homework-receipt") });
  const outcome = make("p", { class: "aside", role: "status" });
  const actions = make("div", { class: "actions" }, makeButton("primary", copy, say("homework-copy")), makeButton("", save, say("homework-save")));
  const node = make("div", { class: "receipt", hidden: "" }, box, actions, outcome);

  async function copy() {
    const isCopied = await copyFrom(box);
    outcome.textContent = say(isCopied ? "homework-copied" : "homework-copy-by-hand");
  }

  function save() {
    const file = fileNameOf(homework, work);
    const address = URL.createObjectURL(new Blob([`${box.value}\n`], { type: "text/plain" }));
    make("a", { href: address, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(address), FILE_LIFE);

    // A page is not told if its frame forbids downloads.
    outcome.textContent = say("homework-saved", { file });
  }

  // Part of a receipt is of no use.
  box.addEventListener("click", () => box.setSelectionRange(0, box.value.length));

  return {
    node,
    /** @param {string} text Empty to withdraw it. */
    show(text) {
      node.hidden = text === "";
      if (box.value === text) return;

      box.value = text;
      outcome.textContent = "";
    },
  };
}
