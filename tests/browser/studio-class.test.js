// The class in the studio: reading lists, the table of pupils, and where the names go.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { assertAccessible, button, hasFocus, pageTest } from "./support/browser.js";
import { scratchFolder, startServer, wythoff } from "./support/program.js";
import {
  REFUSALS, SMALL, chooseClassFile, download, downloadButton, dropFile, faultBeside, openStudio,
  openTab, pasteClass, previewed, pupilNames, reload, saveRecipe, settled, stored, trouble,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

const NAMES = ["Éloïse Marchand", "Kwame Osei", "Zoé Lindqvist"];

async function openClass(page, list = NAMES.join("\n"), recipe = SMALL) {
  await openStudio(page, studio.address, recipe);
  await pasteClass(page, list);
}

function levels(page) {
  const selects = page.locator(".studio-pupils [name=level]");
  return selects.evaluateAll((all) => all.map(({ value }) => value));
}

/** Leaves a column's button pressed or not, whatever the maker made of the list. */
async function setRole(page, name, isPressed) {
  const control = button(page, name);
  if ((await control.getAttribute("aria-pressed")) !== String(isPressed)) await control.click();
  await settled(page);
}

/** The sheets that the command prints for the page's recipe and this list, or reprints from their key. */
async function commandSheets(page, list, ...reprint) {
  const folder = scratchFolder();
  const [recipe, names, out, again] = ["sheet.toml", "class.csv", "out", "again"].map((name) => join(folder, name));
  writeFileSync(recipe, await saveRecipe(page));
  writeFileSync(names, list);
  wythoff("sheet", recipe, "--class", names, "--out", out);
  if (reprint.length) wythoff("sheet", join(out, "key.pdf"), "--out", again, ...reprint);
  return readFileSync(join(reprint.length ? again : out, "sheets.pdf"));
}

pageTest("columns are chosen by clicking, and no heading means nobody is lost", async (page) => {
  await openClass(page, "MARTIN\tLéa\t1\nPETIT\tHugo\t3\nDIALLO\tAmina\t2");
  await setRole(page, "Name: column 1", false);
  await setRole(page, "Name: column 2", true);
  await setRole(page, "Name: column 1", true);
  await setRole(page, "Level: column 3", true);

  assert.deepEqual(await pupilNames(page), ["Léa MARTIN", "Hugo PETIT", "Amina DIALLO"]);
  assert.deepEqual(await levels(page), ["1", "3", "2"]);
  await assertAccessible(page);

  await page.getByLabel("Row of headings").selectOption({ index: 1 });
  await settled(page);
  assert.deepEqual(await pupilNames(page), ["Hugo PETIT", "Amina DIALLO"]);
});

pageTest("levels are read beside bare names, and under a longer heading", async (page) => {
  await openClass(page, "Léa\t3\nHugo\t1");
  await pasteClass(page, "Prénom\tNiveau de difficulté\nZoé\t2");
  assert.deepEqual(await pupilNames(page), ["Léa", "Hugo", "Zoé"]);
  assert.deepEqual(await levels(page), ["3", "1", "2"]);
});

pageTest("a spreadsheet's file is read, even one of 6.5 MB", async (page) => {
  await openStudio(page, studio.address);
  const list = `Prénom;Nom;Notes\r\nLéa;Martin;${" ".repeat(6.5 * 2 ** 20)}\r\nNoé;Petit;\r\n`;
  await chooseClassFile(page, "classe.csv", Buffer.from(list, "latin1"));
  assert.deepEqual(await pupilNames(page), ["Léa Martin", "Noé Petit"]);
});

pageTest("each pupil's level and language are printed as the command would", async (page) => {
  await openClass(page, "Léa\nHugo", { ...SMALL, size: "8x8", lang: "en" });
  await page.getByLabel("Level for Hugo").selectOption("2");
  await page.getByLabel("Language for Léa").selectOption("fr");
  await button(page, "Add a pupil").click();
  await page.keyboard.type("Tom");

  const [sheets] = await download(page);
  const list = "Name,Level,Language\nLéa,,fr\nHugo,2,\nTom,,\n";
  assert.ok(sheets.bytes.equals(await commandSheets(page, list)));
});

pageTest("a pupil is previewed and reprinted with her own puzzles", async (page) => {
  await openClass(page, NAMES.join("\n"), { ...SMALL, lang: "en" });
  const first = await previewed(page);
  await button(page, "Preview the sheet for Zoé Lindqvist").click();
  await settled(page);
  assert.ok((await previewed(page)) !== first, "the preview is still the first pupil's");

  await download(page);
  const [alone] = await download(page, button(page, "Download only the sheet for Zoé Lindqvist"));
  assert.match(alone.name, /-3\.pdf$/);
  assert.ok(alone.bytes.equals(await commandSheets(page, NAMES.join("\n"), "--only", "Zoé")));
});

pageTest("leaving pupils out changes nobody else's sheet", async (page) => {
  await openClass(page, NAMES.join("\n"), { ...SMALL, lang: "en" });
  for (const name of NAMES) await page.getByLabel(`Print a sheet for ${name}`).uncheck();
  await downloadButton(page).click();
  await trouble(page).getByText("Every pupil is left out").waitFor();

  await page.getByLabel("Print a sheet for Kwame Osei").check();
  const [sheets] = await download(page);
  assert.ok(sheets.bytes.equals(await commandSheets(page, NAMES.join("\n"), "--only", "Kwame")));
});

pageTest("several pupils are reprinted at once, without the spares", async (page) => {
  await openClass(page, NAMES.join("\n"), { ...SMALL, lang: "en", spares: 1, marks: 1 });
  await download(page);
  const reprint = button(page, "Download the ticked sheets alone");
  await button(page, "Untick all").click();
  assert.ok(await reprint.isDisabled());
  for (const name of [NAMES[0], NAMES[2]]) await page.getByLabel(`Print a sheet for ${name}`).check();

  const files = await download(page, reprint);
  assert.deepEqual(files.map(({ name }) => name.slice(-8)), ["-1-3.pdf", "-1-3.pdf"]);
  const only = ["--only", "Éloïse", "--only", "Zoé"];
  assert.ok(files[0].bytes.equals(await commandSheets(page, NAMES.join("\n"), ...only)));

  await openTab(page, "class");
  await button(page, "Tick all").click();
  assert.ok(await page.getByLabel(`Print a sheet for ${NAMES[1]}`).isChecked());
});

pageTest("a pupil's own size and large print are kept and printed", REFUSALS, async (page) => {
  await openClass(page, "Léa\nHugo", { ...SMALL, lang: "en" });
  assert.equal(await page.getByLabel("Large print for").count(), 0);
  await page.getByLabel("Give some pupils large print").check();
  await page.getByLabel("Large print for Léa").check();
  const size = page.getByLabel("Board size for Hugo");
  await size.fill("7x");
  assert.match(await faultBeside(size), /not a size/);

  await size.fill("7x8");
  await reload(page);
  assert.equal(await size.inputValue(), "7x8");

  const [sheets] = await download(page);
  const list = "Name,Size,Large print\nLéa,,yes\nHugo,7x8,\n";
  assert.ok(sheets.bytes.equals(await commandSheets(page, list)));
});

pageTest("sizes and large print come from the columns that are chosen", async (page) => {
  await openClass(page, "Name\tGrid\tSight\nLéa\t7x7\t\nHugo\t\tyes");
  await page.locator(".studio-reading details").evaluate((fold) => (fold.open = true));
  await setRole(page, "Board size: column 2", true);
  await setRole(page, "Large print: column 3", true);
  assert.equal(await page.getByLabel("Board size for Léa").inputValue(), "7x7");
  assert.ok(await page.getByLabel("Large print for Hugo").isChecked());

  await setRole(page, "Board size: column 2", false);
  assert.equal(await page.getByLabel("Board size for Léa").inputValue(), "");
});

pageTest("no wrong file, typing or reload loses a name", REFUSALS, async (page) => {
  await openClass(page);
  const box = page.getByLabel("Paste your class list");
  await dropFile(page, "marks.csv", "%PDF-1.7");
  assert.notEqual(await faultBeside(box), "");
  assert.deepEqual(await pupilNames(page), NAMES);

  await dropFile(page, "shopping.txt", "Eggs\nFlour");
  await button(page, "Discard this list").click();
  assert.deepEqual(await pupilNames(page), NAMES);

  await dropFile(page, "new.txt", "Noé Petit");
  await box.fill("Tom Baker");
  await reload(page);
  assert.equal(await box.inputValue(), "Tom Baker");

  // A name that is still in the box is not left behind.
  await download(page);
  assert.deepEqual(await pupilNames(page), [...NAMES, "Noé Petit", "Tom Baker"]);
});

pageTest("replacing the class, or removing a pupil, can be undone", async (page) => {
  await openClass(page);
  await pasteClass(page, "Noé Petit");
  await button(page, "Keep only these").click();
  assert.deepEqual(await pupilNames(page), ["Noé Petit"]);
  await button(page, "Undo").click();

  await button(page, "Remove Kwame Osei").click();
  assert.match(await page.locator(".studio-notice").textContent(), /no longer in the list/);
  await button(page, "Undo").click();
  assert.deepEqual(await pupilNames(page), [...NAMES, "Noé Petit"]);
});

pageTest("a list that is pasted into one pupil's name is read as a list", async (page) => {
  await openClass(page, "Léa");
  await page.getByLabel("Name of pupil 1").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Hugo\nTom\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await settled(page);
  assert.deepEqual(await pupilNames(page), ["Léa", "Hugo", "Tom"]);
});

pageTest("a name that the fonts lack is flagged at once, with ways out", REFUSALS, async (page) => {
  await openClass(page, "Léa\n李明\n王芳");
  const name = page.getByLabel("Name of pupil 2");
  assert.match(await faultBeside(name), /cannot be printed: 李/);
  await assertAccessible(page);

  await downloadButton(page).click();
  await settled(page);
  assert.ok(await hasFocus(name));
  assert.doesNotMatch(await trouble(page).textContent(), /`|--/);

  await page.getByRole("button", { name: /^Print “/ }).first().click();
  await button(page, "Leave a line to write it by hand").click();
  const [, respelt, blank] = await pupilNames(page);
  assert.match(respelt, /^Li ?Ming$/i);
  assert.equal(blank, "");
  assert.equal((await download(page)).length, 2);
});

pageTest("a board too small for some pupils' level names those pupils", REFUSALS, async (page) => {
  const recipe = { ...SMALL, size: "5x5", puzzles: [{ kind: "map", count: 1 }] };
  await openClass(page, "Name\tLevel\nHugo\t3\nLéa\t1\nZoé\t1\nTom\t3", recipe);
  await openTab(page, "puzzles");
  await downloadButton(page).click();
  await settled(page);

  for (const name of ["Hugo", "Tom"]) await faultBeside(page.getByLabel(`Level for ${name}`));
  assert.ok(await hasFocus(page.getByLabel("Level for Hugo")));
  assert.match(await trouble(page).textContent(), /^(?!.*(Léa|Zoé)).*Hugo.*Tom/);
});

pageTest("names stay in the tab, and a list's other columns are kept nowhere", async (page) => {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await openClass(page, "Name\tAllergy\nÉloïse Marchand\tpeanuts\nKwame Osei\tpollen");
  await download(page);

  const toml = await saveRecipe(page);
  const link = await page.getByLabel("Link to this sheet").inputValue();
  const traces = [await stored(page, "localStorage"), toml, link, studio.output(), ...addresses];
  assert.doesNotMatch(traces.join("\n"), /Marchand|Osei/);
  assert.match(await stored(page, "sessionStorage"), /^(?!.*(peanuts|pollen)).*Marchand/);
});

pageTest("names outlive the tab on request, until they are forgotten", async (page) => {
  await openClass(page);
  await page.getByLabel("Keep the names on this device").check();
  await page.getByLabel("Name of pupil 1").fill("Élise Marchand");

  const other = await page.context().newPage();
  await openStudio(other, studio.address);
  assert.deepEqual(await pupilNames(other), ["Élise Marchand", ...NAMES.slice(1)]);

  await openTab(other, "class");
  await button(other, "Forget the names").click();
  assert.deepEqual(await pupilNames(other), []);
  assert.doesNotMatch(await stored(other, "sessionStorage"), /Marchand/);

  // The first tab must not write them back.
  await page.locator("[name=remember]:not(:checked)").waitFor();
  await page.getByLabel("Name of pupil 1").fill("Éloïse Marchand");
  assert.equal(await stored(page, "localStorage"), "{}");
});

pageTest("choosing a column keeps what the teacher has done since the list was read", async (page) => {
  await openClass(page, "Name\tGrid\nLéa\t7x7\nHugo\t\nTom\t");
  await page.getByLabel("Level for Léa").selectOption("2");
  await page.getByLabel("Print a sheet for Tom").uncheck();
  await button(page, "Remove Hugo").click();

  await page.locator(".studio-reading details").evaluate((fold) => (fold.open = true));
  await setRole(page, "Board size: column 2", true);
  await setRole(page, "Name: column 1", false);
  await setRole(page, "Name: column 1", true);
  assert.deepEqual(await pupilNames(page), ["Léa", "Tom"]);
  assert.deepEqual(await levels(page), ["2", ""]);
  assert.equal(await page.getByLabel("Board size for Léa").inputValue(), "7x7");
  assert.equal(await page.getByLabel("Print a sheet for Tom").isChecked(), false);

  await button(page, "Undo").click();
  await button(page, "Discard this list").click();
  assert.deepEqual(await pupilNames(page), []);
  await button(page, "Undo").click();
  assert.deepEqual(await pupilNames(page), ["Léa", "Hugo", "Tom"]);
});

pageTest("names on one line are a list", async (page) => {
  await openClass(page, "Léa, Tom, Inès, Hugo");
  assert.deepEqual(await pupilNames(page), ["Léa", "Tom", "Inès", "Hugo"]);
});

pageTest("a kept class gives way to a link's versions, and two tabs never overwrite each other", async (page) => {
  await openClass(page);
  const remember = (tab) => tab.getByLabel("Keep the names on this device");
  await remember(page).check();
  await button(page, "Forget the names").click();
  await button(page, "Undo").click();
  assert.ok(await remember(page).isChecked());

  const other = await page.context().newPage();
  await openStudio(other, studio.address, { ...SMALL, versions: 3 });
  await openTab(other, "class");
  assert.ok(await other.getByLabel("A few versions").isChecked());

  await pasteClass(other, "Noé Petit");
  await page.getByText("Another tab has changed the class").waitFor();
  await page.getByLabel("Name of pupil 1").fill("Élise");
  assert.match(await stored(page, "localStorage"), /^(?!.*Élise).*Noé Petit/);
});
