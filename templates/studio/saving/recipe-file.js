// Saves the recipe as a file, and opens one.

import { replaceRecipe } from "../form/edits.js";
import { asSentence } from "../page/faults.js";
import { readFile, saveFile } from "../page/files.js";
import { mistypedField, reveal } from "../form/form.js";
import { ask } from "../maker/maker.js";
import { warn } from "../page/notices.js";
import { say } from "../state/setup.js";
import { state } from "../state/state.js";

/** @param {Fault[]} problems */
function firstReason([{ message, hint }]) {
  return `${asSentence(message)} ${hint}`.trim();
}

export async function saveRecipeFile() {
  const mistyped = mistypedField();
  if (mistyped) return reveal(mistyped);

  const reply = await ask("save", { recipe: state.recipe });
  if (reply.problems) return warn(say("not-saved", { reason: firstReason(reply.problems) }));

  const { saveAs, toml } = reply.value;
  saveFile(saveAs, new Blob([toml], { type: "application/toml" }));
}

/** @param {File} file */
export async function openRecipeFile(file) {
  const content = await readFile(file);
  const reply = content.problems ? content : await ask("open", { data: content.value });
  if (reply.problems) {
    return warn(say("not-opened", { file: file.name, reason: firstReason(reply.problems) }));
  }

  replaceRecipe(reply.value.form, say("opened", { file: file.name }));
}
