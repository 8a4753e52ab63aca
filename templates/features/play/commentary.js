// What is said about a game: its moves, and hints.

/** @import { PlaceMark } from "../boards/scene.js" */
/** @import { Match } from "./match.js" */

import { say } from "../base/dom.js";
import { bestMoves, movesFrom } from "./match.js";

/**
 * @typedef {object} Remark Words, and the marks that go with them.
 * @property {string} words
 * @property {Map<number, PlaceMark>} marks
 */

export const HINT_LEVELS = 3;
/** The first hints, which name no move. */
export const GENTLE_HINTS = 2;

/**
 * A position's name for a sentence, where it must not be split between two lines.
 * @param {Graph} game
 * @param {number} position
 */
export function nameOfPosition(game, position) {
  return game.names[position].replace(/ /g, "\u00a0");
}

/**
 * A piece moves *to a square*, whereas a player *leaves* a heap: such messages come in two forms.
 * @param {Graph} game
 */
function wording(game) {
  return game.view.type === "board" ? "square" : "heap";
}

/**
 * Which form of a message speaks of a player: "you" takes other verbs than "the computer".
 * @param {Match} match
 * @param {number} player
 */
function role(match, player) {
  if (match.opponent === "friend") return "player";
  return player === 0 ? "you" : "computer";
}

/**
 * @param {Match} match
 * @param {string} id
 * @param {number} player
 * @param {Record<string, string>} [values]
 */
export function sayOfPlayer(match, id, player, values = {}) {
  return say(`${id}-${role(match, player)}`, { number: player + 1, ...values });
}

/**
 * Whose turn it is, or who has won.
 * @param {Match} match
 */
export function describeTurn(match) {
  return match.isOver ? sayOfPlayer(match, "won", match.winner) : sayOfPlayer(match, "turn", match.playerOf(match.played));
}

/**
 * The last move or, before the first, how to make one.
 * @param {Match} match
 */
export function describeLastMove(match) {
  const position = nameOfPosition(match.game, match.position);
  if (match.played > 0) {
    return sayOfPlayer(match, `moved-${wording(match.game)}`, match.playerOf(match.played - 1), { position });
  }
  return match.isOver || match.isComputers(0) ? "" : say(`begin-${match.game.view.type}`, { position });
}

/**
 * First a way to think, then fewer moves to think about, and only then the move.
 * @param {Graph} game
 * @param {number} position
 * @param {number} level From 1 to `HINT_LEVELS`.
 * @returns {Remark}
 */
export function hintAt(game, position, level) {
  /** @type {Remark["marks"]} */
  const marks = new Map();
  if (level === 1) return { words: say("hint-think"), marks };

  const best = bestMoves(game, position)[0];
  const values = { position: nameOfPosition(game, best) };
  const poor = movesFrom(game, position).filter((to) => game.wins[to]);
  if (!game.wins[position]) {
    for (const to of poor) marks.set(to, "ring");
    return { words: level === 2 ? say("hint-lost") : say(`hint-delay-${wording(game)}`, values), marks };
  }
  if (level === 2) {
    // Only half of them, or the move left over would be the answer.
    for (const to of poor.filter((_, n) => n % 2 === 1)) marks.set(to, "ring");
    return { words: say(marks.size > 0 ? "hint-narrow" : "hint-exists"), marks };
  }
  return { words: say(`hint-move-${wording(game)}`, values), marks: marks.set(best, "cross") };
}
