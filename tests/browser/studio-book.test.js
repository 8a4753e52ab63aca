// The puzzle book in the studio, and the kinds and options that came with it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, hasFocus, pageTest } from "./support/browser.js";
import { scratchFolder, startServer, wythoff } from "./support/program.js";
import {
  REFUSALS, SMALL, downloadButton, faultBeside, openStudio, openTab, reload, savedBy, settled, trouble,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

async function recipeOf(page) {
  const link = new URL(await page.getByLabel("Link to this sheet").inputValue());
  return JSON.parse(new URLSearchParams(link.hash.slice(1)).get("recipe"));
}

async function openBook(page) {
  await openStudio(page, studio.address);
  const panel = await openTab(page, "kit");
  await panel.getByLabel("Puzzle booklet").check();
  return panel;
}

async function openFolds(page) {
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
}

pageTest("a booklet is made only when asked for, is kept, and is the command's", PHONE, async (page) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("api/book") && asked.push(request));
  const panel = await openBook(page);
  await panel.getByLabel("Number of pages").fill("16");
  await panel.getByRole("textbox", { name: "Title" }).fill("Friday club");
  await panel.getByRole("textbox", { name: "Author" }).fill("Ada");
  await panel.getByRole("textbox", { name: "Seed" }).fill("folded");
  await reload(page);
  assert.equal(asked.length, 0);

  await button(panel, "Show a preview").tap();
  await panel.getByAltText("The book, page 4 of 16").waitFor();
  assert.match(await panel.locator(".studio-advice").textContent(), /short/i);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  const { bytes } = await savedBy(button(panel, "Download the PDF"));
  const folder = scratchFolder();
  const [recipe, file] = ["book.toml", "book.pdf"].map((name) => join(folder, name));
  writeFileSync(recipe, 'title = "Friday club"\nauthor = "Ada"\nseed = "folded"\nlang = "en"');
  wythoff("book", "--recipe", recipe, "--booklet", "--pages", "16", "--out", file);
  assert.ok(bytes.equals(readFileSync(file)));
  assert.equal(asked.length, 1);

  await button(panel, "New puzzles").tap();
  await settled(page);
  assert.notEqual(asked[1].postDataJSON().seed, "folded");
  await button(page, "Undo").tap();
  assert.equal(await panel.getByRole("textbox", { name: "Seed" }).inputValue(), "folded");
  assert.ok(await panel.getByText("Out of date").isVisible());
});

pageTest("a number of pages that cannot be folded is refused beside its field", REFUSALS, async (page) => {
  const panel = await openBook(page);
  const pages = panel.getByLabel("Number of pages");
  await pages.fill("13");
  await button(panel, "Download the PDF").click();
  assert.match(await faultBeside(pages), /^[^`]*nearest count that works is 12[^`]*$/);
  assert.ok(await hasFocus(pages));

  await pages.fill("16");
  assert.equal(await pages.getAttribute("aria-invalid"), null);
});

pageTest("a book that is being made is stopped by a change, or by Cancel", async (page) => {
  const panel = await openBook(page);
  await page.route("**/api/book?*", () => {});

  await button(panel, "Download the PDF").click();
  await panel.getByLabel("Plain book").check();
  assert.ok(await panel.getByText("the book was not finished").isVisible());

  await button(panel, "Show a preview").click();
  await button(panel, "Cancel").click();
  assert.ok(await hasFocus(button(panel, "Download the PDF")));
  assert.equal(await button(panel, "Download the PDF").getAttribute("aria-disabled"), "false");
});

pageTest("Lookouts suits any sheet, and follows the sheet whenever it can", async (page) => {
  const note = page.getByText("needs a whole square board");
  const row = { kind: "lookouts", count: 1 };
  const sheets = [
    [{ shape: "-...../....../....../....../....../......" }, { size: "6x6" }],
    [{ leaps: "2,1", misere: true, "wall-count": 2 }, { piece: "queen", misere: false }],
    [{ size: "12x12" }, { size: "7x7" }],
    [{ size: "6x9" }, { size: "7x7" }],
  ];

  for (const [settings, own] of sheets) {
    await openStudio(page, studio.address, { ...SMALL, ...settings });
    await button(page, "Lookouts").click();
    await settled(page);
    assert.equal(await trouble(page).textContent(), "");
    assert.deepEqual((await recipeOf(page)).puzzles[1], { ...row, ...own });
    assert.ok(await note.isVisible());
  }

  await page.getByRole("spinbutton", { name: "Height" }).fill("6");
  assert.deepEqual((await recipeOf(page)).puzzles[1], row);
  assert.ok(await note.isHidden());
});

// Until all its walls are drawn, the board may have no answer.
pageTest("the architect is set by hand", REFUSALS, async (page) => {
  const [{ given }] = JSON.parse(wythoff("puzzle", "architect", "--seed", "by hand", "--json"));
  const square = ([column, row]) => page.locator("[data-tab=draw]").getByLabel(`Column ${column}, row ${row}:`);
  await openStudio(page, studio.address);
  const panel = await openTab(page, "draw");
  await panel.getByLabel("Kind of puzzle").selectOption("architect");

  await square(given.queen).click();
  await panel.getByLabel("a wall", { exact: true }).check();
  for (const wall of given.walls) await square(wall).click();
  await settled(page);
  assert.ok(await panel.getByText("This puzzle is sound.").isVisible());

  await button(panel, "Add to the sheet").click();
  await button(panel, "See the sheet").click();
  await settled(page);
  assert.equal(await trouble(page).textContent(), "");
  assert.equal((await recipeOf(page)).puzzles[1].kind, "architect");
});

pageTest("decoys and winnable endings are on for a new sheet, and never for one that is opened", async (page) => {
  const boxes = [page.getByLabel("as a decoy"), page.getByLabel("a winning move to draw")];
  const ticks = () => Promise.all(boxes.map((box) => box.isChecked()));
  const puzzles = [{ kind: "win-in", count: 1 }, { kind: "sprouts", count: 1 }];
  await openStudio(page, studio.address, { ...SMALL, puzzles });
  await reload(page);
  assert.deepEqual(await recipeOf(page), { ...SMALL, puzzles });
  assert.deepEqual(await ticks(), [false, false]);

  await button(await openTab(page, "save"), "Start a new sheet").click();
  await openTab(page, "puzzles");
  for (const title of ["Win in a few", "Sprouts"]) await button(page, title).click();
  assert.deepEqual(await ticks(), [true, true]);

  await openFolds(page);
  await boxes[0].uncheck();
  await settled(page);
  const recipe = await recipeOf(page);
  assert.deepEqual([recipe.decoy, recipe.winnable, recipe.puzzles.at(-2).decoy], [true, true, false]);
  assert.equal(await trouble(page).textContent(), "");
});

pageTest("the download's button says when homework comes with it", async (page) => {
  await openStudio(page, studio.address);
  assert.equal(await downloadButton(page).textContent(), "Download PDFs");

  const panel = await openTab(page, "homework");
  await panel.getByLabel("Also make a homework page").check();
  assert.equal(await downloadButton(page).textContent(), "Download PDFs and homework");
});
