// The puzzles that the settings at the top of the page do not reach, and a way to bring them in.

import { box, button, element, fill, helpText } from "../page/dom.js";
import { editPuzzles } from "../form/edits.js";
import { writeKeys } from "../form/field.js";
import { gameOfRow, refuses, sheetGame } from "../state/games.js";
import { notify } from "../page/notices.js";
import { PIECE_KEYS } from "../state/pieces.js";
import { isGenerated } from "../state/recipe.js";
import { kindNamed, say } from "../state/setup.js";
import { boardSides } from "../state/shapes.js";
import { standIns } from "../state/stand-ins.js";
import { keepPainted, state } from "../state/state.js";

/**
 * @param {PuzzleOrder} order
 * @returns {(keyof PuzzleOrder)[]}
 */
function ownKeys(order) {
  /** @type {(keyof PuzzleOrder)[]} */
  const keys = ["size", "shape", "level", ...PIECE_KEYS];

  const kind = kindNamed(order.kind);
  const playsAnother = "game" in order && gameOfRow(order, kind) !== sheetGame();
  if (playsAnother && !refuses(sheetGame(), kind)) keys.push("game", "moves");
  return keys.filter((key) => key in order);
}

function exceptions() {
  const generated = (state.recipe.puzzles ?? []).filter(isGenerated);
  return generated.filter((order) => ownKeys(order).length > 0);
}

function clearExceptions() {
  const cleared = exceptions().map((order) => {
    return { order, own: Object.fromEntries(ownKeys(order).map((key) => [key, order[key]])) };
  });

  editPuzzles(() => {
    for (const { order } of cleared) {
      for (const key of ownKeys(order)) delete order[key];
    }
  });
  notify(say("exceptions-cleared"), () => {
    editPuzzles(() => cleared.forEach(({ order, own }) => writeKeys(order, own)));
  });
}

/**
 * Nothing for a row that can follow the sheet.
 * @param {PuzzleOrder} order
 */
function standInWords(order) {
  const kind = kindNamed(order.kind);
  const keys = standIns(order, state.recipe);
  if (!kind?.sides || Object.keys(keys).length === 0) return "";

  const [least, most] = kind.sides;
  const size = boardSides({ ...state.recipe, ...order, ...keys }).join("×");
  return say("stand-in", { kind: kind.title, least, most, size });
}

export function standInNote() {
  const root = helpText();

  keepPainted(["sheet"], () => {
    const words = (state.recipe.puzzles ?? []).map(standInWords).find(Boolean);
    root.hidden = !words;
    fill(root, words ?? "");
  });
  return root;
}

export function exceptionsNote() {
  const clear = button(say("exceptions-clear"), clearExceptions);
  const root = box("studio-aside", element("p", {}, say("exceptions")), clear);

  keepPainted(["sheet"], () => (root.hidden = exceptions().length === 0));
  return root;
}
