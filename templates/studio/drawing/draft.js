// The puzzle being drawn. The page only records clicks: whether they make a puzzle is for the maker
// to say.

import { sidesOf } from "../state/recipe.js";
import { kindNamed } from "../state/setup.js";
import { state } from "../state/state.js";
import { entriesOf, entryName } from "../state/typed-sets.js";

/** What a click can set besides walls. */
export function draftSets() {
  return kindNamed(state.draft.kind)?.handSet;
}

/**
 * The marks that count for the present kind and size. The rest are kept, because typing "12" passes
 * through smaller boards, and trying another kind should cost nothing.
 */
export function draftMarks() {
  const [width, height] = sidesOf(state.draft.size).map(Number);

  /** @param {string} square */
  function fits(square) {
    const [column, row] = square.split(",").map(Number);
    return column <= width && row <= height;
  }

  const walls = state.draft.walls.filter(fits);
  const at = state.draft.at.filter(fits);
  if (draftSets() === "walls") return { walls, at: [] };
  return { walls, at: draftSets() === "square" ? at.slice(-1) : at };
}

/**
 * Size, piece and ending are spelt out, so that the sheet's settings cannot alter the puzzle.
 * @returns {PuzzleOrder}
 */
export function draftOrder() {
  const { kind, size, piece, misere } = state.draft;
  const { walls, at } = draftMarks();

  const order = { kind, size, piece, misere, walls: walls.join(" ") };
  return at.length ? { ...order, at: at.join(" ") } : order;
}

/**
 * Ending and game are spelt out, for the same reason.
 * @param {Kind} kind One that is typed, and not drawn.
 */
export function typedOrder(kind) {
  /** @type {PuzzleOrder} */
  const order = { kind: kind.name, misere: kind.misere && state.draft.misere };
  if (kind.game) order.game = "takeaway";

  for (const { key } of entriesOf(kind)) {
    const text = state.entries[entryName(kind, key)].trim();
    if (text) order[key] = text;
  }
  return order;
}

/** @param {string} square */
export function pressSquare(square) {
  const { draft } = state;
  const before = draftMarks();
  draft.walls = draft.walls.filter((other) => other !== square);
  draft.at = draft.at.filter((other) => other !== square);

  if (draft.tool === "wall" || draftSets() === "walls") {
    if (!before.walls.includes(square)) draft.walls.push(square);
    return;
  }

  if (draftSets() === "square") draft.at = [];
  if (!before.at.includes(square)) draft.at.push(square);
}
