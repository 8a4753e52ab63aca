// Work that is saved to a file or a link, and brought back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, pageTest } from "./support/browser.js";
import { blockStorage, courseShelves, marked, shownPuzzle, solve } from "./support/exercise.js";
import { SMALL_PHONE, isInSight } from "./support/game.js";
import { PUPILS, makeSet, question } from "./support/homework.js";
import { startHost } from "./support/host.js";
import { courseFolder } from "./support/program.js";

// Two hosts share no storage, and their paths differ, as on a platform that moves a file whenever it is saved.
const [home, school] = [await startHost(courseFolder(), "/home/"), await startHost(courseFolder(), "/school/7/")];
after(() => [home, school].forEach((host) => host.stop()));

const MAPS = courseShelves().find(({ kind }) => kind === "map").codes;
const BACK = "Your work is back.";

async function openMap(page, host, place) {
  await page.goto(`${host.root}practice.html#v=1&code=${MAPS[place]}`);
  return shownPuzzle(page, MAPS[place]);
}

async function openSaving(page) {
  if (await page.locator(".saving[open]").count() === 0) await page.locator(".saving > summary").click();
}

async function saveFile(page) {
  await openSaving(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
  assert.match(download.suggestedFilename(), /^my-work-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), "utf8");
}

async function saveLink(page) {
  await openSaving(page);
  await button(page, "Save as a link").click();
  return page.getByLabel("Link to your work", { exact: true }).inputValue();
}

async function bringFile(page, text, outcome) {
  await openSaving(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Bring back from a file").click()]);
  await chooser.setFiles({ name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await page.getByText(outcome).waitFor();
}

const storedWork = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

pageTest("a file carries work to another address, and loses nothing newer or done", PHONE, async (page) => {
  await solve(await openMap(page, school, 0));
  await (await openMap(page, school, 1)).locator(".target").nth(0).click();

  for (const place of [0, 1, 2]) await (await openMap(page, home, place)).locator(".target").nth(1).click();
  await solve(await openMap(page, home, 3));
  const file = await saveFile(page);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  await (await openMap(page, school, 2)).locator(".target").nth(2).click();
  await bringFile(page, file, BACK);
  await page.locator(".kinds-heading").getByText(/^2 of/).waitFor();
  assert.deepEqual(await marked(await openMap(page, school, 1)), ["(2, 8)"]);
  assert.deepEqual(await marked(await openMap(page, school, 2)), ["(3, 8)"]);
  assert.ok(await (await openMap(page, school, 3)).locator(".done-badge").isVisible());

  await bringFile(page, file, "All of that work is here already");
});

pageTest("a stray tap replaces no work, on whichever side it is", async (page) => {
  async function mark(host, place, cells) {
    const puzzle = await openMap(page, host, place);
    for (const cell of cells) await puzzle.locator(".target").nth(cell).click();
  }

  await mark(home, 0, [0, 1, 2]);
  await mark(school, 1, [0, 1, 2]);
  await mark(school, 0, [3]);
  await mark(home, 1, [3]);
  const file = await saveFile(page);

  await openMap(page, school, 2);
  await bringFile(page, file, BACK);
  for (const place of [0, 1]) assert.deepEqual(await marked(await openMap(page, school, place)), ["(1, 8)", "(2, 8)", "(3, 8)"]);
});

pageTest("older working never replaces a newer answer, nor older marks a newer solution", async (page) => {
  const attempt = (chosen, cross) => ({ chosen: [chosen], typed: [[]], cross, ring: [], dot: [] });
  const record = (place, time, done, marks) => [`puzzle:${MAPS[place].replaceAll("-", "")}`, time, { done, hints: 0, attempt: marks }];
  const fileOf = (...work) => JSON.stringify({ format: "wythoff-work", v: 1, work });

  await openMap(page, school, 2);
  await bringFile(page, fileOf(record(0, 2, false, attempt([0], [])), record(1, 2, true, attempt([0], []))), BACK);
  await page.reload();
  await bringFile(page, fileOf(record(0, 1, false, attempt([1], [2, 3, 4])), record(1, 1, false, attempt([1, 2, 3], []))), BACK);

  const attempts = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":puzzle:"))
    .map((key) => JSON.parse(localStorage[key]).data).sort((a, b) => a.done - b.done).map((work) => work.attempt));
  assert.deepEqual(attempts, [attempt([0], [2, 3, 4]), attempt([0], [])]);
});

pageTest("a new link, and the word that work is back, are in sight on a phone", SMALL_PHONE, async (page) => {
  await solve(await openMap(page, home, 0));
  await saveLink(page);
  assert.ok(await isInSight(page.getByLabel("Link to your work", { exact: true })));

  const file = await saveFile(page);
  await openMap(page, school, 0);
  await bringFile(page, file, BACK);
  assert.ok(await isInSight(page.getByText(BACK)));
});

