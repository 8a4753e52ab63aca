// A puzzle book on screen. The address says which puzzle is open, so links, Back and a reload all agree.

/** @import { Slide } from "../slides/projector.js" */
/** @import { ShelvedPuzzle } from "./address.js" */

import { dataElement, findAll, loadData, make, say } from "../base/dom.js";
import { watchWork } from "../base/kept.js";
import { startExercise } from "../exercises/exercise.js";
import { puzzleWorkName } from "../exercises/work.js";
import { anchorTarget } from "../page/folds.js";
import { askedPuzzle, findPuzzle, isStart, puzzleFragment } from "./address.js";
import { makeBookContents } from "./contents.js";
import { fitToScreen } from "./fit.js";
import { makeBookPage } from "./page.js";
import { addRuleToggle } from "./rule.js";

/** A figure up to this many cells wide fits in half of a wide screen. */
const COLUMNS_BESIDE_WORDS = 17;

/** @param {HTMLElement} block */
function loadShelves(block) {
  const { catalogue } = /** @type {PracticeData} */ (JSON.parse(dataElement(block)?.textContent ?? ""));
  return /** @type {Promise<Shelf[]>} */ (loadData(catalogue));
}

/**
 * A page may hold several books. The first that has a puzzle opens it.
 * @param {string} code
 */
async function findBookWith(code) {
  for (const block of findAll(document, ".practice")) {
    if (findPuzzle(await loadShelves(block).catch(() => []), code)) return block;
  }
  return null;
}

/** @param {ShelvedPuzzle} puzzle */
async function loadPuzzle({ shelf, place, code }) {
  const holder = make("div");
  // The markup is the build's own.
  holder.innerHTML = /** @type {string[]} */ (await loadData(shelf.file))[place];

  const [exercise] = findAll(holder, ".exercise");
  const [number, count] = [place + 1, shelf.codes.length];
  const label = isStart(shelf) ? say("practice-step", { number, count }) : say("practice-number", { number });
  exercise.querySelector(".label > b")?.replaceChildren(label);
  const slide = startExercise(exercise, { name: puzzleWorkName(code) });
  addRuleToggle(exercise);

  const columns = Number(findAll(exercise, ".overlaid")[0]?.style.getPropertyValue("--columns") ?? 0);
  const hasFigure = exercise.querySelector(":scope > .answer-figure") !== null;
  exercise.classList.toggle("side-by-side", columns <= COLUMNS_BESIDE_WORDS);
  exercise.classList.toggle("no-figure", !hasFigure);
  return { exercise, slide };
}

/**
 * @param {HTMLElement} block
 * @returns {Slide}
 */
export function startPractice(block) {
  const notice = make("p", { class: "practice-notice", role: "status", tabindex: "-1" });
  const view = make("div");
  /** @type {Map<string, Awaited<ReturnType<typeof loadPuzzle>>>} Each keeps what can be undone. */
  const opened = new Map();
  /** @type {{ slide?: Slide, kind?: string, showProgress?: () => void }} */
  let shown = {};
  let visits = 0;
  let fittedWidth = 0;
  // A drawing that is too wide is cut into panels, once it is in the page.
  const figureChanges = new MutationObserver(fitShown);

  /** @param {string} fragment */
  function pointLanguagesAt(fragment) {
    for (const link of /** @type {HTMLAnchorElement[]} */ (findAll(document, "a.language"))) {
      if (fragment || link.hash.includes("code=")) link.hash = fragment;
    }
  }

  /** @param {Shelf[]} shelves */
  function showContents(shelves) {
    const { kind } = shown;
    view.replaceChildren(makeBookContents(shelves));
    shown = {};
    // The address may have led somewhere else: to a heading, or to the offer of saved work.
    if (!kind || anchorTarget(location.hash) || document.activeElement?.matches(".work-arrival")) return;

    const card = findAll(view, "[data-kind]").find(({ dataset }) => dataset.kind === kind);
    card?.scrollIntoView({ block: "center" });
    card?.focus({ preventScroll: true });
  }

  /** @type {(shelves: Shelf[], puzzle: ShelvedPuzzle, loaded: Awaited<ReturnType<typeof loadPuzzle>>) => void} */
  function showPuzzle(shelves, puzzle, { exercise, slide }) {
    const role = findAll(view, ":focus")[0]?.dataset.role;
    const page = makeBookPage(shelves, puzzle, exercise);
    view.replaceChildren(page.node);
    shown = { slide, kind: puzzle.shelf.kind, showProgress: page.showProgress };

    if (block.closest(".projector")) {
      slide.conceal?.();
      // The slides learn from this event which hints and solution they can offer.
      exercise.querySelector(".fold")?.dispatchEvent(new Event("toggle"));
    }

    // The keyboard stays on the link that it used, so that it can be used again.
    const sameLink = role && findAll(view, "[data-role]").find(({ dataset }) => dataset.role === role);
    (sameLink || page.title).focus({ preventScroll: true });
    fitShown();
    for (const figure of findAll(exercise, ":scope > .answer-figure")) figureChanges.observe(figure, { childList: true });
    block.scrollIntoView();
  }

  function fitShown() {
    const [exercise] = findAll(view, ".exercise");
    fittedWidth = innerWidth;
    if (exercise) fitToScreen(exercise, block);
  }

  /** @param {string} words */
  function tell(words) {
    notice.textContent = words;
    notice.focus();
  }

  async function follow() {
    const visit = ++visits;
    const asked = askedPuzzle();
    const shelves = await loadShelves(block);
    const book = asked && !asked.isNewer ? await findBookWith(asked.code) : null;
    const puzzle = asked && book === block ? findPuzzle(shelves, asked.code) : undefined;
    const loaded = puzzle && (opened.get(puzzle.code) ?? (await loadPuzzle(puzzle).catch(() => undefined)));
    // A later link may have been followed while a slow file came.
    if (visit !== visits) return;

    notice.textContent = "";
    if (!book || puzzle) pointLanguagesAt(puzzle ? puzzleFragment(puzzle.code) : "");
    if (puzzle && loaded) {
      opened.set(puzzle.code, loaded);
      showPuzzle(shelves, puzzle, loaded);
      return;
    }

    showContents(shelves);
    if (puzzle) tell(say("practice-failed"));
    else if (asked && !book && block === document.querySelector(".practice")) tell(say(asked.isNewer ? "practice-link-newer" : "practice-link-unknown"));
  }

  const open = () => follow().catch(() => (notice.textContent = say("practice-failed")));

  block.querySelector(".practice-fallback")?.remove();
  block.append(notice, view);
  open();

  addEventListener("hashchange", () => {
    // The link that skips to the page's content leaves the puzzle open.
    if (!anchorTarget(location.hash)?.contains(block)) open();
  });
  // A phone's keyboard and address bar change only the height, and must not resize the board under a finger.
  addEventListener("resize", () => innerWidth !== fittedWidth && fitShown());
  document.fonts.addEventListener("loadingdone", fitShown, { once: true });
  document.addEventListener("work-kept", () => shown.showProgress?.());
  watchWork(() => (shown.showProgress ?? open)());

  return { conceal: () => shown.slide?.conceal?.(), step: (by) => shown.slide?.step?.(by) ?? false };
}
