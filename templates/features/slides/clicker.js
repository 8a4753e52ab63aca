// The keys of a slide show, which are those that a presenter's clicker sends.

import { DIRECTIONS, movesCaret } from "../base/grid.js";

/** @type {Record<string, number | undefined>} */
const TURNING_KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

/**
 * @typedef {object} Show
 * @property {() => boolean} isOpen
 * @property {() => boolean} wake Ends a blank screen; false if it was not blank.
 * @property {(by: number) => void} advance
 * @property {Record<string, (() => void) | undefined>} commands By key, with letters as capitals.
 */

/**
 * @param {HTMLElement} projector
 * @param {Show} show
 */
export function listenToClicker(projector, show) {
  // A board takes the arrows only from someone who came to it by Tab. After a click on it, they still turn slides.
  let cameByTab = false;
  document.addEventListener("pointerdown", () => (cameByTab = false), true);

  /**
   * Whether the control that has the focus has a better claim to a key.
   * @param {HTMLElement} control
   * @param {string} key
   */
  function needs(control, key) {
    const direction = DIRECTIONS[key];
    if (direction && cameByTab && control.closest(".slide :is([role=grid], input, select, .scroll)")) return true;
    if (direction) return control.matches("[type=text]") && movesCaret(control, direction[0]);
    if (key === " ") return control.matches("button, input, select, summary");
    return key.length === 1 && control.matches("[type=text]:not([inputmode=numeric])");
  }

  /** @param {KeyboardEvent} event */
  function commandFor({ key, shiftKey }) {
    const by = key === " " ? (shiftKey ? -1 : 1) : TURNING_KEYS[key];
    if (by) return () => show.advance(by);
    return show.commands[key.length === 1 ? key.toUpperCase() : key];
  }

  // In the capturing phase, so that no block can swallow a key first.
  document.addEventListener("keydown", (event) => {
    const control = event.target;
    if (!show.isOpen() || event.altKey || event.ctrlKey || event.metaKey || !(control instanceof HTMLElement)) return;
    // The search can lie over the slides.
    if (!projector.contains(control) && control !== document.body) return;
    if (event.key === "Tab") cameByTab = true;

    const command = commandFor(event);
    if (!command || needs(control, event.key)) return;

    event.preventDefault();
    event.stopPropagation();
    if (!show.wake()) command();
  }, true);
}
