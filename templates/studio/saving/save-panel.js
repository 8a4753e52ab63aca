// Ways to come back to this sheet, or to pass it on: a link, a file, pictures and a seed.

import { textField } from "../form/controls.js";
import { box, button, element, helpText, section } from "../page/dom.js";
import { startNewSheet } from "../form/edits.js";
import { fileButton } from "../page/files.js";
import { recipeField } from "../form/form.js";
import { recipeHash } from "./links.js";
import { openRecipeFile, saveRecipeFile } from "./recipe-file.js";
import { say } from "../state/setup.js";
import { sheetPictures } from "../output/sheet-pictures.js";
import { sharedRecipe } from "../state/sheets.js";
import { keepPainted } from "../state/state.js";

function linkSection() {
  const address = element("input", { readonly: "", "aria-label": say("link") });
  const outcome = element("span", { role: "status", class: "studio-help" });
  address.addEventListener("focus", () => address.select());

  keepPainted(["sheet"], () => {
    address.value = new URL(recipeHash(sharedRecipe()), location.href).href;
    outcome.textContent = "";
  });

  const copy = button(say("link-copy"), async () => {
    try {
      await navigator.clipboard.writeText(address.value);
      outcome.textContent = say("link-copied");
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
      address.focus();
      outcome.textContent = say("link-copy-by-hand");
    }
  });

  const line = box("studio-line", address, copy, outcome);
  return section(say("link"), helpText(say("link-help")), line);
}

function fileSection() {
  const save = button(say("save-recipe"), saveRecipeFile);
  // An iPad greys out a file whose ending it does not know, so any may be chosen.
  const open = fileButton(say("open-recipe"), "", openRecipeFile);
  return section(say("recipe"), helpText(say("recipe-help")), box("studio-line", save, open));
}

function seedSection() {
  const options = { help: say("seed-help"), ifEmpty: say("seed-missing"), keepsEmpty: true };
  const restart = button(say("restart"), startNewSheet);

  return section(
    say("again"),
    recipeField("seed", (to) => textField(say("seed"), to, options)),
    box("studio-line", restart),
  );
}

export function savePanel() {
  return box("studio-stack", linkSection(), fileSection(), sheetPictures(), seedSection());
}
