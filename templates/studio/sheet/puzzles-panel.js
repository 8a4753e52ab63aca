// The first screen: the game, the board, the level and the puzzles, with the finer points folded away.

import { ENDINGS, LEVELS, PIECES, STRIP_GAMES, orUnset } from "../state/choices.js";
import { numberField, selectField, sizeField, switchField } from "../form/controls.js";
import { box, button, element, fold } from "../page/dom.js";
import { exceptionsNote, standInNote } from "./exceptions.js";
import { bind } from "../form/field.js";
import { recipeField, sheetField } from "../form/form.js";
import { gallery } from "./gallery.js";
import { gameBar, ownGameNote } from "./game-bar.js";
import { pieceField, sizeBinding } from "../form/game-fields.js";
import { sheetGame } from "../state/games.js";
import { icon } from "../page/icons.js";
import { USUAL_PIECE } from "../state/pieces.js";
import { USUAL_SIZE } from "../state/recipe.js";
import { retakeFold } from "./retake.js";
import { addQuestion, rowList } from "./rows.js";
import { say } from "../state/setup.js";
import { keepPainted, state, tell, watch } from "../state/state.js";
import { openTab } from "../page/tabs.js";

const NEAREST_TARGET = 5;

/**
 * Hides a field while the sheet's game has no use for it, unless it has something to say.
 * @param {(game: Game | undefined) => boolean} hasUse
 * @param {HTMLElement} root
 */
function onlyFor(hasUse, root) {
  keepPainted(["sheet", "verdicts"], () => {
    root.hidden = !hasUse(sheetGame()) && !root.querySelector("[aria-invalid]");
  });
  return root;
}

/** @param {HTMLElement} root */
function forBoardOnly(root) {
  return onlyFor((game) => game === undefined, root);
}

function ownWork() {
  const write = button(say("add-question"), addQuestion);
  const set = button(say("add-own-puzzle"), () => openTab("draw"));
  for (const control of [write, set]) control.prepend(icon("plus"));
  return box("studio-line", write, set);
}

/** It shares its key with the choice of game. */
function stripGame() {
  const binding = bind(() => state.recipe, "game", () => tell("sheet"));
  const field = selectField(say("strip-game"), binding, orUnset(say("automatic"), STRIP_GAMES));
  watch(["recipe"], field.refresh);
  return field.root;
}

function rulesFold() {
  // No ending is not "the last move wins": subtract-a-square is taught the other way round.
  const endings = orUnset(say("ending-usual"), ENDINGS);

  return fold(
    say("rules"),
    box(
      "studio-pairs",
      forBoardOnly(sheetField("piece", pieceField(() => state.recipe, PIECES, USUAL_PIECE))),
      recipeField("misere", (to) => selectField(say("ending"), to, endings)),
      forBoardOnly(recipeField("wall-count", (to) => numberField(say("wall-count"), to, 0))),
      forBoardOnly(stripGame()),
      recipeField("count", (to) => numberField(say("usual-count"), to, 1)),
    ),
  );
}

export function puzzlesPanel() {
  const size = sizeField(sizeBinding(() => state.recipe, () => tell("sheet")), USUAL_SIZE);
  const target = recipeField("up-to", (to) => numberField(say("target"), to, NEAREST_TARGET, say("target-various")));

  return box(
    "studio-stack",
    gameBar(),
    ownGameNote(),
    box(
      "studio-basics",
      onlyFor((game) => game?.takesSize ?? true, sheetField("size", size)),
      onlyFor((game) => game?.takesTarget ?? false, target),
      recipeField("level", (to) => switchField(say("level"), to, LEVELS, 1)),
    ),
    gallery(),
    standInNote(),
    exceptionsNote(),
    ownWork(),
    element("div", {}, rowList(), rulesFold(), retakeFold()),
  );
}
