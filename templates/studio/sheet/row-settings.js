// The settings that one puzzle or written question can have of its own.

/** @import { Choice } from "../state/choices.js" */
/** @import { Binding, Field } from "../form/field.js" */
/** @import { Entry } from "../state/typed-sets.js" */

import { ENDINGS, LEVELS, PIECES, STRIP_GAMES, YES_OR_NO, gameChoices, orUnset } from "../state/choices.js";
import { checkField, numberField, selectField, sizeField, textField } from "../form/controls.js";
import { pieceField, sizeBinding } from "../form/game-fields.js";
import { BOARD, gameOfRow } from "../state/games.js";
import { wordingField } from "../form/own-words.js";
import { isGenerated, isHandSet, isWritten } from "../state/recipe.js";
import { kindNamed, say, setup } from "../state/setup.js";
import { state, tell } from "../state/state.js";
import { amountsEntry, entriesOf } from "../state/typed-sets.js";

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
 * Only its row shows such an option, so the box is ticked if the sheet has it.
 * @param {keyof DrawOptions} key
 * @param {string} label
 * @param {boolean} applies
 * @returns {Setting}
 */
function drawOption(key, label, applies) {
  return [key, applies, (to) => checkField(label, { ...to, get: () => to.get() ?? state.recipe[key] })];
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
 * @param {Entry} entry
 * @param {boolean} applies
 * @returns {Setting}
 */
function typed({ key, label, help, isOptional }, applies) {
  return [key, applies, (to) => textField(label, to, { help, keepsEmpty: !isOptional })];
}

/**
 * What makes it this very puzzle, if it is set by hand.
 * @param {PuzzleOrder} order
 * @returns {Setting[]}
 */
function positionSettings(order) {
  const kind = kindNamed(order.kind);
  const game = gameOfRow(order, kind);

  if (kind && game && !isHandSet(order)) {
    // A strip that is given its amounts is set by hand.
    return [typed(amountsEntry(game), game.takesMoves && !kind.typedSet)];
  }
  if (kind && (game || kind.typedSet)) return entriesOf(kind, game).map((entry) => typed(entry, isHandSet(order)));

  return [
    ["walls", isHandSet(order), squares(say("walls"))],
    ["at", isHandSet(order) && kind?.handSet !== "walls", squares(say("at"))],
  ];
}

/**
 * @param {PuzzleOrder} order
 * @param {Kind | undefined} kind
 * @returns {Setting[]}
 */
function gameSetting(order, kind) {
  /** @type {Choice[]} */
  const usual = kind?.game ? STRIP_GAMES : [[BOARD, say("game-board")]];
  if (isGenerated(order)) {
    const others = gameChoices(setup.games.filter(({ kinds }) => kinds.includes(order.kind ?? "")));
    return [["game", others.length > 0, inherited(say("game"), [...usual, ...others])]];
  }

  // A position that is set by hand would mean nothing in another game, but any strip has a start.
  if (kind?.game && !gameOfRow(order, kind)) return [["game", true, inherited(say("strip-game"), usual)]];
  return [];
}

/**
 * @param {PuzzleOrder} order
 * @returns {Setting[]}
 */
function puzzleSettings(order) {
  const kind = kindNamed(order.kind);
  const hasBoard = (kind?.sized ?? isHandSet(order)) && !gameOfRow(order, kind);
  const hasFixedRules = Boolean(kind?.sides);

  return [
    ...gameSetting(order, kind),
    ...positionSettings(order),
    ["size", hasBoard, () => sizeField(sizeBinding(() => order, () => tell("sheet")))],
    ["level", isGenerated(order), inherited(say("level"), LEVELS)],
    ["piece", hasBoard && !hasFixedRules, () => pieceField(() => order, orUnset(say("as-sheet"), PIECES))],
    ["misere", order.code === undefined && !hasFixedRules, inherited(say("ending"), ENDINGS)],
    ["wall-count", hasBoard && isGenerated(order) && !hasFixedRules, (to) => numberField(say("wall-count"), to, 0)],
    drawOption("decoy", say("decoy"), isGenerated(order) && order.kind === "win-in"),
    drawOption("winnable", say("winnable"), isGenerated(order) && order.kind === "sprouts"),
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
