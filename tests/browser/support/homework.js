// Sets of homework, and pupils who do them. Right answers come from `wythoff key`, and never from the page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button } from "./browser.js";
import { scratchFolder, wythoff } from "./program.js";

export const PUPILS = ["Ada Lovelace", "Blaise Pascal", "Carl Gauss", "Émilie du Châtelet"];

/** Between them, these have every kind of reply. */
export const EVERY_REPLY = ["--kind", "map,move,blunder,strip,grundy,far", "--count", "6", "--size", "6x6", "--marks", "5"];

export function dataIn(html) {
  return JSON.parse(html.match(/id="homework-data">(.*?)<\/script>/s)[1]);
}

/** Makes a set. With pupils, sheet 1 is the first one's. */
export function makeSet(pupils, ...flags) {
  const scratch = scratchFolder();
  const folder = join(scratch, "set");
  writeFileSync(join(scratch, "class.txt"), pupils.join("\n"));

  const list = pupils.length > 0 ? ["--class", join(scratch, "class.txt")] : [];
  const { sheets } = JSON.parse(wythoff("sheet", "--homework", "--seed", "week 3", ...list, ...flags, "--out", folder, "--json"));
  const html = readFileSync(join(folder, "homework.html"), "utf8");
  const address = pathToFileURL(join(folder, "homework.html")).href;
  const data = dataIn(html);

  return {
    folder,
    sheets,
    html,
    data,
    address,
    link: (number) => `${address}#v=1&set=${data.set}&sheet=${number}`,
    puzzlesOf: (number) => JSON.parse(wythoff("key", ...sheets[number - 1].codes, "--json")),
  };
}

/** Marks some files, given by name and text. */
export function mark(set, files) {
  const [inbox, out] = [scratchFolder(), scratchFolder()];
  for (const [name, text] of Object.entries(files)) writeFileSync(join(inbox, name), text);
  return JSON.parse(wythoff("mark", join(set.folder, "key.pdf"), inbox, "--out", join(out, "marks.csv"), "--json"));
}

export function question(scope, number) {
  return scope.locator(".exercise").nth(number - 1);
}

const square = ([column, row]) => `(${column}, ${row})`;

/** What a winning move takes from the first heap alone, from the second alone, and from both. */
function takings({ heaps }, moves) {
  const taken = moves.map(([first, second]) => [heaps[0] - first, heaps[1] - second]);
  return [taken.find(([, b]) => b === 0)?.[0], taken.find(([a]) => a === 0)?.[1], taken.find(([a, b]) => a === b)?.[0]].map((n) => n ?? 0);
}

/**
 * For each kind: a right reply, a wrong one, and one that is partly right, with what the key's printed rule gives
 * that out of 5. A reply has `cells` to mark, the `option` to choose, boxes to `tick`, and `numbers` to type.
 */
const REPLIES = {
  map: (_, { losing }) => ({
    right: { cells: losing.map(square) },
    partly: { cells: losing.slice(0, -1).map(square), marks: 4 },
    wrong: {},
  }),
  move: (_, { moves }) => ({
    right: moves.length > 0 ? { cells: moves.map(square) } : { tick: ["None"] },
    partly: moves.length > 0 ? { cells: [...moves, [1, 2]].map(square), marks: 2 } : { marks: 0 },
    wrong: moves.length > 0 ? { tick: ["None"] } : { cells: ["(1, 2)", "(2, 1)"] },
  }),
  blunder: (_, { move, repairs }) => ({
    right: { option: move - 1, cells: [square(repairs[0])] },
    partly: { option: move - 1, marks: 3 },
    wrong: { option: move === 1 ? 1 : 0 },
  }),
  strip: (_, { losing, moves }) => ({
    right: { cells: losing.map(String), tick: moves.length > 0 ? moves.map(String) : ["None"] },
    partly: { cells: losing.map(String), marks: 3 },
    wrong: { cells: ["1"] },
  }),
  grundy: (_, { values }) => ({
    right: { numbers: values },
    partly: { numbers: [...values.slice(0, -1), "four?"], marks: 4 },
    wrong: { numbers: values.map(() => 99) },
  }),
  far: (given, { outcome, moves }) => ({
    right: { option: outcome === "losing" ? 1 : 0, numbers: takings(given, moves) },
    partly: { option: outcome === "losing" ? 1 : 0, numbers: [99, 99, 99], marks: 2 },
    wrong: { option: outcome === "losing" ? 0 : 1 },
  }),
};

/** Answers a puzzle in a manner, "right", "partly" or "wrong", and returns what that is worth out of 5. */
export async function reply(exercise, { kind, given, answer }, manner) {
  const { cells = [], option, tick = [], numbers = [], marks } = REPLIES[kind](given, answer)[manner];

  for (const name of cells) await button(exercise.locator(".overlaid"), name).click();
  if (option !== undefined) await exercise.getByRole("radio").nth(option).check();
  for (const name of tick) await exercise.getByRole("checkbox", { name, exact: true }).check();

  for (const [n, number] of numbers.entries()) {
    const field = given.blanks ? exercise.getByRole("textbox", { name: square(given.blanks[n]), exact: true }) : exercise.locator(".number-field input").nth(n);
    await field.fill(String(number));
  }
  return { right: 5, partly: marks, wrong: 0 }[manner];
}

export function shownReceipt(scope) {
  return scope.locator(".receipt textarea").inputValue();
}

export async function handIn(scope, name) {
  await scope.locator("#_pupil").fill(name);
  await scope.locator(".hand-in .field button").click();
  return shownReceipt(scope);
}

/** What a receipt holds. Only `wythoff mark` looks at its checksum. */
export function readReceipt(text) {
  const [, set, sheet, body] = text.replace(/[^\dA-Z]/g, "").match(/^WYTHOFFRCPT1([\dA-F]{8})(\d+)(F[\dA-V]*)[\dA-F]{8}ZZ$/) ?? assert.fail(text);
  const bits = [...body].map((digit) => parseInt(digit, 32).toString(2).padStart(5, "0")).join("");
  const bytes = bits.match(/.{8}/g).map((byte) => parseInt(byte, 2));
  return { set, sheet: Number(sheet), ...JSON.parse(Buffer.from(bytes).toString()) };
}

/** Everything that is marked, ticked or typed in a sheet's questions. */
export function shownWork(scope) {
  return scope.locator(".exercise").evaluateAll((exercises) => exercises.map((exercise) => [
    ...[...exercise.querySelectorAll(".target[aria-pressed=true], .target:has(.pencilled)")].map((cell) => cell.getAttribute("aria-label")),
    ...[...exercise.querySelectorAll("input:checked")].map((box) => box.parentElement.textContent),
    ...[...exercise.querySelectorAll("input[type=text], textarea")].map(({ value }) => value).filter((value) => value !== ""),
  ]));
}
