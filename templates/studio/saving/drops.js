// Files and lists that miss their place. A browser would leave the page to open a dropped file.

import { readList } from "../maker/reading.js";
import { openRecipeFile } from "./recipe-file.js";
import { showTab, state } from "../state/state.js";

/** @param {HTMLElement} target What lights up under a file. */
export function acceptDrops(target) {
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("studio-dragging");
  });

  document.addEventListener("dragleave", () => target.classList.remove("studio-dragging"));

  document.addEventListener("drop", (event) => {
    target.classList.remove("studio-dragging");
    const file = event.dataTransfer?.files[0];
    if (!file) return;

    event.preventDefault();
    if (/\.toml$/i.test(file.name)) {
      openRecipeFile(file);
    } else {
      showTab("class");
      readList(file);
    }
  });
}

/** Several lines that are pasted anywhere among the pupils are a list, and not one long name. */
export function acceptPastes() {
  document.addEventListener("paste", (event) => {
    if (state.tab !== "class" || event.target instanceof HTMLTextAreaElement) return;

    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.trim().includes("\n")) return;

    event.preventDefault();
    readList(new Blob([text]));
  });
}
