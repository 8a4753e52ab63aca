// A line at the foot of the window that says what has just happened, and may offer to undo it.

import { box, button, element } from "./dom.js";
import { iconButton } from "./icons.js";
import { say } from "../state/setup.js";

/** In the page from the start, since screen readers ignore a live region that has just appeared. */
export const noticeBoard = element("div", { class: "studio-notices", role: "status" });

/** @typedef {{ message: string, undo: () => void, before: Offer | null }} Offer */

/**
 * The change that can be undone now. It leads to those whose notices it has covered.
 * @type {Offer | null}
 */
let latest = null;

export function dismissNotice() {
  const hadFocus = noticeBoard.contains(document.activeElement);
  latest = null;
  noticeBoard.replaceChildren();

  const tab = document.querySelector(".studio-tabs [aria-selected=true]");
  if (hadFocus && tab instanceof HTMLElement) tab.focus({ preventScroll: true });
}

/**
 * @param {string} className
 * @param {string} message
 * @param {Node[]} actions
 */
function post(className, message, ...actions) {
  const close = iconButton("close", say("close"), dismissNotice);
  noticeBoard.replaceChildren(box(className, element("p", {}, message), ...actions, close));
}

/** @param {Offer} offer */
function show(offer) {
  const control = button(say("undo"), () => {
    dismissNotice();
    offer.undo();

    // Undoing may have put up a notice of its own.
    if (!latest && offer.before) show(offer.before).focus({ preventScroll: true });
  });

  latest = offer;
  post("studio-notice", offer.message, control);
  return control;
}

/**
 * @param {string} message
 * @param {() => void} undo
 */
export function notify(message, undo) {
  show({ message, undo, before: latest });
}

/** @param {string} message */
export function warn(message) {
  latest = null;
  post("studio-notice studio-warning", message);
}
