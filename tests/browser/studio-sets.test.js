// A set that lasts, in the studio: keys, late pupils, retakes, classes, and a teacher's own words.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { assertAccessible, button, pageTest } from "./support/browser.js";
import { scratchFolder, startServer, wythoff } from "./support/program.js";
import {
  REFUSALS, SMALL, chooseClassFile, download, downloadButton, dropFile, openStudio, openTab, pasteClass,
  previewed, pupilNames, reload, saveRecipe, savedBy, settled, trouble,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

const RECIPE = { ...SMALL, size: "8x8", lang: "en" };
const NAMES = ["Amina", "Léa", "Tom", "Zoé"];
const DRAWING = "<svg xmlns='http://www.w3.org/2000/svg' width='60' height='60'><path d='M0 0H60V60Z'/></svg>";

function keyAmong(files) {
  return files.find(({ name }) => /-key(-\d+)?\.pdf$/.test(name)).bytes;
}

/** What the command makes of a key: each pupil's codes and class by name, and the folder of its files. */
function opened(key) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "key.pdf"), key);
  const out = join(folder, "out");
  const { sheets } = JSON.parse(wythoff("sheet", join(folder, "key.pdf"), "--out", out, "--json"));
  const byName = (field) => Object.fromEntries(sheets.map((sheet) => [sheet.name, sheet[field]]));
  return { hands: byName("codes"), classes: byName("class"), out };
}

async function handOut(page) {
  await openStudio(page, studio.address, RECIPE);
  await pasteClass(page, NAMES.join("\n"));
  return keyAmong(await download(page));
}

