// Makes a double-click or a double-tap act once. The whole page is watched, and not each control,
// because the first click often brings something else under the pointer, such as the next row.

/** Tick boxes, folds and the rest of the site keep the behaviour that they have everywhere else. */
const CONTROLS = ":is(.studio-tabs, .studio-desk, .studio-notices) button, .studio-grid td";

/** Clicks further apart than this are meant one by one. In milliseconds. */
const DOUBLE_CLICK_TIME = 500;

/**
 * The last click that acted on a control, and where the control then was.
 * @type {{ control: Element, area: DOMRect, time: number } | null}
 */
let last = null;

let isTouch = false;

/**
 * For a button that is made to be pressed in quick runs, so that every press counts.
 * @param {HTMLElement} control
 */
export function allowQuickPresses(control) {
  control.dataset.quick = "";
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {MouseEvent} event */
function isEcho(event) {
  // `detail` counts the clicks of a run, and is 0 for a key.
  const { detail, clientX: x, clientY: y, timeStamp } = event;
  if (!last || detail === 0) return false;

  const { control, area, time } = last;
  if (x < area.left || x > area.right || y < area.top || y > area.bottom) return false;
  if (control === controlOf(event) && control.hasAttribute("data-quick")) return false;

  // Not every browser counts taps. A mouse's count follows its owner's setting, however slow.
  const isSoon = timeStamp - time < DOUBLE_CLICK_TIME;
  if (isTouch) return isSoon;
  return detail === 2 || (detail > 2 && isSoon);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function onPointerDown({ pointerType }) {
  isTouch = pointerType !== "mouse";
}

/**
 * This is what would move the focus, select a word or open a menu.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  if (isEcho(event)) swallow(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (isEcho(event)) return swallow(event);
  // A control may click on something itself, as for a download, between the two clicks.
  if (event.detail === 0) return;

  const control = controlOf(event);
  last = control && { control, area: control.getBoundingClientRect(), time: event.timeStamp };
}

/**
 * Enter presses a button again and again for as long as it is held.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
  const actsOnce = controlOf(event)?.hasAttribute("data-quick") === false;
  if (event.key === "Enter" && event.repeat && actsOnce) swallow(event);
}

export function ignoreDoubleClicks() {
  const early = { capture: true };
  document.addEventListener("pointerdown", onPointerDown, early);
  document.addEventListener("mousedown", onMouseDown, early);
  document.addEventListener("click", onClick, early);
  document.addEventListener("keydown", onKeyDown, early);
}
