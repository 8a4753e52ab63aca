// The playground's choice of game and board.

import { make, say, upTo } from "../base/dom.js";
import { makeKeptChoice } from "./controls.js";
import { movesFrom } from "./match.js";

const PLAYGROUND_SIDE = 8;
/** A board of one square has no move to play. */
const SHORTEST_SIDE = 2;

/**
 * The bottom-left part of a board, as a game of its own.
 * @param {Graph} game
 * @param {BoardView} view
 * @param {number} width
 * @param {number} height
 * @returns {Graph}
 */
function cropBoard(game, view, width, height) {
  const stride = view.columns.length;
  const cells = upTo(width * height).map((cell) => Math.floor(cell / width) * stride + (cell % width));
  const renumber = (/** @type {number} */ old) => Math.floor(old / stride) * width + (old % stride);
  const cropped = (/** @type {number[]} */ olds) => olds.filter((old) => old % stride < width && old < height * stride).map(renumber);
  // The far corner can be won in one move. The longest game that the first player can win is a better start.
  const interest = (/** @type {number} */ old) => (game.steps[old].length > 0 ? game.wins[old] * game.lengths[old] : -1);
  const start = cells.reduce((best, old) => (interest(old) >= interest(best) ? old : best));
  return {
    ...game,
    view: {
      ...view,
      columns: view.columns.slice(0, width),
      rows: view.rows.slice(0, height),
      walls: cropped(view.walls),
      missing: cropped(view.missing ?? []),
    },
    start: renumber(start),
    names: cells.map((old) => game.names[old]),
    steps: cells.map((old, cell) => movesFrom(game, old).map((to) => cell - renumber(to))),
    wins: cells.map((old) => game.wins[old]),
    lengths: cells.map((old) => game.lengths[old]),
  };
}

/**
 * The same game, from the nearest position that the first player can win. A start serves both endings, and may be
 * lost in one of them.
 * @param {Graph} game
 * @returns {Graph}
 */
function withWinningStart(game) {
  const start = upTo(game.start + 1).reverse().find((position) => game.wins[position] && game.steps[position].length > 0);
  return { ...game, start: start ?? game.start };
}

/**
 * Offers the lengths that a side can have, and selects the one wanted if it is among them.
 * @param {HTMLSelectElement} select
 * @param {number} longest
 * @param {unknown} wanted
 * @param {number} usual
 */
export function offerSides(select, longest, wanted, usual) {
  const shortest = Math.min(SHORTEST_SIDE, longest);
  const sides = upTo(longest + 1).slice(shortest);
  if (select.length !== sides.length) select.replaceChildren(...sides.map((side) => new Option(String(side))));

  const side = sides.find((length) => length === wanted) ?? Math.max(shortest, Math.min(usual, longest));
  select.value = String(side);
  return side;
}

/** @param {Graph[]} games */
export function makeGameChoice(games) {
  const title = makeKeptChoice(say("game"), "game", games.map((game, n) => [String(n), game.title]));
  const width = makeKeptChoice(say("width"), "width", []);
  const height = makeKeptChoice(say("height"), "height", []);
  /** @type {WeakMap<Graph, Record<string, number>>} */
  const origins = new WeakMap();

  function read() {
    return { game: title.select.selectedIndex, width: Number(width.select.value), height: Number(height.select.value) };
  }

  /** @param {Record<string, unknown>} settings Any that make no sense give way to the usual ones. */
  function write(settings) {
    title.select.selectedIndex = upTo(games.length).find((n) => n === settings.game) ?? 0;
    const { view } = games[title.select.selectedIndex];
    width.node.hidden = height.node.hidden = view.type !== "board";

    // A game without a board leaves the size as it was, for the next game that has one.
    const board = [view, ...games.map((game) => game.view)].find((other) => other.type === "board");
    if (!board) return;
    offerSides(width.select, board.columns.length, settings.width, PLAYGROUND_SIDE);
    offerSides(height.select, board.rows.length, settings.height, PLAYGROUND_SIDE);
  }

  return {
    node: make("div", { class: "game-choice" }, title.node, width.node, height.node),
    read,

    /** @param {Record<string, unknown>} settings */
    choose(settings) {
      write(settings);
      const chosen = read();
      const whole = games[chosen.game];
      const game = whole.view.type === "board" ? cropBoard(whole, whole.view, chosen.width, chosen.height) : withWinningStart(whole);
      origins.set(game, chosen);
      return game;
    },

    /** @param {Graph} game One that `choose` gave. */
    show(game) {
      write(origins.get(game) ?? {});
    },
  };
}