async function chooseFile(control, name, content) {
  const [chooser] = await Promise.all([control.page().waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

pageTest("from the first download on, nobody's sheet changes with anybody else's", async (page) => {
  const { hands } = opened(await handOut(page));
  await button(page, "Remove Amina").click();
  await page.getByLabel("Level for Léa").selectOption("2");
  await page.getByLabel("Name of pupil 2").fill("Thomas");
  await pasteClass(page, "Noé");
  await reload(page);

  const files = await download(page);
  assert.ok(files.some(({ name }) => name.endsWith("new-sheets.pdf")));
  const now = opened(keyAmong(files)).hands;
  assert.deepEqual(Object.keys(now), ["Léa", "Thomas", "Zoé", "Noé"]);
  assert.deepEqual([now.Thomas, now.Zoé], [hands.Tom, hands.Zoé]);
  assert.notDeepEqual(now.Léa, hands.Léa);
  await assertAccessible(page);

  await pasteClass(page, "Zoé\nNoé\nThomas\nLéa");
  await button(page, "Keep only these").click();
  assert.deepEqual(opened(keyAmong(await download(page))).hands, now);
  assert.equal(await page.getByLabel("Level for Léa").inputValue(), "2");
});

pageTest("a bookmark and a sorted list ask for the key, which gives the very same sheet", REFUSALS, async (page) => {
  const key = await handOut(page);
  const [toms] = await download(page, button(page, "Download only the sheet for Tom"));

  const later = await page.context().newPage();
  await openStudio(later, studio.address, RECIPE);
  await pasteClass(later, NAMES.toReversed().join("\n"));
  await button(later, "Download only the sheet for Tom").click();
  await trouble(later).getByText("drop their key on this page").waitFor();

  await dropFile(later, "key.pdf", key);
  await later.getByText("Opened key.pdf").waitFor();
  assert.deepEqual(await pupilNames(later), NAMES);
  const [again] = await download(later, button(later, "Download only the sheet for Tom"));
  assert.ok(again.bytes.equals(toms.bytes));

  await dropFile(later, "sheets.pdf", toms.bytes);
  await later.getByText("does not hold the record").waitFor();
  assert.deepEqual(await pupilNames(later), NAMES);
});

pageTest("a key takes the place of another class, until that is undone", async (page) => {
  const key = await handOut(page);
  const others = ["Noé", "Ivy", "Tom", "Max", "Eva", "Ali"];
  await pasteClass(page, others.join("\n"));
  await button(page, "Keep only these").click();
  await dropFile(page, "key.pdf", key);
  await page.getByText("Opened key.pdf").waitFor();
  assert.deepEqual(await pupilNames(page), NAMES);

  await button(page, "Undo").click();
  assert.deepEqual(await pupilNames(page), others);
});

pageTest("a late pupil in next week's list stays when the key is opened, and the key to keep is named so", async (page) => {
  const key = await handOut(page);
  const later = await page.context().newPage();
  await openStudio(later, studio.address, RECIPE);
  await pasteClass(later, ["Aaron", ...NAMES.toReversed()].join("\n"));
  await dropFile(later, "key.pdf", key);
  await later.getByText("get new ones: Aaron.").waitFor();

  const files = await download(later, button(later, "Download only the sheet for Aaron"));
  const { Aaron, ...rest } = opened(files.find(({ name }) => name.endsWith("-key.pdf")).bytes).hands;
  assert.deepEqual(rest, opened(key).hands);
  assert.ok(Aaron.length > 0);
});

pageTest("a list in another order shows each pupil's own number, and a download ends the offer to undo", async (page) => {
  await handOut(page);
  await pasteClass(page, ["Aaron", ...NAMES.toReversed()].join("\n"));
  await button(page, "Add a pupil").click();
  await page.keyboard.type("Ivy");
  await button(page, "Keep only these").click();
  assert.deepEqual(await page.locator(".studio-pupils .studio-tick").allTextContents(), ["", "4", "3", "2", "1", ""]);

  await download(page);
  assert.equal(await page.locator(".studio-notice").count(), 0);
});

pageTest("a retake has none of the earlier puzzles, from this tab's set or from a key", async (page) => {
  const key = await handOut(page);
  const before = Object.values(opened(key).hands).flat();
  const isFresh = async () => {
    const codes = Object.values(opened(keyAmong(await download(page))).hands).flat();
    return codes.every((code) => !before.includes(code));
  };

  await openTab(page, "puzzles");
  await page.getByText("Retake: leave out earlier puzzles").click();
  await button(page, "Make a retake of this set").click();
  assert.ok(await isFresh());

  await button(page, "Undo").click();
  await chooseFile(button(page, "Choose an earlier key"), "test.pdf", key);
  await page.getByText("Left out: the puzzles of test.pdf").waitFor();
  await assertAccessible(page);
  await reload(page);
  assert.ok(await isFresh());
});

pageTest("two lists make one set with its classes named, and a PDF for each pupil", async (page) => {
  await openStudio(page, studio.address, RECIPE);
  await chooseClassFile(page, "9A.csv", "Amina\nLéa");
  await pasteClass(page, "Tom\nZoé");
  await page.getByLabel("Name of this class").fill("9B");
  assert.equal(await page.getByLabel("Class of Tom").inputValue(), "9B");

  await (await openTab(page, "layout")).getByLabel("a PDF for each pupil").check();
  const files = await download(page);
  assert.deepEqual(opened(keyAmong(files)).classes, { Amina: "9A", Léa: "9A", Tom: "9B", Zoé: "9B" });
  assert.ok(files.find(({ name }) => name.endsWith(".zip")).bytes.includes("sheets/9b-03-tom.pdf"));
});

pageTest("a test in the teacher's own words, with an image and messages, is the command's too", async (page) => {
  await openStudio(page, studio.address, RECIPE);
  await button(page, "Write a question").click();
  await page.keyboard.type("What is this?");
  await chooseFile(button(page, "Add an image").first(), "my drawing.svg", DRAWING);
  await page.waitForFunction(() => document.querySelector("[name=question]").value.includes("my-drawing.svg"));

  const layout = await openTab(page, "layout");
  await layout.getByLabel("This is a test").check();
  await layout.getByLabel("What each puzzle asks", { exact: true }).selectOption("short");
  await layout.getByLabel("Box of rules", { exact: true }).selectOption("own");
  await layout.getByLabel("Your own words for “Box of rules”").fill("Play as on Monday.");

  const start = await savedBy(button(layout, "Get one to change"));
  await chooseFile(button(layout, "Use my file"), "es.ftl", String(start.bytes).replace("= Name", "= Nombre"));
  await page.getByText("still in English").waitFor();
  await pasteClass(page, "Name\tLanguage\nInés\tes\nTom\ten");
  assert.equal(await page.getByLabel("Language for Inés").inputValue(), "es");
  await assertAccessible(page);
  await reload(page);

  const files = await download(page);
  assert.ok(files[0].bytes.equals(readFileSync(join(opened(keyAmong(files)).out, "sheets.pdf"))));
  assert.match(await saveRecipe(page), /lang = "es"[^]*test = true[^]*Monday[^]*es\.ftl[^]*instruction = "short"/);
});

pageTest("a link's missing image is asked for, and takes its place when it comes", REFUSALS, async (page) => {
  await openStudio(page, studio.address, { ...RECIPE, puzzles: [{ question: "![](pictures/a.svg)" }] });
  assert.match(await trouble(page).textContent(), /pictures\/a\.svg is missing/);

  await dropFile(page, "a.svg", DRAWING);
  await page.locator(".studio-pages img").first().waitFor();
  await settled(page);
  assert.equal(await trouble(page).textContent(), "");
  assert.equal(await page.locator("[name=question]").count(), 1);
});

pageTest("a bookmark of the untouched first sheet opens the same puzzles", async (page) => {
  await page.goto(studio.address);
  await settled(page);
  const later = await page.context().newPage();
  await later.goto(page.url());
  await settled(later);
  assert.ok((await previewed(later)) === (await previewed(page)), "the sheets differ");
});

pageTest("new puzzles stop a download of the old ones", async (page) => {
  await openStudio(page, studio.address, RECIPE);
  // The reply never comes.
  await page.route(/api\/make/, () => {});
  await Promise.all([page.waitForRequest(/api\/make/), downloadButton(page).click()]);

  await button(page, "New puzzles").click();
  await page.getByText("the download was stopped").waitFor();
  await settled(page);
  assert.equal(await page.locator(".studio-made a").count(), 0);
});

for (const [timezoneId, paper] of [["Europe/London", "A4"], ["America/Chicago", "US Letter"]]) {
  pageTest(`an American browser in ${timezoneId} gets ${paper}`, { locale: "en-US", timezoneId }, async (page) => {
    await page.goto(studio.address);
    assert.ok(await (await openTab(page, "layout")).getByLabel(paper).isChecked());
  });
}

pageTest("Find a key follows the sheet's names for squares", async (page) => {
  await openStudio(page, studio.address, { ...RECIPE, notation: "chess" });
  assert.equal(await (await openTab(page, "key")).getByLabel("Names of squares").inputValue(), "chess");
});

pageTest("on a tablet, + and − are large and stand apart from their picture", { hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } }, async (page) => {
  await openStudio(page, studio.address, RECIPE);
  const [picture, more] = await Promise.all(["Winning move", "One more: Winning move"].map((name) => button(page, name).boundingBox()));
  assert.ok(more.height >= 44 && more.width >= 44, JSON.stringify(more));
  assert.ok(more.y >= picture.y + picture.height);
});
