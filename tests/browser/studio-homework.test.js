// Homework in the studio: its settings, its files, the marking of its receipts, and secret words.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, hasFocus, pageTest } from "./support/browser.js";
import { scratchFolder, startServer, wythoff } from "./support/program.js";
import {
  REFUSALS, SMALL, download, dropFile, dropFiles, faultBeside, homeworkIn, openStudio, openTab, pasteClass,
  previewed, pupilNames, receipt, reload, saveRecipe, savedBy, settled, stored,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

const ADDRESS = "https://school.example/week-3.html";

/** The losing squares here are (1, 1), (2, 3), (3, 2), (4, 6) and (6, 4). */
const WEEK = {
  title: "Week 3",
  seed: "homework",
  size: "6x6",
  marks: 2,
  puzzles: [{ kind: "move", at: "5,4" }, { kind: "move", at: "3,3" }, { question: "Why?" }],
};
const RIGHT = [["3,2"], ["1,1", "2,3", "3,2"]];
const WRONG = [["5,1"], ["2,3"]];

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';

/** The command's files for one sheet for everyone, by name. */
function commandsSet() {
  const folder = scratchFolder();
  const tables = 'puzzles = [{ kind = "move", at = "5,4" }, { kind = "move", at = "3,3" }, { question = "Why?" }]';
  writeFileSync(join(folder, "recipe.toml"), `size = "6x6"\nseed = "command"\n${tables}\n`);
  wythoff("sheet", join(folder, "recipe.toml"), "--homework", "--out", join(folder, "set"));
  return (name) => readFileSync(join(folder, "set", name));
}

function fileEnding(files, ending) {
  return files.find(({ name }) => name.endsWith(ending));
}

function typesOf(links) {
  return links.evaluateAll((all) => all.map(({ href }) => window.blobTypes[href]));
}

/** The page may not fetch its own blobs, so their types are noted as they are made. */
function noteBlobTypes() {
  const create = URL.createObjectURL;
  window.blobTypes = {};
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    window.blobTypes[address] = blob.type;
    return address;
  };
}

