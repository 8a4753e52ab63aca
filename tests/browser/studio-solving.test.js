// The studio's solutions: of a puzzle that is drawn, and of one that is known by its code.
import assert from "node:assert/strict";
import { after } from "node:test";
import { assertAccessible, button, dataOf, pageTest } from "./support/browser.js";
import { courseAddress, startServer } from "./support/program.js";
import {
  REFUSALS, SMALL, faultBeside, openStudio, openTab, reload, saveRecipe, settled,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

async function answerIn(panel) {
  await settled(panel.page());
  return (await panel.getByRole("status").first().textContent()).replace(/\s/g, " ");
}

/** The queen on (8, 7), whose winning moves are to (3, 2) and (8, 5). */
async function drawQueen(page) {
  await openStudio(page, studio.address);
  const panel = await openTab(page, "draw");
  await panel.getByLabel("Column 8, row 7").click();
  await settled(page);
  return panel;
}

pageTest("a puzzle is drawn, solved at once, and added to the sheet", async (page) => {
  const panel = await drawQueen(page);
  assert.match(await answerIn(panel), /is sound(?=.*\(3, 2\))(?=.*\(8, 5\))/);

  // A wall just below the queen stops her going down to (8, 5).
  await panel.getByLabel("a wall", { exact: true }).check();
  await panel.getByLabel("Column 8, row 7").press("ArrowDown");
  await page.keyboard.press("Space");
  assert.match(await answerIn(panel), /^(?!.*\(8, 5\)).*\(3, 2\)/);
  await button(panel, "Add to the sheet").click();
  await assertAccessible(page);

  await button(panel, "See the sheet").click();
  assert.ok(await page.getByText("This very puzzle is on every sheet").isVisible());
  const layout = await openTab(page, "layout");
  await layout.getByLabel("Names of squares").selectOption("chess");
  assert.match(await saveRecipe(page), /^(?=[^]*walls = "8,6")(?=[^]*at = "8,7")/);

  await reload(page);
  await openTab(page, "draw");
  assert.match(await answerIn(panel), /\bc2\b/);
  assert.ok(await panel.getByLabel("Column h, row 7: Queen").isVisible());
});

pageTest("a drawn board of 40 by 40 is not called sound", async (page) => {
  const panel = await drawQueen(page);
  await panel.getByLabel("Width").fill("40");
  assert.match(await faultBeside(panel.getByLabel("Width")), /from 2 to 26/);
  assert.match(await answerIn(panel), /no solution/);

  await panel.getByLabel("Width").fill("8");
  assert.match(await answerIn(panel), /is sound/);
});

pageTest("each typed example is solved, and is the same puzzle on any sheet", async (page) => {
  const rules = { misere: true, piece: "rook", game: "square", level: 2 };
  await openStudio(page, studio.address, { ...SMALL, ...rules, puzzles: [] });
  await button(page, "Set a puzzle yourself").click();
  const panel = page.locator("[data-tab=draw]");

  const codes = [];
  for (const kind of ["nim", "strip", "far", "guess-rule", "sum"]) {
    await panel.getByLabel("Kind of puzzle").selectOption(kind);
    assert.match(await answerIn(panel), /is sound/, kind);
    codes.push(await panel.locator("code").textContent());
    await button(panel, "Add to the sheet").click();
  }
  await assertAccessible(page);

  await openTab(page, "save");
  await settled(page);
  assert.deepEqual(await page.locator("[name=pictured] option").allTextContents(), codes);
});

pageTest("a typed game shows its faults, is kept, and is edited in its row", REFUSALS, async (page) => {
  await openStudio(page, studio.address);
  const panel = await openTab(page, "draw");
  await panel.getByLabel("Kind of puzzle").selectOption("strip");
  const moves = panel.getByLabel("A move may take");
  await moves.fill("1, two");
  assert.match(await faultBeside(moves), /two/);

  await moves.fill("1, 2");
  await panel.getByLabel("Starting number").fill("10");
  await reload(page);
  assert.match(await answerIn(panel), /From 10, go to 9/);

  await button(panel, "Add to the sheet").click();
  const row = (await openTab(page, "puzzles")).getByRole("group", { name: "Row 2" });
  await row.getByText("Settings").click();
  await row.getByLabel("A move may take").fill("1,4");
  assert.match(await saveRecipe(page), /^(?=[^]*moves = "1,4")(?=[^]*at = "10")/);
});

pageTest("a code in the address opens its key, in the sheet's notation", async (page) => {
  const code = await (await drawQueen(page)).locator("code").textContent();
  const panel = page.locator("[data-tab=key]");
  await page.goto(`${studio.address}#code=${code}`);
  await panel.locator("code").waitFor();
  assert.match(await answerIn(panel), /\(3, 2\)/);

  assert.ok(await panel.getByText("This must match the printed sheet").isVisible());
  await panel.getByLabel("Names of squares").selectOption("heaps");
  assert.match(await answerIn(panel), /\(2, 1\)/);

  const other = await page.context().newPage();
  await other.goto(`${studio.address}#v=1&code=${code}&notation=chess`);
  assert.match(await answerIn(other.locator("[data-tab=key]")), /\bc2\b/);
});

pageTest("a lesson's code gives its key, and a mistyped one a fault", REFUSALS, async (page) => {
  await page.goto(courseAddress("course/01-corner-the-queen.html"));
  const exercise = page.locator(".exercise:has(.target)").last();
  const code = await exercise.locator(".code").textContent();
  const [{ cells, accepted }] = (await dataOf(exercise)).parts;

  await openStudio(page, studio.address);
  const panel = await openTab(page, "key");
  const field = panel.getByLabel("Puzzle code");
  await field.fill(code.toLowerCase().replaceAll("-", ""));
  await field.press("Enter");
  await settled(page);
  assert.equal(await panel.locator("code").textContent(), code);

  const key = await panel.locator(".studio-solution").textContent();
  assert.ok(accepted[0].length > 0);
  for (const cell of accepted[0]) assert.ok(key.includes(cells[cell][2]), cells[cell][2]);

  await field.fill(code.slice(0, -1) + (code.endsWith("2") ? "3" : "2"));
  await field.press("Enter");
  assert.match(await faultBeside(field), /code/i);
  assert.equal(await panel.locator("code").count(), 0);
});
