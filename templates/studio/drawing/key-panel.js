// From the code printed beside a puzzle to its key.

import { NOTATIONS } from "../state/choices.js";
import { selectField, textField } from "../form/controls.js";
import { box, button, onKeys, section } from "../page/dom.js";
import { bind } from "../form/field.js";
import { say } from "../state/setup.js";
import { solutionPane } from "./solution.js";
import { state, tell, watch } from "../state/state.js";

/** A half-typed code is always wrong, so the page waits for a real pause before it says so. */
const CODE_PAUSE = 900;

export function keyPanel() {
  const solution = solutionPane();

  /**
   * @param {"code" | "notation"} key
   * @param {number} pause
   */
  function binding(key, pause) {
    return bind(() => state.lookUp, key, () => {
      tell("look-up");
      lookUp(pause);
    });
  }

  const code = textField(say("code"), binding("code", CODE_PAUSE), {
    help: say("code-help"),
    keepsEmpty: true,
  });
  const notation = selectField(say("notation"), binding("notation", 0), NOTATIONS, {
    help: say("notation-must-match"),
  });
  const find = button(say("find-key"), () => lookUp(0), { class: "primary" });

  /** @param {number} pause */
  async function lookUp(pause) {
    if (state.tab !== "key") return;

    code.complain([]);
    const typed = state.lookUp.code.trim();
    if (!typed) return solution.clear(say("type-code"));

    const problems = await solution.solve({ code: typed }, state.lookUp.notation, pause);
    if (problems) code.complain(problems);
  }

  onKeys(code.controls[0], { Enter: () => lookUp(0) });
  watch(["link"], code.refresh);
  watch(["link"], notation.refresh);

  // A code is most likely from the sheet at hand.
  let followed = state.recipe.notation;
  watch(["sheet"], () => {
    if (state.recipe.notation === followed) return;
    followed = state.recipe.notation;
    state.lookUp.notation = followed ?? "coordinates";
    notation.refresh();
    tell("look-up");
  });
  watch(["tab", "retry"], () => lookUp(0));

  const form = section(say("from-code"), code.root, notation.root, box("studio-line", find));
  return box("studio-halves studio-look-up", form, solution.root);
}
