// The keys whose puzzles a sheet leaves out.

import { box, button, element, fold } from "../page/dom.js";
import { avoidKey, makeRetake } from "../saving/enclosing.js";
import { makeField } from "../form/field.js";
import { fileButton } from "../page/files.js";
import { sheetFields } from "../form/form.js";
import { iconButton } from "../page/icons.js";
import { currentSet } from "../state/dealt.js";
import { say } from "../state/setup.js";
import { keepPainted, state, tell } from "../state/state.js";

/**
 * @param {string} file
 * @param {HTMLElement} home Takes the focus from the button that goes away.
 */
function avoidedKey(file, home) {
  const remove = iconButton("close", say("avoid-remove", { file }), () => {
    state.recipe.avoid = state.recipe.avoid?.filter((other) => other !== file);
    if (!state.recipe.avoid?.length) delete state.recipe.avoid;
    tell("recipe", "sheet");
    home.focus();
  });
  return element("li", {}, say("avoided", { file }), remove);
}

export function retakeFold() {
  const choose = fileButton(say("avoid-choose"), ".pdf", avoidKey);
  const chooser = /** @type {HTMLElement} */ (choose.firstElementChild);
  const retake = button(say("retake"), () => {
    makeRetake();
    chooser.focus();
  });

  const list = element("ul", { class: "studio-files" });
  const field = makeField({ content: [list, box("studio-line", retake, choose)], controls: [chooser], help: say("avoid-help") });
  sheetFields.set("avoid", field);
  const root = fold(say("avoid"), field.root);

  keepPainted(["recipe"], () => {
    const { avoid = [] } = state.recipe;
    list.replaceChildren(...avoid.map((file) => avoidedKey(file, chooser)));
    root.open ||= avoid.length > 0;
  });
  keepPainted(["sheet", "dealt"], () => (retake.hidden = !currentSet()));
  return root;
}
