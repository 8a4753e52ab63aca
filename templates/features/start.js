// Brings the page to life. Without this, every block stays the static figure that the build drew.

/** @import { Slide } from "./slides/projector.js" */

import { findAll } from "./base/dom.js";
import { startExercise } from "./exercises/exercise.js";
import { startExplorer } from "./explorer/explorer.js";
import { watchAnchors } from "./page/folds.js";
import { addContentsFold, arriveAtSection, keepSectionAcrossLanguages } from "./page/sections.js";
import { startStepper } from "./page/stepper.js";
import { addThemeToggle, restoreTheme } from "./page/theme.js";
import { watchWideThings } from "./page/wide.js";
import { startPlay } from "./play/play.js";
import { startPractice } from "./practice/practice.js";
import { addForgetting } from "./progress/forget.js";
import { trackProgress } from "./progress/progress.js";
import { watchArrivingWork } from "./saving/arrival.js";
import { addSaving } from "./saving/footer.js";
import { arriveFromSearch } from "./search/arrival.js";
import { addSearch } from "./search/dialog.js";
import { addProjector } from "./slides/ways-in.js";

/** @type {Record<string, (block: HTMLElement) => Slide>} */
const BLOCKS = {
  ".play": startPlay,
  ".explorer": startExplorer,
  ".stepper": startStepper,
  ".exercise": startExercise,
  ".practice": startPractice,
  ".figures": () => ({}),
};

function startPage() {
  const [main] = findAll(document, "main");
  const section = arriveAtSection();

  for (const tools of findAll(document, ".tools")) {
    addSearch(tools);
    addThemeToggle(tools);
  }
  for (const footer of findAll(document, ".colophon")) {
    addSaving(footer);
    addForgetting(footer);
  }
  trackProgress();
  watchArrivingWork();

  /** @type {Map<HTMLElement, Slide>} */
  const slides = new Map();
  for (const block of findAll(document, `main :is(${Object.keys(BLOCKS).join()})`)) {
    for (const [selector, start] of Object.entries(BLOCKS)) if (block.matches(selector)) slides.set(block, start(block));
  }

  // The style sheet would ask with :has(), but older tablets lack it.
  main.classList.toggle("wide", main.querySelector(".playground, .explorer, .practice") !== null);
  main.classList.toggle("has-game", main.querySelector(":scope > .play:not(.playground)") !== null);

  addProjector(main, slides);
  addContentsFold();
  watchWideThings(main);
  keepSectionAcrossLanguages();
  section?.scrollIntoView();
  watchAnchors();
  arriveFromSearch();
}

restoreTheme();
document.addEventListener("DOMContentLoaded", startPage);
