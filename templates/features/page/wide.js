// Tables, formulas and long drawings that are wider than the screen wrap, or scroll sideways and say so.

import { copyOf, findAll, make, say } from "../base/dom.js";
import { watchLabels } from "./labels.js";

/** The least share of its drawn size at which a drawing's labels can be read: 12 px. */
const LEGIBLE_SCALE = 0.75;

/** A drawing this much wider than high is a strip, which can be read a part at a time. A board is better seen whole. */
const LONG_DRAWING = 2.4;

/**
 * Cuts a drawing of things side by side, such as a sum of games, into panels that can wrap. Null for any other.
 * Its first group holds their names, and each thing starts with a group just under that.
 * @param {SVGSVGElement} drawing
 */
function cutIntoPanels(drawing) {
  const groups = [...drawing.children].filter((child) => child instanceof SVGGElement).map((group) => {
    const shift = group.transform.baseVal.consolidate()?.matrix ?? { e: 0, f: 0 };
    const box = group.getBBox();
    return { left: shift.e, top: shift.f, bottom: shift.f + box.y + box.height };
  });
  const names = drawing.querySelectorAll(":scope > g:first-of-type > text");
  const edges = groups.slice(1).filter(({ top }) => top === groups[1].top).map(({ left }) => left);
  if (edges.length < 2 || edges.length !== names.length) return null;

  const panels = edges.map((left, n) => {
    const width = (edges[n + 1] ?? drawing.viewBox.baseVal.width) - left;
    const within = groups.filter((group) => group.left >= left && group.left < left + width);
    const height = Math.max(...within.map(({ bottom }) => bottom)) + 4;
    const attributes = { class: "drawing", viewBox: `${left} 0 ${width} ${height}`, width, height, "aria-hidden": true };

    const panel = copyOf(drawing, true);
    for (const [key, value] of Object.entries(attributes)) panel.setAttribute(key, String(value));
    return panel;
  });
  return make("div", { class: "panels", role: "img", "aria-label": drawing.getAttribute("aria-label") ?? "" }, ...panels);
}

/**
 * Whether it is a line of numbered things that was drawn in rows, so as to be seen whole on a phone.
 * @param {SVGSVGElement} drawing
 */
function isWrapped(drawing) {
  const numbers = [...drawing.querySelectorAll("text")].filter((label) => /^\d+$/.test(label.textContent));
  const countsUp = numbers.every((label, n) => Number(label.textContent) === Number(numbers[0].textContent) + n);
  return countsUp && new Set(numbers.map((label) => label.getAttribute("y"))).size > 1;
}

/** @param {SVGSVGElement} drawing */
function keepLegible(drawing) {
  const [width, height] = [drawing.width.baseVal.value, drawing.height.baseVal.value];
  const room = drawing.parentElement?.clientWidth ?? 0;
  if (room === 0 || room >= LEGIBLE_SCALE * width) return;

  const panels = cutIntoPanels(drawing);
  if (panels) {
    drawing.replaceWith(panels);
    return;
  }
  if (width < LONG_DRAWING * height || isWrapped(drawing)) return;

  const box = make("div", { class: "scroll long-drawing", tabindex: "0" });
  box.style.setProperty("--least-width", `${LEGIBLE_SCALE * width}px`);
  drawing.replaceWith(box);
  box.append(drawing);
}

/** @type {WeakMap<HTMLElement, HTMLElement>} */
const scrollCues = new WeakMap();

/** @param {HTMLElement} box */
export function cueScrolling(box) {
  const spare = box.scrollWidth - box.clientWidth;
  const passed = Math.abs(box.scrollLeft);
  box.classList.toggle("more-ahead", spare - passed > 2);
  box.classList.toggle("more-behind", passed > 2);

  if (spare <= 2) {
    scrollCues.get(box)?.remove();
  } else if (!scrollCues.get(box)?.isConnected) {
    const cue = make("p", { class: "scroll-cue", "aria-hidden": "true" }, say("scroll-sideways"));
    scrollCues.set(box, cue);
    box.after(cue);
  }
}

/** @param {HTMLElement} main */
export function watchWideThings(main) {
  function update() {
    if (main.clientWidth === 0) return;

    for (const drawing of main.querySelectorAll(":is(figure, .answer-figure) > .drawing")) {
      if (drawing instanceof SVGSVGElement && !drawing.closest("details:not([open])")) keepLegible(drawing);
    }
    for (const drawing of findAll(main, ".drawing")) watchLabels(drawing);
    for (const box of findAll(main, ".scroll, pre")) cueScrolling(box);
  }

  // The page changes size when the window does, a font arrives, a fold opens or a puzzle is loaded.
  new ResizeObserver(() => requestAnimationFrame(update)).observe(main);
  update();

  main.addEventListener("scroll", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".scroll, pre")) cueScrolling(target);
  }, true);
}
