// A gesture that starts on the piece moves her, as on a real board. Her own square is never an answer.

/** @import { Attempt } from "./work.js" */
/** @import { Stroke } from "./strokes.js" */

import { NONE, withItem } from "./work.js";

/**
 * Marks her way if the question asks what she can reach, and otherwise where she is put down.
 * @param {Attempt} attempt
 * @param {number} place Which part of the answer the ink belongs to.
 * @param {PieceToMove} piece
 * @param {Stroke} stroke
 * @returns {Attempt}
 */
export function withPieceMoved(attempt, place, { cell, asks }, { line, end }) {
  const isElsewhere = (/** @type {number} */ other) => other !== cell;
  const marks = (asks === "reach" ? line : end === null ? [] : [end]).filter(isElsewhere);
  const earlier = attempt.chosen[place].filter(isElsewhere);
  const staying = marks.length === 0 ? earlier : earlier.filter((other) => asks !== "move" && other !== NONE);

  const chosen = [...new Set([...staying, ...marks])].sort((a, b) => a - b);
  return { ...attempt, chosen: withItem(attempt.chosen, place, chosen) };
}
