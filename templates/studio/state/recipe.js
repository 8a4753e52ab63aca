// Recipes as plain data: the first one, and how to read and recognise any other.

import { kindNamed, setup } from "./setup.js";

export const USUAL_SIZE = "8x8";
export const SMALLEST_SIDE = 2;

const BOOKLET_PAGES = 24;

/** At the top of a recipe, any of these would make a puzzle that no row of the form shows. */
const ROW_KEYS = ["kind", "walls", "at", "moves", "code", "question", "answer"];

/** Where US Letter is the usual paper. Browsers speak American English everywhere, so the clock has to agree. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/i;
const LETTER_ZONES = /^(America|US|Canada)\/|Honolulu|Manila/;

function usesLetter() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return LETTER_REGIONS.test(navigator.language) && LETTER_ZONES.test(timeZone);
}

/** @returns {Pick<Recipe, "notation" | "paper">} */
export function usualSettings() {
  return {
    notation: setup.usual.notation ?? "coordinates",
    paper: setup.usual.paper ?? (usesLetter() ? "letter" : "a4"),
  };
}

/**
 * A sheet that goes from one move to the whole board, then to a deduction.
 * @returns {Recipe}
 */
export function firstRecipe() {
  const puzzles = [
    { kind: "move", count: 2 },
    { kind: "map", count: 1 },
    { kind: "hidden-walls", count: 1 },
  ];

  return {
    seed: freshSeed(),
    lang: setup.lang,
    ...usualSettings(),
    size: USUAL_SIZE,
    // Only here: a sheet that is opened without these must keep its puzzles.
    decoy: true,
    winnable: true,
    puzzles: puzzles.filter(({ kind }) => kindNamed(kind)),
  };
}

/**
 * A booklet from the paper that sheets are printed on.
 * @returns {BookOrder}
 */
export function firstBook() {
  const { notation, paper } = usualSettings();
  return { seed: freshSeed(), notation, paper: paper === "letter" ? "letter" : "a5", pages: BOOKLET_PAGES, booklet: true };
}

/** The form of a seed that the program picks: a mark, then six digits to copy from paper. */
const PICKED_SEED = /^\s*g2~\d{6}\s*$/;

export function freshSeed() {
  const [chance] = crypto.getRandomValues(new Uint32Array(1));
  return `g2~${100_000 + (chance % 900_000)}`;
}

/**
 * A recipe from a link or a record of version 1, where a typed seed meant generator 1.
 * @param {Recipe} recipe
 * @returns {Recipe}
 */
export function fromFirstVersion(recipe) {
  const isTyped = recipe.seed !== undefined && !PICKED_SEED.test(String(recipe.seed));
  return isTyped ? { generator: 1, ...recipe } : recipe;
}

/**
 * Only the seed that it was stored with needs a recipe's generator.
 * @param {Recipe} recipe
 * @param {string} seed
 */
export function reseed(recipe, seed) {
  recipe.seed = seed;
  for (const table of [recipe, ...(recipe.puzzles ?? [])]) delete table.generator;
}

/**
 * Width and height as they were typed, even if they are not numbers.
 * @param {unknown} size
 */
export function sidesOf(size) {
  const [width, height = width] = String(size ?? "").split(/[^\d.-]+/);
  return [width, height];
}

/** @param {string} size */
export function isBoardSize(size) {
  const sides = size.trim().match(/^(\d+)\s*[x×]\s*(\d+)$/i)?.slice(1).map(Number);
  return sides?.every((side) => side >= SMALLEST_SIDE && side <= setup.limits.side) ?? false;
}

/**
 * Any of homework's options asks for it, unless the recipe says that it wants none.
 * @param {Recipe} recipe
 */
export function hasHomework(recipe) {
  return recipe.homework ?? Boolean(recipe.address || recipe["homework-check"] || recipe["homework-hints"]);
}

/** @param {PuzzleOrder} order */
export function isHandSet(order) {
  if (order.at !== undefined) return true;

  // These kinds still lack a position, which is dealt on the given walls or with the given amounts.
  const handSet = kindNamed(order.kind)?.handSet;
  if (handSet === "square" || handSet === "squares") return false;
  return order.walls !== undefined || order.moves !== undefined;
}

/** @param {PuzzleOrder} order */
export function isWritten(order) {
  return order.question !== undefined || order.answer !== undefined;
}

/** @param {PuzzleOrder} order */
export function isGenerated(order) {
  return !isHandSet(order) && !isWritten(order) && order.code === undefined;
}

/**
 * Whether the form can show this. Whether its values make sense is for the maker to say.
 * @param {unknown} value
 * @returns {value is Recipe}
 */
export function isRecipe(value) {
  if (!isRecord(value)) return false;

  const { puzzles = [], avoid = [], ...settings } = value;
  if (!Array.isArray(avoid) || !avoid.every((name) => typeof name === "string")) return false;

  const hidesRows = ROW_KEYS.some((key) => key in settings);
  return !hidesRows && isFlat(settings) && Array.isArray(puzzles) && puzzles.every(isFlat);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isFlat(value) {
  return isRecord(value) && Object.values(value).every((entry) => typeof entry !== "object");
}
