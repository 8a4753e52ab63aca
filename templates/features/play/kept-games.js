// Games in progress, as they are kept.

import { PAGE, keep, kept } from "../base/kept.js";
import { Match, OPPONENTS, movesFrom } from "./match.js";

/** @type {Map<string, number>} How many blocks on this page have asked for each name. */
const gameNames = new Map();

/**
 * The name under which a block is kept. It comes from the games and not from their words or their place on the page,
 * so that a translation finds it, and a block whose game the author has changed starts afresh.
 * @param {string} kind
 * @param {Graph[]} games
 */
export function keptGameName(kind, games) {
  let hash = 0;
  for (const { start, lengths } of games) {
    for (const number of [start, ...lengths]) hash = (Math.imul(hash, 31) + number + 1) >>> 0;
  }

  const name = `${kind}:${PAGE}:${hash.toString(36)}`;
  const count = (gameNames.get(name) ?? 0) + 1;
  gameNames.set(name, count);
  return `${name}:${count}`;
}

/**
 * @param {string} name
 * @returns {Record<string, unknown>} Its fields, which are still to be checked.
 */
export function keptFields(name) {
  const data = kept(name);
  return typeof data === "object" ? { ...data } : {};
}

/**
 * A block's kept fields, which the same block in another tab can change.
 * @param {string} name
 */
export function makeGameRecord(name) {
  const stored = () => JSON.stringify(keptFields(name));
  let lastSeen = stored();

  return {
    isOutdated: () => stored() !== lastSeen,
    read() {
      lastSeen = stored();
      return keptFields(name);
    },
    /** @param {Record<string, unknown>} fields */
    write(fields) {
      keep(name, fields);
      lastSeen = stored();
    },
  };
}

/**
 * Whether these are the positions of a game that could have been played.
 * @param {Graph} game
 * @param {unknown} path
 * @returns {path is number[]}
 */
function isPathIn(game, path) {
  if (!Array.isArray(path) || !path.every(Number.isInteger) || !(game.steps[path[0]]?.length > 0)) return false;
  return path.slice(1).every((to, move) => movesFrom(game, path[move]).includes(to));
}

/** @param {Match} match */
export function matchToKeep({ opponent, first, path }) {
  return { opponent, first, path: [...path] };
}

/**
 * The match that was kept, or a new one.
 * @param {Graph} game
 * @param {Record<string, unknown>} fields
 */
export function keptMatch(game, fields) {
  const opponent = OPPONENTS.find((kind) => kind === fields.opponent) ?? OPPONENTS[0];
  const match = new Match(game, game.start, opponent, fields.first === 1 ? 1 : 0);
  if (isPathIn(game, fields.path)) match.path = [...fields.path];
  return match;
}

/**
 * The Back button can bring back a page as it was before its work was changed, or forgotten, on another.
 * @param {() => void} restore
 */
export function restoreOnReturn(restore) {
  addEventListener("pageshow", (event) => {
    if (event.persisted) restore();
  });
}
