// What the sheet says, how it is marked, and how it is printed.

import { CODES, DIRECTIONS, KEY_STYLES, NOTATIONS, PAPERS } from "../state/choices.js";
import { checkField, numberField, selectField, switchField, textField } from "../form/controls.js";
import { box, element, helpText, section } from "../page/dom.js";
import { recipeField } from "../form/form.js";
import { messagesField, wordingField } from "../form/own-words.js";
import { languagesWith } from "../state/enclosures.js";
import { say, setup } from "../state/setup.js";
import { keepPainted, state } from "../state/state.js";

function wording() {
  return section(
    say("wording"),
    recipeField("title", (to) => textField(say("sheet-title"), to)),
    recipeField("instructions", (to) => textField(say("instructions"), to, { lines: 2 })),
    recipeField("rules", (to) => wordingField(say("rules-box"), to, { unset: say("automatic"), takesImages: true })),
    recipeField("instruction", (to) => wordingField(say("task-wording"), to, { unset: say("automatic") })),
    box(
      "studio-pairs",
      recipeField("lang", (to) => {
        const languages = () => languagesWith(state.recipe.messages);
        return selectField(say("sheet-language"), to, languages, { usual: setup.lang });
      }),
      recipeField("notation", (to) => {
        return selectField(say("notation"), to, NOTATIONS, { usual: "coordinates" });
      }),
    ),
  );
}

function keyHelp() {
  const root = helpText();
  keepPainted(["sheet"], () => {
    const { key } = state.recipe;
    if (key === "table") root.textContent = say("key-table-help");
    else if (key === "explained") root.textContent = say("key-explained-help");
    else root.textContent = say("key-compact-help");
  });
  return root;
}

function marking() {
  return section(
    say("marking"),
    recipeField("test", (to) => checkField(say("test"), to, say("test-help"))),
    recipeField("key", (to) => switchField(say("key-style"), to, KEY_STYLES, "compact")),
    keyHelp(),
    recipeField("explain", (to) => checkField(say("explain-all"), to)),
    box(
      "studio-pairs",
      recipeField("marks", (to) => numberField(say("marks-each"), to, 0, say("marks-none"))),
      recipeField("lines", (to) => numberField(say("lines"), to, 0)),
    ),
    helpText(say("marks-help")),
    recipeField("codes", (to) => selectField(say("codes"), to, CODES, { help: say("codes-help") })),
  );
}

function selfMarking() {
  const words = recipeField("secret", (to) => textField(say("secret"), to, { help: say("secret-help") }));
  return section(say("secret-title"), words);
}

function support() {
  return section(
    say("support"),
    element(
      "div",
      {},
      recipeField("example", (to) => checkField(say("example"), to)),
      recipeField("hints", (to) => checkField(say("hints"), to)),
      recipeField("large-print", (to) => checkField(say("large-print"), to)),
    ),
    recipeField("blank-boards", (to) => numberField(say("blank-boards"), to, 0, "0")),
  );
}

function edgeHelp() {
  const root = helpText(say("long-edge"));
  keepPainted(["sheet"], () => (root.hidden = !(state.recipe["two-up"] && state.recipe["two-sided"])));
  return root;
}

function printing() {
  return section(
    say("printing"),
    box(
      "studio-pairs",
      recipeField("paper", (to) => switchField(say("paper"), to, PAPERS, "a4")),
      recipeField("landscape", (to) => switchField(say("direction"), to, DIRECTIONS)),
    ),
    element(
      "div",
      {},
      recipeField("two-up", (to) => checkField(say("two-up"), to)),
      recipeField("two-sided", (to) => checkField(say("two-sided"), to)),
      edgeHelp(),
      recipeField("greyscale", (to) => checkField(say("greyscale"), to)),
      recipeField("each", (to) => checkField(say("each"), to)),
    ),
  );
}

export function layoutPanel() {
  const messages = section(say("rewording"), recipeField("messages", () => messagesField(() => state.recipe)));
  return box("studio-stack", wording(), printing(), marking(), selfMarking(), support(), messages);
}
