// The first screen: the board, the level and the puzzles, with the finer points folded away.

import { ENDINGS, GAMES, LEVELS, PIECES, orUnset } from "../state/choices.js";
import { numberField, selectField, sizeField, switchField } from "../form/controls.js";
import { box, button, element, fold } from "../page/dom.js";
import { editPuzzles } from "../form/edits.js";
import { recipeField } from "../form/form.js";
import { gallery } from "./gallery.js";
import { icon } from "../page/icons.js";
import { notify } from "../page/notices.js";
import { USUAL_SIZE, isGenerated } from "../state/recipe.js";
import { retakeFold } from "./retake.js";
import { addQuestion, rowList } from "./rows.js";
import { say } from "../state/setup.js";
import { keepPainted, state } from "../state/state.js";
import { openTab } from "../page/tabs.js";

/** The puzzles that the size and level at the top of the page do not reach. */
function exceptions() {
  const generated = (state.recipe.puzzles ?? []).filter(isGenerated);
  return generated.filter((order) => "size" in order || "level" in order);
}

function clearExceptions() {
  const cleared = exceptions().map((order) => ({ order, size: order.size, level: order.level }));
  editPuzzles(() => {
    for (const { order } of cleared) {
      delete order.size;
      delete order.level;
    }
  });

  notify(say("exceptions-cleared"), () => {
    editPuzzles(() => {
      for (const { order, size, level } of cleared) {
        if (size !== undefined) order.size = size;
        if (level !== undefined) order.level = level;
      }
    });
  });
}

function exceptionsNote() {
  const clear = button(say("exceptions-clear"), clearExceptions);
  const root = box("studio-aside", element("p", {}, say("exceptions")), clear);

  keepPainted(["sheet"], () => (root.hidden = exceptions().length === 0));
  return root;
}

function ownWork() {
  const write = button(say("add-question"), addQuestion);
  const set = button(say("add-own-puzzle"), () => openTab("draw"));
  for (const control of [write, set]) control.prepend(icon("plus"));
  return box("studio-line", write, set);
}

function rulesFold() {
  // No ending is not "the last move wins": subtract-a-square is taught the other way round.
  const endings = orUnset(say("ending-usual"), ENDINGS);
  const games = orUnset(say("automatic"), GAMES);

  return fold(
    say("rules"),
    box(
      "studio-pairs",
      recipeField("piece", (to) => selectField(say("piece"), to, PIECES, { usual: "queen" })),
      recipeField("misere", (to) => selectField(say("ending"), to, endings)),
      recipeField("wall-count", (to) => numberField(say("wall-count"), to, 0)),
      recipeField("game", (to) => selectField(say("game"), to, games)),
      recipeField("count", (to) => numberField(say("usual-count"), to, 1)),
    ),
  );
}

export function puzzlesPanel() {
  return box(
    "studio-stack",
    box(
      "studio-basics",
      recipeField("size", (to) => sizeField(to, USUAL_SIZE)),
      recipeField("level", (to) => switchField(say("level"), to, LEVELS, 1)),
    ),
    gallery(),
    exceptionsNote(),
    ownWork(),
    element("div", {}, rowList(), rulesFold(), retakeFold()),
  );
}
