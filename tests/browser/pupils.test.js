// The pupils' edition keeps the play and gives nothing away.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, dataOf, pageTest } from "./support/browser.js";
import { RIGHT, answer, courseShelves, openPuzzle, shownPuzzle, verdictsOn } from "./support/exercise.js";
import { openGame } from "./support/game.js";
import { courseAddress, courseFolder, courseRoutes } from "./support/program.js";

function pagesOf(edition) {
  return courseRoutes(edition).map((route) => readFileSync(join(courseFolder(edition), route), "utf8")).join("\n");
}

function puzzleBookOf(edition) {
  const folder = join(courseFolder(edition), "assets", "practice");
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  // The files hold HTML inside strings.
  return files.map((name) => readFileSync(join(folder, name), "utf8").replaceAll('\\"', '"')).join("\n");
}

function searchIndexOf(edition) {
  const assets = join(courseFolder(edition), "assets");
  return readdirSync(assets).filter((name) => name.startsWith("search-")).map((name) => readFileSync(join(assets, name), "utf8")).join("\n");
}

test("no page holds a solution, a teacher's note or an accepted answer", () => {
  const [teacher, pupil] = [pagesOf("teacher"), pagesOf("pupil")];
  for (const secret of [/class="fold solution"/, /class="fold teacher"/, /"accepted":(?!null)/, /"explains":true/]) {
    assert.ok(secret.test(teacher), `the teacher's edition should have ${secret}`);
    assert.ok(!secret.test(pupil), `the pupils' edition has ${secret}`);
  }
});

pageTest("the words of solutions and notes are in no page and no search file", async (page) => {
  await page.goto(courseAddress("course/08-nim.html"));
  const texts = await page.locator(":is(.solution, .teacher) p").allTextContents();
  // Runs of plain words, which read the same in HTML and in a script.
  const phrases = texts.flatMap((text) => text.match(/[a-z ]{40,}/g) ?? []);
  assert.ok(phrases.length > 0);
  const published = pagesOf("pupil") + searchIndexOf("pupil");
  assert.deepEqual(phrases.filter((phrase) => published.includes(phrase)), []);
});

/** The wrong answer is refused, the right one is accepted, and nothing explains it. */
async function assertChecks(exercise, parts) {
  assert.ok((await verdictsOn(exercise)).every((verdict) => verdict !== RIGHT), "an empty answer is not right");
  for (const rightly of [false, true]) {
    await button(exercise, "Clear").click();
    for (const [index, part] of parts.entries()) await answer(exercise, index, part, rightly);
    assert.deepEqual(await verdictsOn(exercise), parts.map(() => (rightly ? RIGHT : "Not yet. Have another look.")));
    assert.equal(await exercise.locator(".done-badge").isVisible(), rightly);
  }
  assert.equal(await exercise.locator(".done-tick, .explain:visible, .solution").count(), 0);
}

pageTest("a lesson's puzzle is checked from its digests", async (page) => {
  const route = "course/03-working-backwards.html";
  const exercise = page.locator(".exercise:has(.target)").first();
  await page.goto(courseAddress(route));
  const { parts } = await dataOf(exercise);

  await page.goto(courseAddress(route, "pupil"));
  assert.ok(await exercise.locator(".hint").first().isVisible());
  await assertChecks(exercise, parts);
});

test("the puzzle book holds no answer", () => {
  const [teacher, pupil] = [puzzleBookOf("teacher"), puzzleBookOf("pupil")];
  for (const secret of [/class="fold solution"/, /"accepted":(?!null)/]) {
    assert.deepEqual([secret.test(teacher), secret.test(pupil)], [true, false], String(secret));
  }
});

pageTest("every kind of puzzle in Practice is checked from its digests, and so is “None”", async (page) => {
  const kinds = new Set(courseShelves().map(({ kind }) => kind));
  const hasNoMove = ([part]) => part.accepted[0].length === 0;
  const hasSome = (parts) => !parts.some((part) => part.type === "mark" && part.accepted[0].length === 0);

  for (const [kind, isWanted] of [...[...kinds].map((kind) => [kind, hasSome]), ["move", hasNoMove]]) {
    const { exercise, parts } = await openPuzzle(page, kind, isWanted);
    const code = await exercise.locator(".code").textContent();
    await page.goto(`${courseAddress("practice.html", "pupil")}#v=1&code=${code}`);
    await assertChecks(await shownPuzzle(page, code), parts);
  }
});

test("no page has the explorer, or promises a key or a studio", () => {
  const pages = pagesOf("pupil");
  for (const promise of [/class="explorer"/, /explorer\.html|studio\.html/, /with (its|their) keys?/, /nothing\s+to\s+install/]) {
    assert.doesNotMatch(pages, promise);
  }
});

pageTest("a game has its opponents and gentle hints, but names no move and has no review", async (page) => {
  const game = await openGame(page, "index.html", "pupil");
  await game.choosePlayers("Perfect computer");
  const hint = button(game.root, "Hint");
  await hint.click();
  await hint.click();
  assert.ok(await hint.isDisabled());
  assert.match(await game.root.locator(".advice").textContent(), /^\D+$/);
  assert.equal(await game.root.locator('[data-mark="cross"]').count(), 0);
  await game.finish();
  assert.match(await game.status(), /^The computer wins/);
  assert.equal(await button(game.root, "Review the game").count(), 0);
});
