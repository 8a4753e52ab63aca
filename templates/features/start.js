// Brings the page to life. Without this, every block stays the static figure that the build drew.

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
  for (const footer of findAll(document, ".colophon")) addForgetting(footer);
  trackProgress();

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
