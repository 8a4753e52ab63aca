// The controls round a game.

/** @import { Match, Opponent } from "./match.js" */

import { findAll, make, makeButton, makeChoice, say } from "../base/dom.js";
import { keepInFrame } from "../boards/scene.js";
import { sayOfPlayer } from "./commentary.js";
import { OPPONENTS } from "./match.js";

/** A second tap this soon, in milliseconds, and this near, in pixels, belongs to the first. */
const DOUBLE_TAP = { time: 500, distance: 30 };
/** The smallest target that WCAG accepts, in pixels. */
const FINGER_SIDE = 24;

/**
 * A button that makes way for others when it is pressed. The second half of a double tap must not press those.
 * @param {string} className
 * @param {() => void} action
 * @param {string} label
 */
export function makeShiftingButton(className, action, label) {
  const button = makeButton(className, action, label);

  button.addEventListener("click", (first) => {
    /** @param {MouseEvent} second */
    function ignore(second) {
      const isKey = first.detail === 0 || second.detail === 0;
      if (isKey || Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) > DOUBLE_TAP.distance) return;
      second.preventDefault();
      second.stopPropagation();
    }

    addEventListener("click", ignore, { capture: true, once: true });
    setTimeout(() => removeEventListener("click", ignore, { capture: true }), DOUBLE_TAP.time);
  });
  return button;
}

/**
 * A drop-down list whose value is kept by a script. After a reload, the browser must not put back its own.
 * @param {string} label
 * @param {string} name
 * @param {[string, string][]} options
 */
export function makeKeptChoice(label, name, options) {
  const choice = makeChoice(label, name, options);
  choice.select.autocomplete = "off";
  return choice;
}

/**
 * @param {(opponent: Opponent) => void} opponentChanged
 * @param {(first: number) => void} firstChanged
 */
export function makePlayerSettings(opponentChanged, firstChanged) {
  const opponent = makeKeptChoice(say("opponent"), "opponent", OPPONENTS.map((kind) => [kind, say(`opponent-${kind}`)]));
  const first = makeKeptChoice(say("first"), "first", [["0", ""], ["1", ""]]);
  opponent.select.addEventListener("change", () => opponentChanged(OPPONENTS[opponent.select.selectedIndex]));
  first.select.addEventListener("change", () => firstChanged(first.select.selectedIndex));

  return {
    nodes: [opponent.node, first.node],
    /** @param {Match} match */
    show(match) {
      opponent.select.value = match.opponent;
      first.select.selectedIndex = match.first;
      [...first.select.options].forEach((option, player) => (option.text = sayOfPlayer(match, "name", player)));
    },
  };
}

/**
 * A board always opens whole. Where that leaves its squares too small for a finger, this offers to enlarge them.
 * @param {HTMLElement} stage
 */
export function makeZoom(stage) {
  const button = makeButton("quiet", () => setZoomed(!stage.classList.contains("zoomed")));
  const cue = make("span", {}, say("zoom-cue"));
  const node = make("p", { class: "zoom" }, cue, button);

  /** @param {boolean} zoomed */
  function setZoomed(zoomed) {
    stage.classList.toggle("zoomed", zoomed);
    button.textContent = say(zoomed ? "zoom-out" : "zoom-in");
    cue.hidden = !zoomed;
    findAll(stage, ".here").forEach(keepInFrame);
  }

  return {
    node,
    reset() {
      setZoomed(false);
      node.hidden = true;
    },
    /** @param {number} side */
    resized(side) {
      node.hidden = side >= FINGER_SIDE && !stage.classList.contains("zoomed");
    },
  };
}
