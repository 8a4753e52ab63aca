// Saves the recipe as a file, and opens a recipe or a key.

/** @import { Member } from "../state/state.js" */

import { replaceRecipe, setRecipe } from "../form/edits.js";
import { firstReason } from "../page/faults.js";
import { readFile, saveFile } from "../page/files.js";
import { mistypedField, reveal } from "../form/form.js";
import { ask } from "../maker/maker.js";
import { notify, warn } from "../page/notices.js";
import { keepSet, newMember, plainName } from "../state/dealt.js";
import { say } from "../state/setup.js";
import { sharedRecipe } from "../state/sheets.js";
import { showTab, state, tell } from "../state/state.js";

export async function saveRecipeFile() {
  const mistyped = mistypedField();
  if (mistyped) return reveal(mistyped);

  const reply = await ask("save", { recipe: sharedRecipe() });
  if (reply.problems) return warn(say("not-saved", { reason: firstReason(reply.problems) }));

  const { saveAs, toml } = reply.value;
  saveFile(saveAs, new Blob([toml], { type: "application/toml" }));
}

/** @param {File} file */
export async function openRecipeFile(file) {
  const content = await readFile(file);
  const reply = content.problems ? content : await ask("open", { name: file.name, data: content.value });
  if (reply.problems) {
    return warn(say("not-opened", { file: file.name, reason: firstReason(reply.problems) }));
  }

  const { form, files, dealt } = reply.value;
  if (dealt) openKey(form, files, dealt, file.name);
  else replaceRecipe(form, say("opened", { file: file.name }));
}

/**
 * If the list in this tab is a later one of the key's class, the pupils whom only the list has.
 * @param {Member[]} inKey
 * @param {SetRecord} record
 */
function newcomers(inKey, record) {
  const known = new Set(inKey.map(plainName));
  const listed = state.pupils.filter(plainName);
  const others = listed.filter((pupil) => !known.has(plainName(pupil)));
  return record.whole && others.length < listed.length / 2 ? others : [];
}

/**
 * Its pupils take the place of the class in this tab, but not of one that is kept on the device.
 * @param {Recipe} form
 * @param {Enclosures} enclosures
 * @param {SetRecord} record
 * @param {string} file
 */
function openKey(form, enclosures, record, file) {
  const { named, pupils, remember, files, dealt } = state;
  const earlier = sharedRecipe();

  const members = record.sheets.flatMap(({ pupil }) => (pupil ? [newMember(pupil)] : []));
  const others = newcomers(members, record);
  if (members.length) Object.assign(state, { pupils: [...members, ...others], remember: false, reading: null });
  state.named = members.length > 0;
  state.files = { ...files, ...enclosures };
  // The table of pupils has to follow before anything else looks at it.
  tell("files", "remember", "reading", "class");
  setRecipe(form);
  keepSet(record, members, file);
  tell("dealt", "sheet");
  showTab(state.named ? "class" : "puzzles");

  const names = others.map(({ name }) => name).join(", ");
  notify(names ? say("opened-with-others", { file, names }) : say("opened", { file }), () => {
    Object.assign(state, { named, pupils, remember, files, dealt });
    tell("files", "dealt", "remember", "class");
    setRecipe(earlier);
  });
}
