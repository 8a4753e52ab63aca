// Takes in the files that a sheet can have: images, messages, and keys to avoid.

import { editPuzzles, setRecipe } from "../form/edits.js";
import { firstReason } from "../page/faults.js";
import { readFile } from "../page/files.js";
import { ask } from "../maker/maker.js";
import { notify, warn } from "../page/notices.js";
import { codesOf, currentSet } from "../state/dealt.js";
import { freeName, languageOfFile, lastPart } from "../state/enclosures.js";
import { freshSeed, reseed } from "../state/recipe.js";
import { say } from "../state/setup.js";
import { sharedRecipe } from "../state/sheets.js";
import { state, tell } from "../state/state.js";

/**
 * What the maker makes of a file, or nothing once the teacher has been told why not.
 * @param {EnclosureKind} kind
 * @param {File} file
 */
async function enclosure(kind, file) {
  const content = await readFile(file);
  const reply = content.problems ? content : await ask("enclose", { kind, name: file.name, data: content.value });
  if (reply.problems) return warn(say("not-opened", { file: file.name, reason: firstReason(reply.problems) }));

  if (reply.value.notes.length) warn(firstReason(reply.value.notes));
  return reply.value.file;
}

/**
 * @param {string} name
 * @param {Enclosure} content
 */
function store(name, content) {
  state.files = { ...state.files, [name]: content };
  tell("files");
}

/**
 * Two photographs, or two keys, often have one name.
 * @param {string} wanted
 * @param {Enclosure} content
 */
function storeApart(wanted, content) {
  const isAnother = (/** @type {string} */ name) => {
    return name in state.files && JSON.stringify(state.files[name]) !== JSON.stringify(content);
  };
  const name = freeName(wanted, isAnother);
  store(name, content);
  return name;
}

/**
 * The name under which a recipe that came without its files is waiting for this one.
 * @param {string[]} names
 * @param {File} file
 */
function awaited(names, file) {
  const isLacking = (/** @type {string} */ name) => !(name in state.files) || "withheld" in state.files[name];
  return names.find((name) => isLacking(name) && lastPart(name) === file.name);
}

function imageNames() {
  const { rules, puzzles = [] } = state.recipe;
  const texts = [rules, ...puzzles.flatMap(({ question, answer }) => [question, answer])].join("\n");
  return [...texts.matchAll(/!\[[^\]]*\]\((?:<([^>]*)>|([^\s)]*))/g)].map(([, long, short]) => {
    return (long ?? short).replaceAll("%20", " ");
  });
}

/**
 * @param {File} file
 * @param {(markdown: string) => void} place Is not called for an image that already has its place.
 */
export async function addImage(file, place) {
  const content = await enclosure("image", file);
  if (!content) return;

  const name = awaited(imageNames(), file);
  if (name) store(name, content);
  else place(`![](${storeApart(file.name.replace(/[^\w.-]+/g, "-"), content)})`);
  tell("sheet");
}

/** @param {File} file */
export function addImageAsQuestion(file) {
  return addImage(file, (question) => editPuzzles((puzzles) => puzzles.push({ question })));
}

/**
 * A file of the same name is the same one, corrected.
 * @param {File} file
 * @param {Pick<Recipe, "messages" | "lang">} settings
 */
export async function addMessages(file, settings) {
  const content = await enclosure("messages", file);
  if (!content) return;

  store(file.name, content);
  Object.assign(settings, { messages: file.name, lang: languageOfFile(file.name) ?? settings.lang });
  tell("recipe", "class", "sheet", "kit");
}

/** @param {string} name */
function avoid(name) {
  state.recipe.avoid = [...new Set([...(state.recipe.avoid ?? []), name])];
}

/** @param {File} file */
export async function avoidKey(file) {
  const content = await enclosure("key", file);
  if (!content) return;

  const name = awaited(state.recipe.avoid ?? [], file);
  if (name) store(name, content);
  else avoid(storeApart(file.name, content));
  tell("recipe", "sheet");
}

/** A new set for the same class, with none of the puzzles of the one that was handed out. */
export function makeRetake() {
  const set = currentSet();
  if (!set) return;

  const earlier = structuredClone(sharedRecipe());
  avoid(storeApart(set.keyName, { key: codesOf(set.record) }));
  reseed(state.recipe, freshSeed());
  tell("recipe", "sheet");
  notify(say("retake-made"), () => setRecipe(earlier));
}
