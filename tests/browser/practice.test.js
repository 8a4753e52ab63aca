// The puzzle book on screen.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, hasFocus, pageTest } from "./support/browser.js";
import { RIGHT, answer, courseShelves, marked, openPuzzle, shownPuzzle, verdictsOn } from "./support/exercise.js";
import { startHost } from "./support/host.js";
import { courseAddress, courseFolder, scratchFolder, wythoff } from "./support/program.js";

const BOOK = courseAddress("practice.html");
const shelves = courseShelves();
const link = (page, name) => page.getByRole("link", { name, exact: true });
const codesOf = (kind, level, size) => shelves.find((shelf) => shelf.kind === kind && shelf.level === level && shelf.size === size).codes;

/** A page with two books: one of boards too wide for a phone, and one of Nim. */
function buildTwoBooks() {
  const folder = scratchFolder();
  const block = (...lines) => ["```practice", 'seed = "a"', "count = 2", ...lines, "```", ""].join("\n");
  mkdirSync(join(folder, "content"));
  writeFileSync(join(folder, "content", "index.md"), `# Books\n\n${block('kind = "reach"', 'sizes = "18x8"')}\n${block('kind = "nim"')}`);
  wythoff("build", join(folder, "content"), "--no-pdf", "--edition", "teacher", "--out", join(folder, "site"));
  return pathToFileURL(join(folder, "site", "index.html")).href;
}

const TWO_BOOKS = buildTwoBooks();

pageTest("a puzzle is chosen by kind, level and size, and only its shelf is loaded", PHONE, async (page) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(...shelves.filter(({ file }) => request.url().endsWith(file))));
  await page.goto(BOOK);
  await page.locator(".kinds").waitFor();
  assert.equal(await page.locator(".kinds svg").count(), new Set(shelves.map(({ kind }) => kind)).size);
  assert.equal(loaded.length, 0);
  await assertAccessible(page);

  await page.locator('[data-kind="map"]').tap();
  await shownPuzzle(page, codesOf("map", 1, "8x8")[0]);
  assert.equal(loaded.length, 1);
  await link(page.getByRole("group", { name: "Level" }), "3").tap();
  await shownPuzzle(page, codesOf("map", 3, "8x8")[0]);
  await link(page, "10 × 10").tap();
  await shownPuzzle(page, codesOf("map", 3, "10x10")[0]);

  await link(page, "Next puzzle").press("Enter");
  await shownPuzzle(page, codesOf("map", 3, "10x10")[1]);
  assert.ok(await hasFocus(link(page, "Next puzzle")));
  await link(page, "Previous").tap();
  await shownPuzzle(page, codesOf("map", 3, "10x10")[0]);
  await page.goBack();
  await shownPuzzle(page, codesOf("map", 3, "10x10")[1]);

  await page.locator(".language").tap();
  await page.waitForURL(/\/fr\//);
  await shownPuzzle(page, codesOf("map", 3, "10x10")[1]);
  await link(page, "Toutes les énigmes").tap();
  await page.locator('[data-kind="map"]:focus').waitFor();
  assert.doesNotMatch(await page.locator(".language").getAttribute("href"), /code=/);
});

pageTest("every kind can be solved on a phone, and is counted", PHONE, async (page) => {
  const kinds = new Set(shelves.map(({ kind }) => kind));
  for (const kind of kinds) {
    const { exercise, parts } = await openPuzzle(page, kind);
    for (const [n, part] of parts.entries()) await answer(exercise, n, part, true);
    assert.deepEqual(await verdictsOn(exercise), parts.map(() => RIGHT), kind);
    assert.equal(await page.locator(".shelf-numbers .tally").textContent(), "1 of 8 done");
    await assertNoSidewaysScroll(page);
    if (kind === "blunder") await assertAccessible(page);
  }

  await page.goto(BOOK);
  await page.reload();
  await page.getByText(`${kinds.size} of ${shelves.flatMap(({ codes }) => codes).length} done`).waitFor();
  await page.locator('[data-kind="map"]').tap();
  await shownPuzzle(page, codesOf("map", 1, "8x8")[1]);
  assert.equal(await link(page, "Puzzle 1, done").count(), 1);
});

pageTest("the puzzle of the day lasts the day, is the same in French, and changes at midnight", { timezoneId: "Pacific/Auckland" }, async (page) => {
  async function dailyAt(time, address) {
    await page.clock.setFixedTime(new Date(`${time}+12:00`));
    await page.goto(address);
    return page.locator(".daily").getAttribute("href");
  }

  const morning = await dailyAt("2030-06-03T00:01", BOOK);
  assert.equal(await dailyAt("2030-06-03T23:59", courseAddress("fr/practice.html")), morning);
  const tomorrow = await dailyAt("2030-06-04T00:01", BOOK);
  assert.notEqual(tomorrow, morning);
  await page.locator(".daily").click();
  await shownPuzzle(page, tomorrow.split("code=")[1]);
});

