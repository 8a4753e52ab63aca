// A lesson as slides. The page is hidden meanwhile, so neither Tab nor a printer can reach it.

/** @import { Piece } from "./deck.js" */

import { findAll, make, makeIconButton, say } from "../base/dom.js";
import { anchorTarget } from "../page/folds.js";
import { listenToClicker } from "./clicker.js";
import { dealSlides } from "./deck.js";
import { makeRevealers } from "./reveal.js";
import { makeScreen } from "./screen.js";

/**
 * @typedef {object} Slide What the projector can ask of a block.
 * @property {() => void} [conceal] Hides its answers.
 * @property {(by: number) => boolean} [step] Shows one thing more (1) or less (-1); false if there is none.
 */

/** @param {boolean} wanted */
export function setFullScreen(wanted) {
  if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;

  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  // If the browser refuses, the slides still fill the window.
  change.catch(() => {});
}

/**
 * Keeps the place in the tab's history, so that a reload, or Back after a link, finds the same slide.
 * @param {number | undefined} piece
 */
function noteSlide(piece) {
  try {
    history.replaceState({ ...history.state, slides: piece === undefined ? undefined : { v: 1, piece } }, "");
  } catch {
    // Safari refuses when a key is held down and the slides fly past.
  }
}

export class Projector {
  /**
   * @param {Piece[]} pieces
   * @param {Map<HTMLElement, Slide>} blocks
   */
  constructor(pieces, blocks) {
    this.pieces = pieces;
    this.blocks = blocks;
    /** @type {Piece[][]} Empty until the first showing. */
    this.slides = [];
    this.current = 0;
    /** @type {HTMLElement | null} */
    this.opener = null;

    this.screen = makeScreen();
    this.revealers = makeRevealers(this.screen.view, this.screen.fit);
    this.count = make("span", { class: "slide-count", role: "status" });
    this.back = makeIconButton("back", "quiet slide-back", say("slides-back"), () => this.advance(-1));
    this.forward = makeIconButton("forward", "quiet slide-forward", say("slides-forward"), () => this.advance(1));
    this.node = make("div", { class: "projector", role: "dialog", "aria-modal": "true", "aria-label": say("slides") });
    this.node.append(...this.screen.nodes, this.makeBar());
    this.node.hidden = true;
    document.body.prepend(this.node);

    this.listen();
  }

  get isOpen() {
    return !this.node.hidden;
  }

  makeBar() {
    const enlarge = makeIconButton("enlarge", "quiet", say("slides-full-screen"), () => setFullScreen(!document.fullscreenElement));
    const leave = makeIconButton("close", "quiet slide-leave", say("slides-leave"), () => this.close());
    enlarge.hidden = !document.fullscreenEnabled;

    const help = make("div", { class: "slide-help" }, ...this.revealers.nodes, make("p", {}, say("slides-keys")));
    return make("div", { class: "projector-bar" }, help, this.back, this.count, this.forward, enlarge, leave);
  }

  listen() {
    const blank = () => this.node.classList.add("blank");

    listenToClicker(this.node, {
      isOpen: () => this.isOpen,
      wake: () => this.wake(),
      advance: (by) => this.advance(by),
      commands: {
        Home: () => this.show(0),
        End: () => this.show(this.slides.length - 1),
        Escape: () => this.close(),
        F5: () => setFullScreen(true),
        B: blank,
        ".": blank,
        [say("slides-hint-key").toUpperCase()]: this.revealers.nextHint,
        [say("slides-solution-key").toUpperCase()]: this.revealers.toggleSolution,
      },
    });

    this.node.addEventListener("click", (event) => this.wake() || this.followLink(event));
    addEventListener("resize", () => this.isOpen && this.screen.fit());
    addEventListener("hashchange", () => {
      const target = anchorTarget(location.hash);
      if (!this.isOpen || !target || this.node.contains(target)) return;
      this.close();
      target.scrollIntoView();
    });
  }

  /**
   * A link to something that is on another slide turns to that slide.
   * @param {MouseEvent} event
   */
  followLink(event) {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const target = link?.pathname === location.pathname ? anchorTarget(link.hash) : null;
    if (!target) return;

    const piece = this.pieces.find(({ node, heading, frames }) => heading === target || frames.includes(target) || node.contains(target));
    if (!piece) {
      this.close();
      return;
    }

    event.preventDefault();
    this.show(this.slides.findIndex((slide) => slide.includes(piece)));
  }

  /**
   * The slides are dealt at each opening, to suit the window.
   * @param {Piece} piece
   * @param {HTMLElement | null} opener
   */
  open(piece, opener) {
    this.opener = opener;
    this.node.hidden = false;
    document.documentElement.classList.add("projecting");

    this.slides = dealSlides(this.pieces, this.screen.fits);
    this.show(this.slides.findIndex((slide) => slide.includes(piece)));
  }

  /** Leaves the reader at the place in the lesson that the slides had reached. */
  close() {
    const { node } = this.ownPiece();
    this.screen.clear();
    // Blocks hear that what they show is the reader's again, and no longer the class's.
    document.dispatchEvent(new Event("slides-closed"));
    this.node.hidden = true;
    document.documentElement.classList.remove("projecting");
    setFullScreen(false);
    noteSlide(undefined);

    node.scrollIntoView({ block: "center" });
    const target = node.contains(this.opener) ? this.opener : node;
    if (target === node && !node.hasAttribute("tabindex")) node.tabIndex = -1;
    target?.focus({ preventScroll: true });
  }

  /** The slide's first piece that was not carried over from the one before. */
  ownPiece() {
    const slide = this.slides[this.current];
    return slide.find((piece) => !this.slides[this.current - 1]?.includes(piece)) ?? slide[0];
  }

  /** @param {number} number From 0. */
  show(number) {
    const { view } = this.screen;
    this.current = number;
    this.screen.lay(this.slides[number]);

    for (const [block, slide] of this.blocks) if (view.contains(block)) slide.conceal?.();
    for (const fold of findAll(view, "details.fold")) fold.removeAttribute("open");
    this.revealers.update();

    this.count.textContent = say("step-count", { number: number + 1, count: this.slides.length });
    this.node.style.setProperty("--progress", String((number + 1) / this.slides.length));
    this.screen.fit();
    view.scrollTop = 0;
    if (![this.back, this.forward].some((button) => button === document.activeElement)) view.focus();
    noteSlide(this.pieces.indexOf(this.ownPiece()));
  }

  /** @param {number} by */
  advance(by) {
    const { node } = this.slides[this.current][0];
    // An exercise's steps are its answers, which wait to be asked for.
    const hasSteps = !node.matches(".exercise, .practice");

    if (hasSteps && this.blocks.get(node)?.step?.(by)) return;
    if (!this.screen.scroll(by) && this.slides[this.current + by]) this.show(this.current + by);
  }

  wake() {
    const wasBlank = this.node.classList.contains("blank");
    this.node.classList.remove("blank");
    return wasBlank;
  }
}
