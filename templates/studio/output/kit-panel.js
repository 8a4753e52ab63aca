// A board for real counters, with its pieces and cards: the settings beside their preview.

import { DIRECTIONS, ENDINGS, NOTATIONS, PAPERS, PIECES } from "../state/choices.js";
import {
  checkField, numberField, selectField, sizeField, switchField, textField,
} from "../form/controls.js";
import { box, helpText, section } from "../page/dom.js";
import { bind } from "../form/field.js";
import { ownGameCheck } from "../form/game-fields.js";
import { borrowedGame } from "../state/games.js";
import { kitOutput } from "./kit-output.js";
import { messagesField } from "../form/own-words.js";
import { languagesWith } from "../state/enclosures.js";
import { USUAL_SIZE } from "../state/recipe.js";
import { say, setup } from "../state/setup.js";
import { keepPainted, state, tell, watch } from "../state/state.js";

const LONGEST_SIDE = 60;
const SMALLEST_SQUARE = 12;
const FEWEST_PLAYERS = 2;
const USUAL_PLAYERS = "8";

/** @param {keyof KitOrder} key */
function toKit(key) {
  return bind(() => state.kit, key, () => tell("kit"));
}

function kitFields() {
  return {
    size: sizeField(toKit("size"), USUAL_SIZE, LONGEST_SIDE),
    square: numberField(say("kit-square"), toKit("square"), SMALLEST_SQUARE),
    piece: selectField(say("piece"), toKit("piece"), PIECES, { usual: "queen" }),
    misere: selectField(say("ending"), toKit("misere"), ENDINGS, { usual: false }),
    walls: textField(say("walls"), toKit("walls"), { help: say("squares-help") }),
    players: numberField(say("kit-players"), toKit("players"), FEWEST_PLAYERS, USUAL_PLAYERS),
    paper: switchField(say("paper"), toKit("paper"), PAPERS, "a4"),
    landscape: switchField(say("direction"), toKit("landscape"), DIRECTIONS),
    greyscale: checkField(say("greyscale"), toKit("greyscale")),
    title: textField(say("sheet-title"), toKit("title")),
    lang: selectField(say("pupil-language"), toKit("lang"), () => languagesWith(state.kit.messages), { usual: setup.lang }),
    notation: selectField(say("notation"), toKit("notation"), NOTATIONS, { usual: "coordinates" }),
    messages: messagesField(() => state.kit),
  };
}

/** @param {ReturnType<typeof kitFields>} fields */
function kitForm(fields) {
  /** @param {(keyof typeof fields)[]} keys */
  const pairs = (...keys) => box("studio-pairs", ...keys.map((key) => fields[key].root));

  keepPainted(["kit", "sheet"], () => {
    const borrowed = borrowedGame("kit");
    fields.size.root.hidden = "size" in borrowed;
    fields.piece.root.hidden = "piece" in borrowed;
  });

  const game = pairs("size", "square", "piece", "misere", "walls", "players");
  return box(
    "studio-stack",
    section(say("kit"), helpText(say("kit-help")), ownGameCheck("kit").root, game),
    section(say("printing"), pairs("paper", "landscape"), fields.greyscale.root),
    section(say("wording"), fields.title.root, pairs("lang", "notation"), fields.messages.root),
  );
}

export function kitPanel() {
  const fields = kitFields();
  watch(["recipe"], fields.lang.refresh);
  return box("studio-halves", kitForm(fields), kitOutput(fields));
}
