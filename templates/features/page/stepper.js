// A series of frames, shown one at a time.

/** @import { Slide } from "../slides/projector.js" */

import { findAll, make, makeIconButton, say, setEnabled } from "../base/dom.js";

/** @type {WeakMap<Element, () => void>} */
const waysToFrames = new WeakMap();

/**
 * If a node is in one of a stepper's frames, turns to that frame.
 * @param {HTMLElement} node
 */
export function showFrameOf(node) {
  const frame = node.closest(".frames > li");
  if (frame) waysToFrames.get(frame)?.();
}

/**
 * @param {HTMLElement} figure
 * @returns {Slide}
 */
export function startStepper(figure) {
  const frames = findAll(figure, ".frames > li");
  if (frames.length < 2) return {};
  const back = makeIconButton("back", "step-back", say("step-back"), () => step(-1));
  const forward = makeIconButton("forward", "primary step-forward", say("step-forward"), () => step(1));
  const count = make("span");
  // The frame's words are already on the screen; this copy is for the live region.
  const spoken = make("span", { class: "visually-hidden" });
  let current = 0;

  /** @param {number} frame */
  function show(frame) {
    current = frame;
    frames.forEach((item, n) => item.classList.toggle("current", n === frame));
    count.textContent = say("step-count", { number: frame + 1, count: frames.length });
    spoken.textContent = frames[frame].querySelector("p")?.textContent ?? "";
    setEnabled(back, frame > 0);
    setEnabled(forward, frame < frames.length - 1);
  }

  /** @param {number} by */
  function step(by) {
    if (!frames[current + by]) return false;
    show(current + by);
    return true;
  }

  const controls = make("div", { class: "step-controls" }, back, make("span", { role: "status" }, count, " ", spoken), forward);
  controls.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Home") show(0);
    else if (event.key === "End") show(frames.length - 1);
    else if (event.key === "ArrowLeft") step(-1);
    else if (event.key === "ArrowRight") step(1);
    else return;
    event.preventDefault();
  });
  frames.forEach((frame, n) => waysToFrames.set(frame, () => show(n)));
  show(0);
  frames[0].parentElement?.after(controls);
  figure.classList.add("live");
  return { conceal: () => show(0), step };
}