pageTest("a link asks before it adds its work, and can be pasted under another address", async (page) => {
  const typed = '<img src=x onerror="x()">é黄';
  const field = page.locator(".number-field input").first();
  await page.goto(`${home.root}course/08-nim.html`);
  await field.fill(typed);
  const link = await saveLink(page);
  await page.evaluate(() => localStorage.clear());

  await page.goto(link);
  await button(page, "Not now").click();
  assert.deepEqual([await storedWork(page), new URL(page.url()).hash], ["{}", ""]);
  await page.goto("about:blank");
  await page.goto(link);
  await assertAccessible(page);
  await button(page.locator("main"), "Bring it back").click();
  await page.getByText(BACK).waitFor();
  assert.equal(await field.inputValue(), typed);

  await page.goto(`${school.root}course/08-nim.html`);
  await openSaving(page);
  await page.getByLabel("Or paste a link").fill(` ${link.slice(0, 90)} ${link.slice(90)}.`);
  await button(page, "Bring it back").click();
  await page.getByText(BACK).waitFor();
  assert.equal(await field.inputValue(), typed);
});

pageTest("too much work for a link leaves only its successes in it", async (page) => {
  await solve(await openMap(page, home, 0));
  await page.evaluate(() => localStorage.setItem("wythoff-work:/home/:game:long", JSON.stringify({ v: 1, data: "x".repeat(9000) })));
  const link = await saveLink(page);
  await page.getByText("holds only what you have finished").waitFor();

  await page.goto(link.replace(home.root, school.root));
  await button(page.locator("main"), "Bring it back").click();
  await page.locator(".kinds-heading").getByText(/^1 of/).waitFor();
});

pageTest("a damaged, foreign or newer file or link says so, and changes nothing", async (page) => {
  await page.goto(`${home.root}practice.html`);
  await openSaving(page);
  await button(page, "Save to a file").click();
  await page.getByText("There is no work to save yet.").waitFor();

  await solve(await openMap(page, home, 0));
  const [file, link] = [await saveFile(page), (await saveLink(page)).replace(home.root, school.root)];
  const withWork = (work) => JSON.stringify({ ...JSON.parse(file), work });
  await page.goto(`${school.root}practice.html`);

  for (const [text, outcome] of [
    [file.slice(0, -20), "That file is damaged"],
    ["%PDF-1.7", "That file holds no work"],
    [file.replace('"v":1', '"v":2'), "a newer version"],
    ["null", "That file holds no work"],
    [withWork([["puzzle:A", 1, {}], ["puzzle:B", "soon"]]), "That file is damaged"],
    [withWork([["homework:a:1", 1, { pupil: "Ana" }]]), "That file holds no work"],
  ]) await bringFile(page, text, outcome);

  for (const [address, outcome] of [
    [link.slice(0, -30), "That link is damaged"],
    [link.replace("#v=1", "#v=2"), "a newer version"],
    [link.replace("work=W", "work=X"), "That link is damaged"],
  ]) {
    await page.goto(address);
    await page.locator(".work-arrival", { hasText: outcome }).waitFor();
  }
  assert.equal(await storedWork(page), "{}");
});

pageTest("with storage blocked, nothing says that work is kept, and a file still takes it out and back", async (page) => {
  await blockStorage(page);
  await page.goto(`${home.root}practice.html`);
  await page.locator(".keeping-note").getByText("This browser cannot keep your work.").waitFor();
  await button(page, "Save or bring back my work").click();
  await button(page, "Forget my work").click();
  assert.doesNotMatch(await page.locator("body").innerText(), /(is|are) kept|stays in/);

  await solve(await openMap(page, home, 0));
  const file = await saveFile(page);
  await page.reload();
  const exercise = await shownPuzzle(page, MAPS[0]);
  assert.deepEqual(await marked(exercise), []);

  await bringFile(page, file, "only on this page");
  assert.ok(await exercise.locator(".done-badge").isVisible());
  assert.notDeepEqual(await marked(exercise), []);
});

pageTest("a homework sheet's work goes to another address in a file, and not to another pupil's sheet", async (page, t) => {
  const set = makeSet(PUPILS.slice(0, 2), "--kind", "map", "--count", "1", "--size", "6x6", "--question", "Why?");
  const hosts = [await startHost(set.folder, "/draft/"), await startHost(set.folder, "/final/")];
  t.after(() => hosts.forEach((host) => host.stop()));
  const sheetAt = (host, number) => `${host.root}homework.html${new URL(set.link(number)).hash}`;
  const box = page.getByLabel("Your answer", { exact: true });

  await page.goto(sheetAt(hosts[0], 1));
  await button(question(page, 1), "(1, 1)").click();
  await box.fill("<b>Because</b>");
  const file = await saveFile(page);

  await page.goto(sheetAt(hosts[1], 2));
  await bringFile(page, file, "That file holds no work for these pages");
  await page.goto(sheetAt(hosts[1], 1));
  await page.getByRole("heading", { name: "No. 1" }).waitFor();
  await bringFile(page, file, BACK);
  assert.deepEqual([await marked(question(page, 1)), await box.inputValue()], [["(1, 1)"], "<b>Because</b>"]);
});
