// The studio in a published site, where the engine makes the sheets in the browser.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, button, pageTest } from "./support/browser.js";
import { startHost } from "./support/host.js";
import {
  courseAddress, courseFolder, courseRoutes, scratchFolder, wythoff,
} from "./support/program.js";
import {
  SMALL, download, dropFile, homeworkIn, openRecipe, openStudio, openTab, pasteClass, previewed, pupilNames, receipt,
  reload, savedBy, settled, trouble,
} from "./support/studio.js";

const engineFolder = join(courseFolder(), "assets/engine");
const MODULE = /engine\/engine-/;
const MISSING = { allowedStatus: 404 };

// Greek and Armenian each need a font that is only fetched on demand.
const CLASS = "Name,Level,Language\nLéa Martin,1,fr\nΣοφία Νικολάου,2,en\nԱնի Պետրոսյան,,\n";
const RECIPE = `title = "Week 3"
seed = "engine"
size = "9x11"
hints = true
key = "explained"
kind = "map,hidden-walls,nim,sprouts"
`;

async function hosted(t, folder = courseFolder()) {
  const host = await startHost(folder, "/~prof/jeux/");
  t.after(host.stop);
  return { host, address: `${host.root}studio.html` };
}

/** What the command writes: the sheets, the key and any hints. */
function commandsFiles(recipe, ...flags) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "recipe.toml"), recipe);

  const args = ["sheet", join(folder, "recipe.toml"), "--out", join(folder, "set"), "--json"];
  return JSON.parse(wythoff(...args, ...flags)).files.map((path) => readFileSync(path));
}

function assertSameFiles(downloaded, written) {
  assert.equal(downloaded.length, written.length);
  downloaded.forEach(({ name, bytes }, index) => assert.ok(bytes.equals(written[index]), name));
}

/** Asks through the page's own seam. */
function ask(page, route, body) {
  return page.evaluate(async ([route, body]) => {
    const { ask } = await import(new URL("assets/studio/maker/maker.js", location.href).href);
    return ask(route, body);
  }, [route, body]);
}

/** `move --size 7x11 --misere` as `{ kind: "move", size: "7x11", misere: true }`. */
function settingsOf(line) {
  const [kind, ...flags] = line.split(/(?:^| )--/).map((part) => part.trim());
  const settings = kind ? { kind } : {};
  for (const flag of flags) {
    const [key, ...value] = flag.replaceAll('"', "").split(" ");
    settings[key] = value.join(" ") || true;
  }
  return settings;
}

pageTest("it makes homework, and marks a receipt", async (page, t) => {
  const puzzles = [{ kind: "move", at: "5,4" }, { question: "Why?" }];
  const recipe = { ...SMALL, address: "https://school.example/week-3.html", puzzles };
  await openStudio(page, (await hosted(t)).address, recipe);
  await pasteClass(page, "Léa\nTom");
  const files = await download(page);
  const homework = homeworkIn(files.find(({ name }) => name.endsWith(".html")).bytes);

  const panel = await openTab(page, "mark");
  await dropFile(page, "key.pdf", files[1].bytes);
  await dropFile(page, "lea.txt", receipt(homework, 1, "Léa", [["3,2"]], "Because."));
  await button(panel, "Mark").click();
  assert.equal(await panel.locator(".studio-total").textContent(), "1");
  assert.equal(await panel.locator(".studio-missing").textContent(), "Tom");
  assert.match((await savedBy(panel.getByRole("link").first())).name, /\.xlsx$/);
});

pageTest("it opens a key with an image, adds a pupil, and writes the command's mark book", async (page, t) => {
  const folder = scratchFolder();
  const [list, image, set, again] = ["class.csv", "a.png", "set", "again"].map((name) => join(folder, name));
  writeFileSync(list, "Léa\nTom\n");
  wythoff("diagram", "--size", "3x3", "--out", image);
  wythoff("sheet", "--class", list, "--count", "2", "--marks", "1", "--question", `![](${image})`, "--out", set);
  wythoff("sheet", join(set, "key.pdf"), "--add", "Noé", "--out", again);

  await openStudio(page, (await hosted(t)).address);
  await dropFile(page, "key.pdf", readFileSync(join(set, "key.pdf")));
  await page.getByText("Opened key.pdf").waitFor();
  await pasteClass(page, "Noé");
  const names = ["sheets.pdf", "new-sheets.pdf", "key.pdf", "marks.xlsx"];
  assertSameFiles(await download(page), names.map((name) => readFileSync(join(again, name))));

  const reply = await ask(page, "enclose", { kind: "image", name: "a.png", data: readFileSync(image, "base64") });
  assert.ok(reply.value.file.image.length > 0);
});

