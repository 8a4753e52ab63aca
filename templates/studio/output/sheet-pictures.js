// Pictures of the puzzles on the sheet in the preview.

import { labelled } from "../form/controls.js";
import { box, element, helpText, section } from "../page/dom.js";
import { pictureFold } from "./pictures.js";
import { say } from "../state/setup.js";
import { keepPainted, state } from "../state/state.js";

export function sheetPictures() {
  const select = element("select", { name: "pictured", autocomplete: "off" });
  const picture = pictureFold(box("studio-field", ...labelled(say("picture-which"), select)));
  const help = helpText();

  function showChosen() {
    if (state.tab !== "save") return;
    picture.show(select.value ? { code: select.value, notation: state.recipe.notation } : null);
  }

  keepPainted(["codes"], () => {
    // New puzzles leave the choice at the same place on the sheet.
    const place = Math.max(0, Math.min(select.selectedIndex, state.codes.length - 1));
    select.replaceChildren(...state.codes.map((code) => new Option(code, code)));
    select.selectedIndex = place;
    help.textContent = state.codes.length ? say("pictures-help") : say("pictures-none");
  });

  keepPainted(["codes", "tab"], showChosen);
  select.addEventListener("change", showChosen);
  return section(say("pictures"), help, picture.root);
}
