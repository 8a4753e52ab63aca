// The pupils' edition keeps the play and gives nothing away.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, pageTest } from "./support/browser.js";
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

pageTest("a puzzle can be marked and has hints, but is neither checked nor explained", async (page) => {
  await page.goto(courseAddress("course/03-working-backwards.html", "pupil"));
  const exercise = page.locator(".exercise:has(.target)").first();
  await exercise.locator(".target").first().click();
  assert.equal(await exercise.locator(".target[aria-pressed=true]").count(), 1);
  assert.ok(await exercise.locator(".hint").first().isVisible());
  assert.equal(await page.getByRole("button", { name: /^(Check|See why)$/ }).count(), 0);

  await page.goto(courseAddress("course/08-nim.html", "pupil"));
  await page.locator(".number-field input").first().fill("1");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".verdict:not(:empty), [aria-invalid]").count(), 0);
});

pageTest("the puzzle book holds no answer, and a pupil says when a puzzle is done", async (page) => {
  const [teacher, pupil] = [puzzleBookOf("teacher"), puzzleBookOf("pupil")];
  for (const secret of [/class="fold solution"/, /"accepted":(?!null)/]) {
    assert.deepEqual([secret.test(teacher), secret.test(pupil)], [true, false], String(secret));
  }

  await page.goto(courseAddress("practice.html", "pupil"));
  await page.locator('[data-kind="move"]').click();
  await page.getByRole("checkbox", { name: "I have done this" }).check();
  assert.equal(await button(page, "Check").count(), 0);
  await page.reload();
  await page.getByText("1 of 8 done").waitFor();
  await page.getByRole("checkbox", { name: "I have done this" }).uncheck();
  await page.getByText("0 of 8 done").waitFor();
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
