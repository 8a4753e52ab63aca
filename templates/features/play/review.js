// After a game: each move judged, and the one where the game turned.

/** @import { Badge } from "../boards/badges.js" */
/** @import { Scene } from "../boards/scene.js" */
/** @import { Remark } from "./commentary.js" */
/** @import { Match } from "./match.js" */

import { make, makeButton, say, upTo } from "../base/dom.js";
import { makeBadge } from "../boards/badges.js";
import { nameOfMark } from "../boards/scene.js";
import { nameOfPosition, sayOfPlayer } from "./commentary.js";
import { makeShiftingButton } from "./controls.js";
import { bestMoves } from "./match.js";

/**
 * @param {Match} match
 * @param {number} move
 * @returns {Remark}
 */
function judgeMove(match, move) {
  const { game, path } = match;
  const [from, to] = [path[move], path[move + 1]];
  const values = { from: nameOfPosition(game, from), to: nameOfPosition(game, to) };
  if (!game.wins[from]) return { words: say("review-forced", values), marks: new Map([[to, "forced"]]) };
  if (!game.wins[to]) return { words: say("review-good", values), marks: new Map([[to, "winning"]]) };

  const [better] = bestMoves(game, from);
  const [reply] = bestMoves(game, to);
  const words = reply === undefined
    ? say("review-slip-last", { ...values, better: nameOfPosition(game, better) })
    : say("review-slip", { ...values, better: nameOfPosition(game, better), reply: nameOfPosition(game, reply) });
  return { words, marks: new Map([[to, "slip"], [better, "winning"]]) };
}

/**
 * @param {Match} match
 * @param {number} move
 * @param {() => void} select
 */
function makeMoveButton(match, move, select) {
  const player = make("small", {}, `${move + 1}. ${sayOfPlayer(match, "name", match.playerOf(move))}`);
  const position = make("span", {}, match.game.names[match.path[move + 1]]);
  if (match.isSlip(move)) {
    position.append(makeBadge("slip"), make("span", { class: "visually-hidden" }, ` ${nameOfMark("slip")}`));
  }
  return makeButton("", select, player, " ", position);
}

/**
 * @param {Match} match A finished one.
 * @param {(scene: Scene) => void} show
 * @param {(move: number) => void} replayFrom
 */
export function makeReview(match, show, replayFrom) {
  const { game, path } = match;
  const moves = upTo(match.played);
  // Earlier slips were handed back; only the last one settled the game.
  const turningPoint = moves.filter((move) => match.isSlip(move)).pop();
  const summary = turningPoint === undefined
    ? say(game.wins[path[0]] ? "review-clean-first" : "review-clean-second")
    : say("review-turned", { number: turningPoint + 1 });
  let current = turningPoint ?? 0;

  const buttons = moves.map((move) => makeMoveButton(match, move, () => select(move)));
  const list = make("ol", {}, ...buttons.map((button) => make("li", {}, button)));
  const verdict = make("p", { class: "review-verdict", role: "status" });
  const legend = make("p", { class: "mark-legend" });
  const replay = makeShiftingButton("replay", () => replayFrom(current), say("review-replay"));
  const node = make("div", { class: "review", role: "group", tabindex: "-1", "aria-label": say("review") });
  node.append(make("p", {}, make("b", {}, summary)), list, verdict, legend, replay);

  /** @param {number} move */
  function select(move) {
    current = move;
    buttons.forEach((button, n) => button.setAttribute("aria-pressed", String(n === move)));

    const { words, marks } = judgeMove(match, move);
    const badges = /** @type {Badge[]} */ ([...marks.values()]);
    verdict.textContent = words;
    legend.replaceChildren(...badges.map((badge) => make("span", {}, makeBadge(badge), nameOfMark(badge))));
    show({ path: path.slice(0, move + 1), next: path[move + 1], lit: new Set(), marks });
  }

  /** Scrolls the list, and not the page, to the move that is shown. */
  function centreList() {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = buttons[current];
    list.scrollTo(offsetLeft - (list.clientWidth - offsetWidth) / 2, offsetTop - (list.clientHeight - offsetHeight) / 2);
  }

  select(current);
  return {
    node,
    centreList,
    /** @param {number} by */
    step(by) {
      if (!buttons[current + by]) return false;
      select(current + by);
      centreList();
      return true;
    },
  };
}
