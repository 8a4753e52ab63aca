// Finding exercises, and answering them as a pupil would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { button, dataOf } from "./browser.js";
import { courseAddress, courseFolder } from "./program.js";

export const RIGHT = "That’s right!";

function readCourseData(route) {
  const wythoff = { files: {} };
  runInNewContext(readFileSync(join(courseFolder(), route), "utf8"), { wythoff, window: { wythoff } });
  return structuredClone(wythoff.files[route]);
}

function courseCatalogue() {
  const [, route] = readFileSync(join(courseFolder(), "practice.html"), "utf8").match(/"catalogue":"(.*?)"/);
  return readCourseData(route);
}

/** The shelves of the course's puzzle book, without the newcomer's path. */
export function courseShelves() {
  return courseCatalogue().filter(({ kind }) => kind !== "start");
}

export function startCodes() {
  return courseCatalogue().find(({ kind }) => kind === "start").codes;
}

/** Waits for a puzzle book to show a puzzle. */
export async function shownPuzzle(page, code) {
  const exercise = page.locator(".practice .exercise", { has: page.getByText(code, { exact: true }) });
  await exercise.waitFor();
  return exercise;
}

/** Opens the first puzzle of a kind, in the course's puzzle book, whose parts are as wanted. */
export async function openPuzzle(page, kind, isWanted = () => true) {
  for (const { file, codes } of courseCatalogue().filter((shelf) => shelf.kind === kind)) {
    for (const [place, html] of readCourseData(file).entries()) {
      const { parts } = JSON.parse(html.match(/<script[^>]*>(.*?)<\/script>/s)[1]);
      if (!isWanted(parts)) continue;

      await page.goto(`${courseAddress("practice.html")}#v=1&code=${codes[place]}`);
      return { exercise: await shownPuzzle(page, codes[place]), parts };
    }
  }
  assert.fail(`The course has no such ${kind} puzzle.`);
}

/** Gives the accepted answer to one part, or one that differs from it in a single place. */
export async function answer(exercise, index, part, rightly) {
  const area = exercise.locator("fieldset").nth(index);
  const inputs = (part.cells ? exercise.locator(".overlaid") : area).locator("input");
  const flipFirst = (set) => (set.includes(0) && set.length > 1 ? set.slice(1) : [...set, set.includes(0) ? 1 : 0]);

  if (part.type === "mark") {
    const cells = rightly ? part.accepted[0] : nearMiss(part);
    for (const cell of cells) await button(exercise.locator(".overlaid"), part.cells[cell][2]).click();
    if (cells.length === 0) await area.getByLabel("None").check();
  } else if (part.type === "pick") {
    const options = rightly ? part.accepted : flipFirst(part.accepted);
    for (const option of options) await inputs.nth(option).check();
    if (options.length === 0) await area.getByLabel("None").check();
  } else if (part.type === "choose") {
    await inputs.nth(part.options.findIndex((_, option) => part.accepted.includes(option) === rightly)).check();
  } else {
    for (const [n, number] of part.accepted.entries()) {
      const field = part.cells ? exercise.getByRole("textbox", { name: part.cells[n][2], exact: true }) : inputs.nth(n);
      await field.fill(String(rightly || n > 0 ? number : number + 1));
    }
  }
}

/** Answers every part rightly, and presses Check. */
export async function solve(exercise) {
  const { parts } = await dataOf(exercise);
  for (const [n, part] of parts.entries()) await answer(exercise, n, part, true);
  assert.deepEqual(await verdictsOn(exercise), parts.map(() => RIGHT));
}

/** An accepted set with one cell too many. */
export function nearMiss({ cells, accepted, piece }) {
  return [...accepted[0], cells.findIndex((_, cell) => !accepted.flat().includes(cell) && cell !== piece?.cell)];
}

/** Makes the page behave as it does in a browser that is set to block storage. */
export function blockStorage(page) {
  return page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  }));
}

/** Presses Check. */
export async function verdictsOn(exercise) {
  await exercise.locator(".check").click();
  return exercise.locator(".verdict").allTextContents();
}

function namesOf(cells) {
  return cells.evaluateAll((nodes) => nodes.map((node) => node.getAttribute("aria-label").replace(/\s/g, " ")));
}

/** The cells marked as the answer, from the top. */
export function marked(exercise) {
  return namesOf(exercise.locator(".target[aria-pressed=true]"));
}

export function pencilled(exercise) {
  return namesOf(exercise.locator(".target:has(.pencilled)"));
}
