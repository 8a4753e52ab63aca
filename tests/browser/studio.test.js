// The studio's first screen: choosing puzzles, the preview and the download.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import {
  PHONE, assertAccessible, assertNoSidewaysScroll, button, hasFocus, pageTest,
} from "./support/browser.js";
import { scratchFolder, startServer, wythoff } from "./support/program.js";
import {
  REFUSALS, SMALL, download, downloadButton, faultBeside, openRecipe, openStudio, openTab,
  pasteClass, previewed, saveRecipe, settled, trouble,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

const FRENCH = { locale: "fr-FR" };

function side(page, name) {
  return page.getByRole("spinbutton", { name });
}

async function kindsSaved(page) {
  const toml = await saveRecipe(page);
  await openTab(page, "puzzles");
  return [...toml.matchAll(/kind = "(.*)"/g)].map(([, kind]) => kind);
}

// French has the longer words.
pageTest("all that a first sheet needs is on the first screen", FRENCH, async (page) => {
  await openStudio(page, studio.address);
  const needed = ".studio-games, .studio-basics, .studio-kind, .studio-actions .primary";

  for (const [width, height] of [[1366, 768], [1280, 720], [768, 1024], [1024, 768]]) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator(needed).all()) {
      const box = await part.boundingBox();
      assert.ok(box.y + box.height <= height, `${await part.textContent()} at ${width}x${height}`);
    }

    const sheet = await page.locator(".studio-pages img").first().boundingBox();
    assert.ok(height - sheet.y > 300, `the preview at ${width}x${height}`);
    await assertNoSidewaysScroll(page);
  }
  assert.doesNotMatch(await page.locator(".studio").innerText(), /graine|recette/i);
});

pageTest("a sheet is chosen and downloaded with a few keys", async (page) => {
  await openStudio(page, studio.address);
  await page.getByRole("tab").first().focus();
  for (const key of [...Array(6).fill("Tab"), "ArrowRight", "Space", "+"]) {
    await page.keyboard.press(key);
  }
  const tile = page.locator(".studio-tile", { has: button(page, "Map") });
  assert.equal(await tile.getByRole("status").textContent(), "2");

  for (let stop = 0; stop < 6; stop++) await page.keyboard.press("Tab");
  assert.ok(await hasFocus(downloadButton(page)));
});

pageTest("pictures add and remove puzzles, and rows put them in order", async (page) => {
  await openStudio(page, studio.address);
  const before = await previewed(page);
  await button(page, "Nim").click();
  await button(page, "One more: Nim").click();
  await settled(page);
  assert.notEqual(await previewed(page), before);

  await page.getByText("Order, and settings for each puzzle").click();
  assert.equal(await page.getByLabel("How many", { exact: true }).last().inputValue(), "2");
  await button(page, "Move up row 2").click();
  await button(page, "Copy row 2").click();
  assert.deepEqual(await kindsSaved(page), ["nim", "move", "move"]);
  await assertAccessible(page);

  await button(page, "Winning move").click();
  assert.deepEqual(await kindsSaved(page), ["nim"]);
});

pageTest("a puzzle with a size of its own can be made to follow the sheet", async (page) => {
  await openStudio(page, studio.address);
  const usual = await previewed(page);
  await openStudio(page, studio.address, { ...SMALL, puzzles: [{ kind: "move", size: "7x5" }] });
  await button(page, "Make them follow the sheet").click();
  await settled(page);
  assert.ok((await previewed(page)) === usual, "the puzzle kept its own size");
});

pageTest("the files are the command's, named after the title, and linked to", async (page) => {
  await openStudio(page, studio.address, { ...SMALL, lang: "en" });
  const layout = await openTab(page, "layout");
  await layout.getByLabel("Title").fill("Friday club");
  await layout.getByLabel("A5").check();
  await layout.getByLabel("Hints").check();
  await openTab(page, "class");
  await page.getByLabel("A few versions").check();
  await page.getByLabel("Spare sheets").fill("1");

  const files = await download(page);
  assert.equal(files.length, 3);
  for (const { name } of files) assert.match(name, /^friday.club.*\.pdf$/i);

  const folder = scratchFolder();
  const toml = await saveRecipe(page);
  for (const line of ['paper = "a5"', "versions = 2", "spares = 1"]) assert.ok(toml.includes(line));
  writeFileSync(join(folder, "club.toml"), toml);
  wythoff("sheet", join(folder, "club.toml"), "--out", join(folder, "out"));
  ["sheets.pdf", "key.pdf", "hints.pdf"].forEach((name, index) => {
    assert.ok(files[index].bytes.equals(readFileSync(join(folder, "out", name))), name);
  });

  await page.getByLabel("Seed").fill("another");
  assert.equal(await page.locator(".studio-made a").count(), 0);
});

pageTest("40 by 40 marks the preview as out of date, and holds the download", async (page) => {
  await openStudio(page, studio.address);
  await side(page, "Width").clear();
  await side(page, "Width").pressSequentially("40", { delay: 400 });
  await side(page, "Height").fill("40");
  await settled(page);
  assert.match(await faultBeside(side(page, "Width")), /from 2 to 26/);
  assert.ok(await page.getByText("Out of date").isVisible());
  await assertAccessible(page);

  await openTab(page, "layout");
  await downloadButton(page).click();
  assert.ok(await hasFocus(side(page, "Width")));

  await side(page, "Width").fill("7");
  await side(page, "Height").fill("7");
  await settled(page);
  assert.equal(await page.locator("[aria-invalid], .studio-error p, .studio-stale").count(), 0);
});

