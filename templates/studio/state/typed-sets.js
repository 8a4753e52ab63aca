// What is typed to set a puzzle that has no board: heaps, amounts to take, or a sum of games.

import { say, setup } from "./setup.js";

/**
 * @typedef {object} Entry
 * @property {"at" | "moves"} key
 * @property {string} label
 * @property {string} help
 * @property {boolean} [isOptional]
 */

/**
 * What the fields hold at first, by kind.
 * @type {Record<string, { at?: string, moves?: string }>}
 */
const EXAMPLES = {
  nim: { at: "3 5 7" },
  far: { at: "30 41" },
  strip: { moves: "1, 2, 3", at: "21" },
  "guess-rule": { moves: "1, 3, 4" },
  sum: { at: "queen 4,3 + nim 3 + takeaway 7 moves 1,2" },
};

/**
 * @param {Kind} kind
 * @returns {Entry[]}
 */
export function entriesOf(kind) {
  const { at = "", moves = "" } = EXAMPLES[kind.name] ?? {};
  const movesHelp = say("moves-help", { example: moves });

  switch (kind.typedSet) {
    case "heaps":
      return [{ key: "at", label: say("heaps"), help: say("heaps-help", { example: at }) }];
    case "strip":
      return [
        { key: "moves", label: say("moves"), help: movesHelp },
        { key: "at", label: say("strip-start"), help: say("strip-start-help"), isOptional: true },
      ];
    case "amounts":
      return [{ key: "moves", label: say("secret-moves"), help: movesHelp }];
    case "games":
      return [{ key: "at", label: say("games"), help: say("games-help", { example: at }) }];
    default:
      return [];
  }
}

/**
 * Each kind has entries of its own, so that trying another costs nothing.
 * @param {Kind} kind
 * @param {Entry["key"]} key
 */
export function entryName(kind, key) {
  return `${kind.name}.${key}`;
}

export function exampleEntries() {
  /** @type {Record<string, string>} */
  const entries = {};
  for (const kind of setup.kinds) {
    for (const { key } of entriesOf(kind)) {
      entries[entryName(kind, key)] = EXAMPLES[kind.name]?.[key] ?? "";
    }
  }
  return entries;
}