pageTest("a link or a typed code opens its puzzle however it is spelled, and a damaged one says so", async (page) => {
  const code = codesOf("move", 2, "8x8")[3];
  const sloppy = code.replaceAll("-", "").toLowerCase();
  await page.goto(`${BOOK}#v=1&code=${sloppy}.`);
  await shownPuzzle(page, code);
  assert.equal(await page.getByLabel("Link to this puzzle").inputValue(), `${BOOK}#v=1&code=${code}`);

  for (const [fragment, words] of [
    [`v=1&code=${code.slice(0, -2)}`, "does not lead to a puzzle"],
    [`v=2&code=${code}`, "newer version"],
    ["v=1&code=%E0%<b>", "does not lead to a puzzle"],
    [`v=3&code=${code}`, "newer version"],
    ["v=1&co", "does not lead to a puzzle"],
  ]) {
    await page.goto(`${BOOK}#${fragment}`);
    await page.locator(".practice-notice", { hasText: words }).waitFor();
    assert.ok(await page.locator(".kinds").isVisible());
  }

  const field = page.getByLabel("Have you been given a code?");
  await field.fill("ABC");
  await field.press("Enter");
  await page.getByText("No puzzle here has that code.").waitFor();
  await field.fill(` ${sloppy} `);
  await button(page, "Open").click();
  await shownPuzzle(page, code);
});

pageTest("a search for a code opens its puzzle, from the book's own page", async (page) => {
  const code = codesOf("slip", 2, "8x8")[2];
  await page.goto(BOOK);
  await button(page, "Search").click();
  await page.getByRole("searchbox").fill(code);
  await page.locator('.search-results a[href*="code="]').first().click();
  assert.ok(await (await shownPuzzle(page, code)).isVisible());
});

pageTest("a link is copied, and a shelf that cannot be loaded says so", { allowedStatus: 404, permissions: ["clipboard-read", "clipboard-write"] }, async (page, t) => {
  const host = await startHost(courseFolder(), "/");
  t.after(host.stop);
  const address = `${host.root}practice.html#v=1&code=${shelves[0].codes[0]}`;

  host.tamper = (path, body) => (path.endsWith(shelves[0].file) ? null : body);
  await page.goto(address);
  await page.getByText("The puzzles could not be loaded.").waitFor();

  host.tamper = (path, body) => body;
  await page.reload();
  await button(page, "Copy").click();
  await page.getByText("The link is copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), address);
});

pageTest("a puzzle chosen on a slide fits the screen, and its solution waits to be asked for", { viewport: { width: 1280, height: 720 } }, async (page) => {
  await page.goto(BOOK);
  await page.locator(".kinds").waitFor();
  await page.locator(".practice > .project").click();
  await page.locator('[data-kind="move"]').click();

  const corner = await button(page, "(1, 1)").boundingBox();
  assert.ok(corner.y + corner.height < (await page.locator(".projector-bar").boundingBox()).y);
  assert.equal(await page.locator(".projector .fold[open]").count(), 0);
  await button(page, "Show the solution").click();
  assert.equal(await page.locator(".projector .solution[open]").count(), 1);
});

pageTest("of two books on a page, the one with the puzzle opens it", async (page) => {
  await page.goto(TWO_BOOKS);
  await page.locator('[data-kind="nim"]').click();
  await page.locator(".number-field").first().waitFor();
  assert.ok(await page.locator('[data-kind="reach"]').isVisible());
  assert.equal(await page.locator(".practice-notice:not(:empty)").count(), 0);
});

pageTest("a board too wide for a phone opens at the goal corner, and says that there is more", PHONE, async (page) => {
  await page.goto(TWO_BOOKS);
  await page.locator('[data-kind="reach"]').tap();
  const cue = page.getByText("Slide sideways to see it all");
  await cue.waitFor();
  const corner = await button(page, "(1, 1)").boundingBox();
  assert.ok(corner.x > 0 && corner.width >= 24 && corner.y + corner.height < PHONE.viewport.height);
  await assertNoSidewaysScroll(page);

  await page.setViewportSize({ width: 1000, height: 700 });
  await cue.waitFor({ state: "hidden" });
});

pageTest("a finger draws sideways or after a hold, and otherwise scrolls the page", PHONE, async (page) => {
  const { exercise } = await openPuzzle(page, "map", ([part]) => part.cells.filter((cell) => /^\([4-6],\s[4-6]\)$/.test(cell[2])).length === 9);
  const touch = await page.context().newCDPSession(page);

  async function swipe(from, to, beforeMoving) {
    const [start, end] = [await button(exercise, from).boundingBox(), await button(exercise, to).boundingBox()];
    const pointAt = (share) => ({ x: start.x + 15 + share * (end.x - start.x), y: start.y + 15 + share * (end.y - start.y) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [pointAt(0)] });
    await beforeMoving?.();
    for (const share of [0.4, 0.7, 1]) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [pointAt(share)] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  // With the page's clock stopped, a busy computer cannot turn a swipe into a hold.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const top = await page.evaluate(() => scrollY);

  await swipe("(4, 6)", "(6, 6)");
  assert.deepEqual(await marked(exercise), ["(4, 6)", "(5, 6)", "(6, 6)"]);
  await swipe("(4, 4)", "(4, 6)", () => page.clock.runFor(500));
  assert.deepEqual(await marked(exercise), ["(4, 6)", "(5, 6)", "(6, 6)", "(4, 5)", "(4, 4)"]);
  assert.equal(await page.evaluate(() => scrollY), top);

  await swipe("(6, 4)", "(6, 6)");
  await page.waitForFunction((top) => scrollY > top, top);
  assert.equal((await marked(exercise)).length, 5);
});
