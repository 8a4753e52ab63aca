// A kind with `sides` needs the plain queen on a square board. Where the sheet has something else, its rows are given
// settings that stand in for the sheet's. The form never holds them, so a row follows the sheet again as soon as it can.

import { PIECE_KEYS, USUAL_PIECE, artOf } from "./pieces.js";
import { isGenerated } from "./recipe.js";
import { kindNamed } from "./setup.js";
import { boardSides, sizeOf } from "./shapes.js";

/** It has enough puzzles for a class at each level, and they are quick to find. */
const STAND_IN_SIZE = "7x7";

/**
 * What a row must not take from its sheet. Its own settings are left for the maker to judge.
 * @param {PuzzleOrder} order
 * @param {Recipe} recipe
 * @returns {PuzzleOrder}
 */
export function standIns(order, recipe) {
  const sides = kindNamed(order.kind)?.sides;
  if (!sides || !isGenerated(order)) return {};

  const [width, height] = boardSides(recipe);
  const isSuitable = width === height && width >= sides[0] && width <= sides[1];
  const hasOwnBoard = order.size !== undefined || order.shape !== undefined;
  const hasOwnPiece = PIECE_KEYS.some((key) => order[key] !== undefined);

  /** @type {PuzzleOrder} */
  const keys = {};
  if (!hasOwnBoard && !isSuitable) keys.size = STAND_IN_SIZE;
  // A row with a size of its own has no shape from the sheet.
  if (!hasOwnBoard && isSuitable && recipe.shape !== undefined) keys.size = sizeOf(recipe);
  if (!hasOwnPiece && artOf(recipe) !== USUAL_PIECE) keys.piece = USUAL_PIECE;
  if (order.misere === undefined && recipe.misere) keys.misere = false;
  return keys;
}

/**
 * @param {Recipe} recipe
 * @returns {Recipe}
 */
export function withStandIns(recipe) {
  if (!recipe.puzzles) return recipe;
  return { ...recipe, puzzles: recipe.puzzles.map((order) => ({ ...order, ...standIns(order, recipe) })) };
}
