// The format of a link: what follows the # of the studio's address.

import { fromFirstVersion, isRecipe } from "../state/recipe.js";

const VERSION = 2;

/** A link to a code has not changed since. It is also the version of a link that names none. */
const FIRST_VERSION = 1;

/**
 * @typedef {{ is: "recipe", recipe: Recipe }
 *   | { is: "code", code: string, notation: string | null }
 *   | { is: "damaged" | "newer" | "other" }} Link
 */

/** @param {Recipe} recipe */
export function recipeHash(recipe) {
  return `#${new URLSearchParams({ v: String(VERSION), recipe: JSON.stringify(recipe) })}`;
}

/** @param {{ code: string, notation: string }} lookUp */
export function codeHash({ code, notation }) {
  return `#${new URLSearchParams({ v: String(FIRST_VERSION), code, notation })}`;
}

/**
 * @param {string} hash
 * @returns {Link}
 */
export function readHash(hash) {
  const parts = new URLSearchParams(hash.slice(1));
  if (!["v", "recipe", "code"].some((name) => parts.has(name))) return { is: "other" };

  const version = Number(parts.get("v") ?? FIRST_VERSION);
  if (version > VERSION) return { is: "newer" };
  if (version !== VERSION && version !== FIRST_VERSION) return { is: "damaged" };

  const code = parts.get("code");
  if (code) return { is: "code", code, notation: parts.get("notation") };

  const recipe = parseJson(parts.get("recipe") ?? "");
  if (!isRecipe(recipe)) return { is: "damaged" };
  return { is: "recipe", recipe: version === FIRST_VERSION ? fromFirstVersion(recipe) : recipe };
}

/**
 * @param {string} text
 * @returns {unknown}
 */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
