// The settings that one puzzle or written question can have of its own.

/** @import { Choice } from "../state/choices.js" */
/** @import { Binding, Field } from "../form/field.js" */

import { ENDINGS, GAMES, LEVELS, PIECES, YES_OR_NO, orUnset } from "../state/choices.js";
import { numberField, selectField, sizeField, textField } from "../form/controls.js";
import { wordingField } from "../form/own-words.js";
import { isGenerated, isHandSet, isWritten } from "../state/recipe.js";
import { kindNamed, say } from "../state/setup.js";
import { entriesOf } from "../state/typed-sets.js";

/** @typedef {(binding: Binding) => Field} Build */
/** @typedef {[key: keyof PuzzleOrder, applies: boolean, build: Build]} Setting */

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @returns {Build}
 */
function inherited(label, choices) {
  return (to) => selectField(label, to, orUnset(say("as-sheet"), choices));
}

/**
 * Without its key, a puzzle that was set by hand would silently become a generated one.
 * @param {string} label
 * @returns {Build}
 */
function squares(label) {
  return (to) => textField(label, to, { help: say("squares-help"), keepsEmpty: true });
}

/**
 * What makes it this very puzzle, if it is set by hand.
 * @param {PuzzleOrder} order
 * @returns {Setting[]}
 */
function positionSettings(order) {
  const kind = kindNamed(order.kind);
  if (kind?.typedSet) {
    return entriesOf(kind).map(({ key, label, help, isOptional }) => {
      const options = { help, keepsEmpty: !isOptional };
      return [key, isHandSet(order), (to) => textField(label, to, options)];
    });
  }

  return [
    ["walls", isHandSet(order), squares(say("walls"))],
    ["at", isHandSet(order) && kind?.handSet !== "walls", squares(say("at"))],
  ];
}

/**
 * @param {PuzzleOrder} order
 * @returns {Setting[]}
 */
function puzzleSettings(order) {
  const kind = kindNamed(order.kind);
  const hasBoard = kind?.sized ?? isHandSet(order);

  return [
    ...positionSettings(order),
    ["size", hasBoard, (to) => sizeField(to)],
    ["level", isGenerated(order), inherited(say("level"), LEVELS)],
    ["piece", hasBoard, inherited(say("piece"), PIECES)],
    ["misere", order.code === undefined, inherited(say("ending"), ENDINGS)],
    ["wall-count", hasBoard && isGenerated(order), (to) => numberField(say("wall-count"), to, 0)],
    ["game", kind?.game ?? false, inherited(say("game"), GAMES)],
    ["instruction", true, (to) => wordingField(say("task-wording-row"), to, { unset: say("as-sheet") })],
    ["explain", true, inherited(say("explain"), YES_OR_NO)],
  ];
}

/**
 * The settings that mean something to this row, and any others that it has been given.
 * @param {PuzzleOrder} order
 */
export function settingsOf(order) {
  /** @type {Setting[]} */
  const settings = [
    ...(isWritten(order) ? [] : puzzleSettings(order)),
    ["lines", true, (to) => numberField(say("lines"), to, 0)],
    ["marks", true, (to) => numberField(say("marks"), to, 0)],
  ];
  return settings.filter(([key, applies]) => applies || key in order);
}