pageTest("the PDFs are byte for byte the command's", async (page, t) => {
  const { host, address } = await hosted(t);
  const list = join(scratchFolder(), "class.csv");
  writeFileSync(list, CLASS);

  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await openStudio(page, address);
  await openRecipe(page, RECIPE);
  await pasteClass(page, CLASS);

  assertSameFiles(await download(page), commandsFiles(RECIPE, "--class", list));
  const isOrdinary = (line) => line.startsWith(`GET ${host.root}`) || line.startsWith("GET blob:");
  assert.deepEqual(requests.filter((line) => !isOrdinary(line) || /Martin/.test(line)), []);
  await assertAccessible(page);
});

pageTest("the French page makes the command's French sheets", async (page, t) => {
  const { host } = await hosted(t);
  await openStudio(page, `${host.root}fr/studio.html`, { ...SMALL, lang: "fr" });

  const recipe = 'seed = "browser tests"\nsize = "6x6"\nlang = "fr"\nkind = "move"\ncount = 1';
  assertSameFiles(await download(page), commandsFiles(recipe));
  await assertAccessible(page);
});

pageTest("workbooks are read in the browser", async (page, t) => {
  await openStudio(page, (await hosted(t)).address);

  for (const name of ["class.xlsx", "class.ods"]) {
    const data = readFileSync(new URL(`../data/${name}`, import.meta.url)).toString("base64");
    const { value } = await ask(page, "table", { data });
    assert.equal(value.pupils[0].name, "Éloïse ABADIE", name);
  }
});

pageTest("every pinned seed and code gives the same puzzle", async (page, t) => {
  await openStudio(page, (await hosted(t)).address);
  const fixture = readFileSync(new URL("../data/puzzles.jsonl", import.meta.url), "utf8");
  const lines = fixture.trim().split("\n").map((line) => JSON.parse(line));
  assert.ok(lines.length > 50);

  for (const [line, expected] of lines) {
    const [, command, rest] = line.match(/^(\w+) (.*)/);
    // A typed seed that names no generator is from the first release.
    const settings = { generator: rest.includes("g2~") ? undefined : 1, ...settingsOf(rest) };
    if (command === "sheet") {
      const { value } = await ask(page, "make", { recipe: settings });
      assert.deepEqual(value.sheets, expected, line);
      continue;
    }

    assert.deepEqual(await ask(page, "puzzle", settings), { value: expected }, line);
    for (const puzzle of expected) {
      assert.deepEqual(await ask(page, "puzzle", { code: puzzle.code }), { value: [puzzle] });
    }
  }
});

pageTest("the engine is fetched once, by the studio alone, within 12 MB", async (page, t) => {
  const { host, address } = await hosted(t);
  const engineRequests = () => host.served.filter(({ path }) => path.includes("/engine/"));

  await page.goto(host.root);
  await page.locator('main a[href="studio.html"]').first().waitFor();
  assert.deepEqual(engineRequests(), []);

  host.served.length = 0;
  await openStudio(page, address);
  await download(page);
  const transferred = host.served.reduce((sum, { bytes }) => sum + bytes, 0);
  assert.ok(transferred < 12e6, `${transferred} bytes`);

  host.served.length = 0;
  await reload(page);
  await download(page);
  assert.deepEqual(engineRequests(), []);
});

pageTest("the form works while the engine loads, and shows how far it is", async (page, t) => {
  const { host, address } = await hosted(t);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.tamper = (path, body) => (MODULE.test(path) ? held.then(() => body) : body);

  await page.goto(address);
  await page.getByText(/[\d.]+ of [\d.]+ MB/).filter({ visible: true }).first().waitFor();
  await page.getByRole("spinbutton", { name: "Width" }).fill("9");
  await assertAccessible(page);

  release();
  await settled(page);
  assert.ok(await previewed(page));
  assert.equal(await page.locator(".studio-loading:visible").count(), 0);
});

