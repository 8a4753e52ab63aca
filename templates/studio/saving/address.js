// Opens the link in the address, and keeps the address in step with the work, ready to bookmark.

import { NOTATIONS } from "../state/choices.js";
import { replaceRecipe, setRecipe } from "../form/edits.js";
import { codeHash, readHash, recipeHash } from "./links.js";
import { warn } from "../page/notices.js";
import { say } from "../state/setup.js";
import { sharedRecipe } from "../state/sheets.js";
import { showTab, state, tell, watch } from "../state/state.js";

/** Browsers refuse to change the address many times a second. In milliseconds. */
const WRITING_PAUSE = 400;

/** Marks an entry of the browser's history whose link has been opened, or was written here. */
const SEEN = "seen by the studio";

/** @param {boolean} hasWork Whether there is a sheet that the link would replace. */
function openLink(hasWork) {
  const link = readHash(location.hash);
  history.replaceState(SEEN, "");

  if (link.is === "damaged") warn(say("link-damaged"));
  if (link.is === "newer") warn(say("link-newer"));
  if (link.is === "code") openCode(link.code, link.notation);
  if (link.is === "recipe") openRecipe(link.recipe, hasWork);
}

/**
 * @param {Recipe} recipe
 * @param {boolean} hasWork
 */
function openRecipe(recipe, hasWork) {
  const isAnother = recipeHash(recipe) !== recipeHash(sharedRecipe());
  if (hasWork && isAnother) replaceRecipe(recipe, say("link-opened"));
  else setRecipe(recipe);

  showTab("puzzles");
}

/**
 * @param {string} code
 * @param {string | null} notation
 */
function openCode(code, notation) {
  state.lookUp.code = code;
  if (NOTATIONS.some(([known]) => known === notation)) Object.assign(state.lookUp, { notation });

  tell("link", "look-up");
  showTab("key");
}

function writeAddress() {
  const showsKey = state.tab === "key" && state.lookUp.code !== "";
  history.replaceState(SEEN, "", showsKey ? codeHash(state.lookUp) : recipeHash(sharedRecipe()));
}

/** A change of address in the middle of a reload costs the entry its mark, so the browser is asked too. */
function isReturning() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return history.state === SEEN || visit?.type === "reload";
}

/** @param {boolean} hasWork Whether the tab already had a sheet. */
export function openAddress(hasWork) {
  // After a reload, or on coming back to the page, the stored work may be newer than the address.
  if (!hasWork || !isReturning()) openLink(hasWork);
  // Even an untouched sheet has a seed, which a bookmark must hold.
  writeAddress();
}

export function followAddress() {
  let timer = 0;
  watch(["sheet", "look-up", "tab"], () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // An entry with no mark is a link that has just been followed, and is about to be opened.
      if (history.state === SEEN) writeAddress();
    }, WRITING_PAUSE);
  });

  addEventListener("beforeunload", () => clearTimeout(timer));

  addEventListener("hashchange", () => {
    clearTimeout(timer);
    openLink(true);
  });
}
