// Files and lists that miss their place. A browser would leave the page to open a dropped file.

import { droppedFiles } from "../marking/dropped.js";
import { addImageAsQuestion, addMessages } from "./enclosing.js";
import { addForMarking } from "../marking/intake.js";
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
    if (state.tab === "mark") {
      addForMarking(droppedFiles(event.dataTransfer));
    } else if (/\.(toml|pdf)$/i.test(file.name)) {
      openRecipeFile(file);
    } else if (/\.ftl$/i.test(file.name)) {
      addMessages(file, state.tab === "kit" ? state.kit : state.recipe);
    } else if (/\.(png|jpe?g|gif|webp|svg)$/i.test(file.name)) {
      showTab("puzzles");
      addImageAsQuestion(file);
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