for (const [name, spoil] of [
  ["is missing", () => null],
  ["is cut short", (body) => body.subarray(0, 100_000)],
  ["is something else", (body) => Buffer.alloc(body.length, "<html>")],
]) {
  pageTest(`if the engine ${name}, the work waits for another try`, MISSING, async (page, t) => {
    const { host, address } = await hosted(t);
    host.tamper = (path, body) => (MODULE.test(path) ? spoil(body) : body);

    await openStudio(page, address);
    await page.getByRole("spinbutton", { name: "Width" }).fill("7");
    await settled(page);
    assert.match(await trouble(page).textContent(), /could not finish loading/);

    host.tamper = (path, body) => body;
    await button(page, "Try again").first().click();
    await settled(page);
    const recipe = 'seed = "browser tests"\nsize = "7x6"\nkind = "move"\ncount = 1';
    assertSameFiles(await download(page), commandsFiles(recipe));
  });
}

pageTest("a crash costs no work", async (page, t) => {
  await openStudio(page, (await hosted(t)).address);
  await pasteClass(page, "Ana\nBen");
  const before = await download(page);

  // What a trap in the module does, as when it runs out of memory.
  await page.workers()[0].evaluate(() => {
    TextEncoder.prototype.encode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.locator(".studio-actions .primary").click();
  await trouble(page).getByText("stopped unexpectedly").waitFor();

  await button(page, "Try again").first().click();
  await settled(page);
  assert.deepEqual(await pupilNames(page), ["Ana", "Ben"]);
  assertSameFiles(await download(page), before.map(({ bytes }) => bytes));
});

pageTest("a cancelled request is stopped, and the next is answered", async (page, t) => {
  await openStudio(page, (await hosted(t)).address);
  const stopped = page.workers()[0].waitForEvent("close");

  await page.evaluate(async () => {
    const { ask } = await import(new URL("assets/studio/maker/maker.js", location.href).href);
    const running = new AbortController();
    const recipe = { kind: "sprouts", level: 3, count: 100, versions: 26 };
    const onProgress = () => setTimeout(() => running.abort());
    await ask("make", { recipe }, { signal: running.signal, onProgress });
  });

  await stopped;
  assert.equal((await ask(page, "puzzle", { kind: "nim" })).value.length, 1);
});

pageTest("a card opens its own sheet, in the site's own words and languages", async (page, t) => {
  const folder = scratchFolder();
  const files = {
    "wythoff.toml": 'languages = ["en", "de"]\npaper = "a5"',
    "make.md": "# Make\n\n```studio\n```",
    "a.md": '# Heaps\n\n```sheet\nkind = "nim"\ncount = 2\n```',
    "messages/en.ftl": "key-title = Crib",
    "messages/de.ftl": "language-name = Deutsch",
  };
  mkdirSync(join(folder, "site/messages"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "site", name), text);
  wythoff("build", join(folder, "site"), "--edition", "teacher", "--out", join(folder, "public"));

  const { host } = await hosted(t, join(folder, "public"));
  await page.goto(`${host.root}a.html`);
  const pdfs = await page.locator('main a[href$=".pdf"]').all();
  const links = await Promise.all(pdfs.map((link) => link.getAttribute("href")));
  const published = [...new Set(links)].map((route) => readFileSync(join(folder, "public", route)));

  await page.getByRole("link", { name: "Make your own" }).click();
  await settled(page);
  const downloaded = await download(page);
  assertSameFiles(downloaded, published);
  assert.equal(downloaded[1].name, "heaps-crib.pdf");
  assert.ok(await page.locator("option", { hasText: "Deutsch" }).count());
});

pageTest("from a folder, the page says why it cannot start, and offers the packs", async (page) => {
  await page.goto(courseAddress("studio.html"));
  await page.getByText("opened from a folder").waitFor();
  assert.ok(await page.locator('.studio a[href="packs.html"]').isVisible());
  await assertAccessible(page);
});

test("no file is too large for a static host, and the pupils have none of them", () => {
  for (const name of readdirSync(engineFolder)) {
    assert.ok(statSync(join(engineFolder, name)).size < 25e6, name);
  }

  const assets = readdirSync(join(courseFolder("pupil"), "assets"));
  const isStudios = (name) => /studio|engine/.test(name);
  assert.deepEqual([...assets, ...courseRoutes("pupil")].filter(isStudios), []);
});
