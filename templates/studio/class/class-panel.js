// Whom the sheets are for: everyone alike, a few versions, or each pupil by name.

/** @import { Choice, Value } from "../state/choices.js" */

import { forgetNames } from "./class-edits.js";
import { classList } from "./class-list.js";
import { classTable } from "./class-table.js";
import { checkField, numberField, selectField, switchField } from "../form/controls.js";
import { box, button, fill, helpText } from "../page/dom.js";
import { fault } from "../page/faults.js";
import { fileButton } from "../page/files.js";
import { recipeField } from "../form/form.js";
import { notify } from "../page/notices.js";
import { openRecipeFile } from "../saving/recipe-file.js";
import { currentSet } from "../state/dealt.js";
import { say } from "../state/setup.js";
import { versionLetter } from "../state/sheets.js";
import { keepPainted, state, tell, watch } from "../state/state.js";
import { rememberNames } from "../state/storage.js";

/** One for each letter. */
const MOST_VERSIONS = 26;

function audience() {
  if (state.named) return "class";
  return (state.recipe.versions ?? 1) > 1 ? "versions" : "one";
}

/** @param {Value} chosen */
function setAudience(chosen) {
  state.named = chosen === "class";
  state.previewed = 1;
  if (chosen === "one") delete state.recipe.versions;
  if (chosen === "versions") state.recipe.versions = Math.max(state.recipe.versions ?? 0, 2);
  tell("recipe", "sheet");
}

function audienceField() {
  const field = switchField(say("copies"), { key: "audience", get: audience, set: setAudience }, [
    ["one", say("for-one")],
    ["versions", say("for-versions")],
    ["class", say("for-class")],
  ]);
  watch(["sheet"], field.refresh);
  return field.root;
}

function versionsField() {
  /** @type {Choice[]} */
  const choices = [];
  for (let count = 2; count <= MOST_VERSIONS; count++) {
    choices.push([count, say("versions-up-to", { count, last: versionLetter(count - 1) })]);
  }

  const root = recipeField("versions", (to) => {
    return selectField(say("versions"), to, choices, { usual: 2 });
  });
  keepPainted(["sheet"], () => (root.hidden = audience() !== "versions"));
  return root;
}

function keepingNames() {
  const remember = checkField(say("remember"), {
    key: "remember",
    get: () => state.remember,
    set(isWanted) {
      const keepOthers = rememberNames(isWanted === true);
      if (keepOthers) notify(say("kept-instead"), keepOthers);
      remember.complain(state.remember === isWanted ? [] : [fault(say("remember-refused"))]);
    },
  });
  watch(["remember"], remember.refresh);

  const choices = box("studio-line", remember.root, button(say("forget"), forgetNames));
  keepPainted(["class", "remember"], () => {
    choices.hidden = state.pupils.length === 0 && !state.remember;
  });
  return box("studio-privacy", helpText(say("names-private")), choices);
}

/** A list and a seed do not say who had which sheet, but a key does. */
function handedOut() {
  const words = helpText();
  keepPainted(["sheet", "dealt"], () => {
    const isKept = Object.keys(currentSet()?.numbers ?? {}).length > 0;
    fill(words, isKept ? say("set-kept") : say("set-not-kept"));
  });
  return box("studio-handed-out", words, fileButton(say("open-key"), ".pdf", openRecipeFile));
}

export function classPanel() {
  return box(
    "studio-stack",
    audienceField(),
    versionsField(),
    classList(),
    handedOut(),
    classTable(),
    recipeField("spares", (to) => numberField(say("spares"), to, 0, "0")),
    keepingNames(),
  );
}