pageTest("the maker's faults lead to a control, in the page's words", REFUSALS, async (page) => {
  await openStudio(page, studio.address, { ...SMALL, puzzles: [{ kind: "move", count: 100000 }] });
  await button(page, "Show me where").click();
  const count = page.getByLabel("How many", { exact: true });
  assert.ok(await hasFocus(count));
  assert.match(await faultBeside(count), /200/);
  assert.doesNotMatch(await trouble(page).textContent(), /`|--/);

  await count.fill("1");
  await page.getByText("Other pieces and rules").click();
  const ending = page.getByRole("combobox", { name: "Ending" });
  await ending.selectOption("Last move loses");
  await button(page, "Grundy table").click();
  await settled(page);
  assert.match(await faultBeside(ending), /^[^`]*Grundy table[^`]*$/);
});

pageTest("a long sheet gives its true number of pages", async (page) => {
  const long = { ...SMALL, size: "18x18", puzzles: [{ kind: "reach", count: 11 }] };
  await openStudio(page, studio.address, long);
  const [sheets] = await download(page);
  const pages = sheets.bytes.toString("latin1").match(/\/Type\s*\/Page\b/g).length;
  assert.ok(pages > 6);
  assert.ok(await page.getByText(`The first 6 of ${pages} pages`).isVisible());
  assert.ok(await page.getByAltText(`The sheet, page 6 of ${pages}`).isVisible());
});

pageTest("previews that are overtaken are stopped, and so is a download", async (page) => {
  await openStudio(page, studio.address);
  await page.route("**/api/{preview,make}?*", () => {});

  let previous = page.waitForRequest(/api\/preview/);
  await button(page, "New puzzles").click();
  for (let press = 0; press < 3; press++) {
    const request = await previous;
    const stopped = page.waitForEvent("requestfailed");
    previous = page.waitForRequest(/api\/preview/);
    await button(page, "New puzzles").click();
    assert.equal(await stopped, request);
  }
  await previous;

  await Promise.all([page.waitForRequest(/api\/make/), downloadButton(page).click()]);
  const stopped = page.waitForEvent("requestfailed");
  await button(page, "Cancel").click();
  assert.match((await stopped).url(), /api\/make/);
  assert.equal(await downloadButton(page).getAttribute("aria-disabled"), "false");
});

pageTest("once the server is back, the download works and the alarm goes", async (page) => {
  await openStudio(page, studio.address);
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (...sent) => (window.isDown ? Promise.reject(new Error()) : fetch(...sent));
  });

  for (const recover of [() => download(page), () => button(page, "Try again").click()]) {
    await page.evaluate(() => (window.isDown = true));
    await button(page, "New puzzles").click();
    await settled(page);
    assert.match(await trouble(page).textContent(), /not answering/);

    await page.evaluate(() => (window.isDown = false));
    await recover();
    await settled(page);
    assert.equal(await trouble(page).textContent(), "");
    assert.equal(await page.locator(".studio-stale").count(), 0);
  }
});

pageTest("a French browser gets a French page and French sheets", FRENCH, async (page) => {
  const asking = page.waitForRequest(/api\/preview/);
  await page.goto(studio.address);
  assert.equal((await asking).postDataJSON().recipe.lang, "fr");
  assert.ok(await button(page, "Télécharger les PDF").isVisible());
});

pageTest("a recipe that cannot be read says so, and changes nothing", REFUSALS, async (page) => {
  await openStudio(page, studio.address);
  const before = await saveRecipe(page);
  const notice = await openRecipe(page, "title = ", "broken.toml");
  assert.match(await notice.textContent(), /could not be opened/);
  assert.equal(await saveRecipe(page), before);
  await assertAccessible(page);
});

pageTest("every tab fits a phone, and axe finds nothing", { ...PHONE, ...FRENCH }, async (page) => {
  const puzzles = [...SMALL.puzzles, { question: "Pourquoi ?" }, { kind: "nim", at: "3 5 7" }];
  await openStudio(page, studio.address, { ...SMALL, puzzles });
  await pasteClass(page, "Name\tSize\nZoé\t7x7");
  await pasteClass(page, "MARTIN\tLéa\t1\nPETIT\tHugo\t2\n李\t明\t1");
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

  for (const name of ["puzzles", "class", "layout", "homework", "save", "mark", "game", "draw", "key", "kit"]) {
    await openTab(page, name);
    await settled(page);
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  }
});

pageTest("a module that does not arrive can be retried", { allowedStatus: 503 }, async (page) => {
  await page.route("**/studio/sheet/gallery.js", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(studio.address);
  await page.getByText("could not be loaded").waitFor();
  await button(page, "Try again").click();
  await downloadButton(page).waitFor();
});

pageTest("an old browser is told that it is too old", async (page) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(studio.address);
  assert.match(await page.locator(".studio-why").textContent(), /too old/);
});

pageTest("a page that is opened from a folder says why it cannot start", async (page) => {
  const folder = scratchFolder();
  const fetched = async (route) => (await fetch(studio.address + route)).text();
  const markup = (await fetched("")).match(/<div class="studio"[^]*?<\/div>\s*<\/div>/)[0];
  writeFileSync(join(folder, "studio.js"), await fetched("assets/studio.js"));
  writeFileSync(join(folder, "studio.html"), `${markup}<script src="studio.js"></script>`);

  await page.goto(`file://${join(folder, "studio.html")}`);
  assert.match(await page.locator(".studio-why").textContent(), /opened from a folder/);
});
