// Whether the sheets can also be done on a screen, and what pupils may do there.

/** @import { Binding, Field } from "../form/field.js" */

import { checkField, textField } from "../form/controls.js";
import { box, button, element, helpText, section } from "../page/dom.js";
import { editRecipe } from "../form/edits.js";
import { bind } from "../form/field.js";
import { sheetField } from "../form/form.js";
import { hasHomework } from "../state/recipe.js";
import { say } from "../state/setup.js";
import { keepPainted, state, tell } from "../state/state.js";
import { openTab } from "../page/tabs.js";

/** @typedef {"address" | "homework-check" | "homework-hints"} OptionKey */

/** @param {Recipe} recipe */
function optionsOf(recipe) {
  return {
    address: recipe.address,
    "homework-check": recipe["homework-check"],
    "homework-hints": recipe["homework-hints"],
  };
}

/** Each option asks for homework by itself, so they leave the recipe with the tick, and come back with it. */
function homeworkCheck() {
  /** @type {WeakMap<Recipe, Recipe>} */
  const setAside = new WeakMap();

  /** @param {unknown} isWanted */
  function set(isWanted) {
    if (isWanted) return editRecipe({ ...setAside.get(state.recipe), homework: true });

    setAside.set(state.recipe, optionsOf(state.recipe));
    editRecipe({ ...optionsOf({}), homework: false });
  }

  const binding = { key: "homework", get: () => hasHomework(state.recipe), set };
  return sheetField("homework", checkField(say("homework"), binding, say("homework-help")));
}

/**
 * @param {OptionKey} key
 * @param {(binding: Binding) => Field} build
 */
function optionField(key, build) {
  const binding = bind(() => state.recipe, key, () => {
    // This option may have been all that asked for homework, and emptying it must not turn that off.
    state.recipe.homework ??= true;
    tell("sheet");
  });
  return sheetField(key, build(binding));
}

function addressField() {
  return optionField("address", (to) => {
    const field = textField(say("homework-address"), to, { help: say("homework-address-help") });
    field.controls[0].inputMode = "url";
    return field;
  });
}

function options() {
  const root = box(
    "studio-stack",
    optionField("homework-check", (to) => checkField(say("homework-check"), to, say("homework-check-help"))),
    optionField("homework-hints", (to) => checkField(say("homework-hints"), to)),
    addressField(),
  );

  keepPainted(["sheet"], () => {
    // A recipe may have an address and no homework, and a fault at a hidden field would never be read.
    const isWanted = hasHomework(state.recipe) || Boolean(state.recipe.address);
    root.hidden = !isWanted;
  });
  return root;
}

function howItGoes() {
  const steps = [say("homework-step-give"), say("homework-step-solve"), say("homework-step-mark")];
  const list = element("ol", { class: "studio-steps" }, ...steps.map((step) => element("li", {}, step)));
  const mark = button(say("homework-to-marking"), () => openTab("mark"));

  return section(say("homework-steps"), list, helpText(say("homework-solver")), box("studio-line", mark));
}

export function homeworkPanel() {
  return box("studio-stack", section(say("homework-title"), homeworkCheck(), options()), howItGoes());
}