function rowsOf(panel, label) {
  const rows = panel.getByRole("group", { name: label }).locator("tbody tr");
  return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

async function mark(panel) {
  await panel.locator(".primary").click();
  await panel.locator(".studio-tally").waitFor();
}

pageTest("homework is downloaded, and its receipts are marked or named", async (page) => {
  await page.addInitScript(noteBlobTypes);
  await openStudio(page, studio.address, WEEK);
  await pasteClass(page, "Ana\nBen\n<i>Cy</i>\nDee\nEve");
  await (await openTab(page, "homework")).getByLabel("Also make a homework page").check();

  const files = await download(page);
  const types = await typesOf(page.locator(".studio-made a"));
  const typeOf = (ending) => types[files.indexOf(fileEnding(files, ending))];
  assert.match(typeOf("homework.html"), /^text\/html/);
  assert.match(typeOf("homework-list.csv"), /^text\/csv/);
  assert.equal(typeOf("homework-scorm.zip"), "application/zip");
  assert.match(await page.locator(".studio-advice").textContent(), /pupils: \S+homework\.html.*you alone: \S+list\.csv.*key\.pdf/);

  const homework = homeworkIn(fileEnding(files, "homework.html").bytes);
  const ana = receipt(homework, 1, "Ana", RIGHT, MARKUP);
  const panel = await openTab(page, "mark");
  await button(panel, "Use week-3-key.pdf, just downloaded").click();
  await panel.getByLabel("Paste the receipts").fill(`Dear Miss,\n${ana.replace(/^/gm, "> ")}\nBye`);
  await dropFiles(page, [
    ["receipt.txt", receipt(homework, 2, "Ben", WRONG)],
    ["receipt.txt", receipt(homework, 3, MARKUP, [[], []])],
    ["again.toml", ana],
    ["damaged.txt", receipt(homework, 4, "Dee", RIGHT).replace(/\n(\w+) \w+/, "\n$1")],
    ["foreign.txt", receipt({ ...homework, set: "0123ABCD" }, 5, "Eve", RIGHT)],
  ]);
  await mark(panel);

  assert.equal(await panel.locator(".studio-tally").textContent(), "Handed in: 3 · Missing: 2 · Not scored: 3");
  assert.deepEqual(await rowsOf(panel, "Each pupil’s marks"), [
    ["Ana", "4", "2", "2", "2", "–", "1"],
    ["Ben", "1", "0", "0", "1", "–", "2"],
    ["<i>Cy</i>", "0", "0", "0", "0", "–", "3"],
  ]);
  assert.deepEqual(await panel.locator(".studio-missing li").allTextContents(), ["Dee", "Eve"]);

  const questions = await rowsOf(panel, "How the class did");
  const counts = questions.filter((row) => row.length > 1).map((row) => row.slice(1).join(" "));
  assert.deepEqual(counts, ["1 0 1 1", "1 1 0 1", "– – – 2"]);
  assert.match(questions[1][0], /\(5,\s1\): wrongly chosen on 1 of the sheets/);

  const notes = await panel.locator(".studio-doubts").textContent();
  for (const name of ["again.toml", "damaged.txt", "foreign.txt"]) assert.ok(notes.includes(name), notes);
  assert.equal(await panel.locator("dd").textContent(), MARKUP);
  assert.equal(await panel.locator("img, b, i").count(), 0);
  await assertAccessible(page);

  const links = panel.getByRole("link");
  assert.deepEqual((await typesOf(links)).map((type) => type.split(/[/.]/).at(-1)), ["sheet", "pdf", "pdf"]);
  assert.equal(String((await savedBy(links.last())).bytes.subarray(0, 4)), "%PDF");

  const kept = [await stored(page, "sessionStorage"), await stored(page, "localStorage"), page.url()];
  assert.doesNotMatch(kept.join(), /RCPT|onerror|receipt\.txt/);

  await button(panel, "Remove receipt.txt").click();
  assert.equal(await panel.locator("table, a").count(), 0);
  assert.ok(await panel.getByText("have changed").isVisible());
  await mark(panel);
  assert.deepEqual(await panel.locator(".studio-missing li").allTextContents(), ["Ben", "Dee", "Eve"]);

  assert.deepEqual(await pupilNames(page), ["Ana", "Ben", "<i>Cy</i>", "Dee", "Eve"]);
});

pageTest("homework's settings are kept, leave the puzzles alone, and go with its tick", REFUSALS, async (page) => {
  await openStudio(page, studio.address);
  await pasteClass(page, "Ana\nBen");
  await download(page);
  const dealt = async () => JSON.parse(Object.values(JSON.parse(await stored(page, "sessionStorage")))[0]).dealt;
  const codes = async () => (await dealt()).flatMap(({ record }) => record.sheets.map((sheet) => sheet.codes));

  // Dealt afresh, Ben would now have the first sheet's puzzles.
  const [, bens] = await codes();
  await button(page, "Remove Ana").click();

  const panel = await openTab(page, "homework");
  const [homework, checks, hints, address] = ["homework", "homework-check", "homework-hints", "address"]
    .map((name) => panel.locator(`[name=${name}]`));
  for (const box of [homework, checks, hints]) await box.check();
  await address.fill("my school");
  assert.match(await faultBeside(address), /http/);
  await address.fill(ADDRESS);

  const key = fileEnding(await download(page), "key.pdf");
  assert.deepEqual(await codes(), [bens]);

  async function assertAllSet() {
    for (const box of [homework, checks, hints]) assert.ok(await box.isChecked());
    assert.equal(await address.inputValue(), ADDRESS);
  }

  await reload(page);
  await assertAllSet();
  const saved = await saveRecipe(page);
  assert.match(saved, /homework-hints = true/);
  assert.ok(decodeURIComponent(await page.getByLabel("Link to this sheet").inputValue()).includes(ADDRESS));

  await openTab(page, "homework");
  await homework.uncheck();
  assert.equal((await download(page)).length, 2);
  await homework.check();
  await assertAllSet();

  for (const [name, content] of [[key.name, key.bytes], ["saved.toml", saved]]) {
    await openTab(page, "homework");
    await homework.uncheck();
    await dropFile(page, name, content);
    await page.getByText(`Opened ${name}`).waitFor();
    await assertAllSet();
  }
});

pageTest("an address alone asks for homework, until that is unticked", async (page) => {
  await openStudio(page, studio.address, { ...SMALL, address: ADDRESS });
  const withCode = await previewed(page);

  const homework = (await openTab(page, "homework")).getByLabel("Also make a homework page");
  assert.ok(await homework.isChecked());
  await homework.uncheck();
  assert.equal((await download(page)).length, 2);
  assert.notEqual(await previewed(page), withCode);
});

pageTest("marking says what it lacks, and fits a phone", { ...PHONE, ...REFUSALS, locale: "fr-FR" }, async (page) => {
  const made = commandsSet();
  const homework = homeworkIn(made("homework.html"));
  await openStudio(page, studio.address);
  const panel = await openTab(page, "mark");
  const [start, pasted] = [button(panel, "Corriger"), panel.locator("textarea")];

  await start.press("Enter");
  assert.match(await faultBeside(pasted), /Collez d’abord/);
  assert.ok(await hasFocus(button(panel, "Choisir le corrigé")));

  await dropFile(page, "sheets.pdf", made("sheets.pdf"));
  assert.ok(await panel.getByText("Impossible d’ouvrir sheets.pdf").isVisible());

  await dropFile(page, "key.pdf", made("key.pdf"));
  await pasted.fill("Bonjour");
  await start.press("Enter");
  assert.notEqual(await faultBeside(pasted), "");

  const name = "Anne-Charlotte".repeat(6);
  await pasted.fill(receipt(homework, homework.sheets[0].number, name, WRONG, "a".repeat(300)));
  await mark(panel);
  assert.ok(await hasFocus(panel.getByRole("heading", { name: "Résultats" })));
  assert.ok(await panel.getByRole("rowheader", { name }).isVisible());
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  await reload(page);
  assert.equal(await pasted.inputValue(), "");
});

pageTest("namesakes are told apart by their sheets", async (page) => {
  await openStudio(page, studio.address, WEEK);
  await pasteClass(page, "Tom Baker\nIvy Chen\nTom Baker");
  await (await openTab(page, "homework")).getByLabel("Also make a homework page").check();
  const homework = homeworkIn(fileEnding(await download(page), "homework.html").bytes);

  const panel = await openTab(page, "mark");
  await button(panel, "Use week-3-key.pdf, just downloaded").click();
  await panel.getByLabel("Paste the receipts").fill(receipt(homework, 1, "Tom Baker", RIGHT));
  await mark(panel);
  assert.deepEqual(await panel.locator(".studio-missing li").allTextContents(), ["Ivy Chen", "Tom Baker (Sheet 3)"]);
});

pageTest("leaving asks first once there are receipts, which are never stored", async (page) => {
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await openStudio(page, studio.address);
  const panel = await openTab(page, "mark");
  assert.equal(await asks(), false);

  await panel.getByLabel("Paste the receipts").fill("Dear Miss,");
  assert.equal(await asks(), true);
});

pageTest("a folder is dropped, and a reply that comes after a change is not shown", async (page) => {
  const made = commandsSet();
  const homework = homeworkIn(made("homework.html"));
  const folder = scratchFolder();
  mkdirSync(join(folder, "Ana"));
  writeFileSync(join(folder, "key.pdf"), made("key.pdf"));
  writeFileSync(join(folder, "Ana/receipt.txt"), receipt(homework, homework.sheets[0].number, "Ana", RIGHT));

  await openStudio(page, studio.address);
  const panel = await openTab(page, "mark");
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
  await button(panel, "Remove key.pdf").waitFor();
  await button(panel, "Remove receipt.txt").waitFor();

  await page.route("**/api/mark*", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/api/mark*"), button(panel, "Mark").click()]);
  await Promise.all([page.waitForEvent("requestfailed"), panel.locator("textarea").fill("Hello")]);
  await settled(page);
  assert.equal(await panel.locator("table").count(), 0);

  await mark(panel);
  assert.equal((await rowsOf(panel, "Each pupil’s marks"))[0][0], "Ana");
});

pageTest("secret words give the command's sheets, or are refused at their field", REFUSALS, async (page) => {
  await openStudio(page, studio.address, { ...SMALL, lang: "en", paper: "a4", puzzles: [{ kind: "map", count: 1 }] });
  const words = (await openTab(page, "layout")).getByLabel("Secret words");
  await words.fill("HIPPOPOTAMUSESANDRHINOCEROSES");
  assert.match(await faultBeside(words), /\d/);

  await words.fill("OWL, FOX, ELK");
  const [sheets] = await download(page);

  const out = join(scratchFolder(), "out");
  const flags = "--lang en --paper a4 --kind map --count 1 --size 6x6".split(" ");
  wythoff("sheet", ...flags, "--secret", "OWL, FOX, ELK", "--seed", SMALL.seed, "--out", out);
  assert.ok(sheets.bytes.equals(readFileSync(join(out, "sheets.pdf"))));
  assert.match(await saveRecipe(page), /secret = "OWL, ?FOX, ?ELK"/);
});
