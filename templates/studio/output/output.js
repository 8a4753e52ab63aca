// The pane beside the form: Download, whatever stands in its way, and the preview.

import { box, button, element, fill } from "../page/dom.js";
import { downloadButton, downloadStatus, keepDownloadCurrent } from "./download.js";
import { renewPuzzles } from "../form/edits.js";
import { distinct, faultLine, faultSlot, isOutage, showFaults, waysOut } from "../page/faults.js";
import { fieldToBlame, latestVerdict, mistypedField, reveal } from "../form/form.js";
import { icon } from "../page/icons.js";
import { preview } from "./preview.js";
import { say } from "../state/setup.js";
import { keepPainted, watch } from "../state/state.js";

function faultyField() {
  return mistypedField() ?? latestVerdict().problems.map(fieldToBlame).find(Boolean);
}

function revealFault() {
  const field = faultyField();
  if (field) reveal(field);
}

/** Each fault is also beside its field, but that may be in another tab or a closed fold. */
function troubleBox() {
  const root = faultSlot("studio-error");
  root.classList.add("studio-trouble");

  watch(["verdicts"], () => {
    const problems = mistypedField()?.check() ?? latestVerdict().problems;
    const lines = distinct(problems).map(faultLine);

    if (problems.some(isOutage)) fill(root, ...lines, ...waysOut());
    else if (faultyField()) fill(root, ...lines, button(say("show-fault"), revealFault));
    else fill(root, ...lines);
  });
  return root;
}

function notesBox() {
  const root = faultSlot("studio-note");
  watch(["verdicts"], () => showFaults(root, latestVerdict().notes));
  return root;
}

/** @param {() => boolean} isShown */
export function outputPane(isShown) {
  const renew = button(say("new-puzzles"), renewPuzzles);
  renew.prepend(icon("renew"));

  const root = element(
    "section",
    { class: "studio-output", "aria-label": say("preview") },
    box("studio-actions", downloadButton, renew),
    downloadStatus,
    troubleBox(),
    notesBox(),
    preview(isShown),
  );

  keepDownloadCurrent();
  keepPainted(["tab"], () => (root.hidden = !isShown()));
  return root;
}
