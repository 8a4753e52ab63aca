// The badges that a review puts on a board.

import { make, makeSvg } from "../base/dom.js";

/** @typedef {keyof typeof BADGES} Badge */

/**
 * Marks that judge a move. A cross or a ring judges a position, and a newcomer would read a green ring on a mistake
 * as praise.
 */
export const BADGES = {
  winning: { words: "badge-winning", sign: "M20 11.5l2.5 5.6 6.1.6-4.6 4.1 1.3 6-5.3-3.1-5.3 3.1 1.3-6-4.6-4.1 6.1-.6z" },
  slip: { words: "review-slip-tag", sign: "M15.5 16.5a4.5 4.5 0 1 1 6.8 3.9c-1.5.8-2.3 1.4-2.3 2.9M20 28v.1" },
  forced: { words: "badge-forced", sign: "M14.5 20h11" },
};

/** @param {Badge} badge */
export function makeBadge(badge) {
  const disc = makeSvg("circle", { cx: "20", cy: "20", r: "14" });
  const picture = makeSvg("svg", { viewBox: "0 0 40 40" }, disc, makeSvg("path", { d: BADGES[badge].sign }));
  return make("span", { class: `art badge-${badge}`, "aria-hidden": "true" }, picture);
}
