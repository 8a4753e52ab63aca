// Work that is kept, shown as progress, and forgotten.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { PHONE, assertAccessible, button, pageTest } from "./support/browser.js";
import { blockStorage, marked, pencilled, solve, verdictsOn } from "./support/exercise.js";
import { startHost } from "./support/host.js";
import { courseAddress, courseFolder, scratchFolder, wythoff } from "./support/program.js";

const LESSON = "course/06-take-away.html";

// From file://, some browsers give each page a storage of its own.
const { root, stop } = await startHost(courseFolder(), "/club/");
after(stop);

async function openStrip(page, address = root + LESSON) {
  await page.goto(address);
  return page.locator(".exercise:has(.target)").first();
}

const workKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("wythoff-work:")));

pageTest("marks, ticks, hints and success outlive a reload and a change of language", async (page) => {
  const exercise = await openStrip(page);
  await solve(exercise);
  await button(exercise, "Pencil ring").click();
  await exercise.locator(".target").last().click();
  await exercise.getByText("Hint 1").click();
  await exercise.getByText("Hint 2").waitFor();
  await exercise.locator(".solution > summary").click();
  const marks = await marked(exercise);

  for (const leave of [() => page.reload(), () => page.locator(".language").click().then(() => page.waitForURL(/\/fr\//))]) {
    await leave();
    assert.deepEqual((await marked(exercise)).map(parseFloat), marks.map(parseFloat));
    assert.equal((await pencilled(exercise)).length, 1);
    assert.ok(await exercise.locator(".done-badge").isVisible());
    const open = await exercise.locator(".fold").evaluateAll((folds) => folds.flatMap((fold, n) => (fold.open ? [n] : [])));
    assert.deepEqual(open, [0], "only the first hint is open");
    await verdictsOn(exercise);
    assert.equal(await exercise.locator(".verdict.correct").count(), 2);
  }
});

pageTest("typing is kept from file://, as text", async (page) => {
  await page.goto(courseAddress("course/08-nim.html"));
  const field = page.locator(".number-field input").first();
  await field.fill("<b>3");
  await page.reload();
  assert.equal(await field.inputValue(), "<b>3");
});

pageTest("the course page counts what is solved or ticked off, in both languages", async (page) => {
  await solve(await openStrip(page));
  await page.getByLabel("I have done this").first().check();
  const count = await page.locator(".exercise").count();
  await page.goto(`${root}course/08-nim.html`);

  await page.goto(`${root}course/index.html`);
  assert.deepEqual(await page.locator(".pages .tally").allTextContents(), [`2 of ${count} done`]);
  assert.equal(await page.locator('.pages li:has(.tally) a[href$="06-take-away.html"]').count(), 1);
  await assertAccessible(page);

  await page.goto(`${root}fr/course/index.html`);
  assert.match(await page.locator(".pages .tally").textContent(), /2 sur/);
});

pageTest("one button forgets all work, after asking, in every tab", PHONE, async (page) => {
  const exercise = await openStrip(page);
  const other = await page.context().newPage();
  const inOtherTab = await openStrip(other);
  await exercise.locator(".target").first().click();
  await inOtherTab.locator(".target[aria-pressed=true]").waitFor();
  await page.evaluate(() => localStorage.setItem("wythoff-work:/another-site/:page:index", "theirs"));

  // The second tap of a double tap agrees to nothing.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await button(page, "Forget my work").click();
  await button(page, "Yes, forget it all").dispatchEvent("click");
  await page.clock.resume();
  await assertAccessible(page);
  await button(page, "No, keep it").click();
  assert.equal((await marked(exercise)).length, 1);

  await button(page, "Forget my work").click();
  await Promise.all([other.waitForEvent("load"), button(page, "Yes, forget it all").click()]);
  await page.getByText("All your work has been forgotten.").waitFor();
  assert.deepEqual([await marked(exercise), await marked(inOtherTab)], [[], []]);
  assert.deepEqual(await workKeys(page), ["wythoff-work:/another-site/:page:index"]);
});

pageTest("damaged work is dropped, and what fits is used", async (page) => {
  const exercise = await openStrip(page);
  await exercise.locator(".target").first().click();
  const keys = await workKeys(page);
  const record = (data, v = 1) => JSON.stringify({ v, data });

  for (const [text, marks] of [
    ["{", 0],
    [record(null), 0],
    [record([7]), 0],
    [record({ attempt: { chosen: [[1]] } }, 2), 0],
    [record({ hints: "many", done: 1, attempt: { chosen: [[1, 1, 999, "2", -1], 5], typed: 3, cross: {}, ring: [null] } }), 1],
  ]) {
    await page.evaluate(([keys, text]) => keys.forEach((key) => localStorage.setItem(key, text)), [keys, text]);
    await page.goto(`${root}course/index.html`);
    await openStrip(page);
    assert.equal((await marked(exercise)).length, marks, text);
    assert.ok(await exercise.locator(".done-badge").isHidden());
  }
});

pageTest("with storage blocked, a puzzle is still solved and forgotten", async (page) => {
  await blockStorage(page);
  const exercise = await openStrip(page);
  await solve(exercise);
  assert.ok(await exercise.locator(".done-badge").isVisible());

  await button(page, "Forget my work").click();
  await button(page, "Yes, forget it all").click();
  await page.getByText("All your work has been forgotten.").waitFor();
  assert.deepEqual(await marked(exercise), []);
});

pageTest("a slide shows nothing that was kept, and loses none of it", async (page) => {
  const exercise = await openStrip(page);
  await solve(exercise);
  await exercise.getByText("Hint 1").click();
  await exercise.getByText("Hint 2").waitFor();
  const marks = await marked(exercise);
  await page.reload();

  await exercise.locator(":scope > .project").click();
  await page.locator(".projector .target").first().waitFor();
  assert.equal(await page.locator(".projector :is(.fold[open], .target[aria-pressed=true], :checked)").count(), 0);

  await page.keyboard.press("Escape");
  await page.locator("main .exercise .target[aria-pressed=true]").first().waitFor();
  assert.deepEqual(await marked(exercise), marks);
});

/** Serves one lesson of exercises for paper, which `publish` writes again. Its French has the same questions in capitals. */
async function hostLesson(t) {
  const folder = scratchFolder();
  const [content, site] = [join(folder, "content"), join(folder, "site")];
  const lesson = (questions) => `# Lesson\n\n${questions.map((question) => `> [!EXERCISE]\n> ${question}\n`).join("\n")}`;
  mkdirSync(content);
  writeFileSync(join(content, "wythoff.toml"), 'languages = ["en", "fr"]\n');

  const host = await startHost(site, "/");
  t.after(host.stop);
  return {
    address: host.root,
    publish(...questions) {
      writeFileSync(join(content, "index.md"), lesson(questions));
      writeFileSync(join(content, "index.fr.md"), lesson(questions.map((question) => question.toUpperCase())));
      wythoff("build", content, "--no-pdf", "--edition", "teacher", "--out", site);
    },
  };
}

const ticked = (page) => page.locator(".exercise.done > p:not(.label)").allTextContents();

pageTest("a tick stays with its exercise through an insertion, an edit and a change of language", async (page, t) => {
  const { address, publish } = await hostLesson(t);
  publish("Count.", "Draw.", "Prove.");
  await page.goto(address);
  await page.getByLabel("I have done this").nth(1).check();

  publish("Guess.", "Count.", "Draw.", "Prove.");
  await page.reload();
  assert.deepEqual(await ticked(page), ["Draw."]);

  publish("Guess.", "Count.", "Draw it.", "Prove.");
  await page.reload();
  assert.deepEqual(await ticked(page), ["Draw it."]);

  await page.goto(`${address}fr/`);
  assert.deepEqual(await ticked(page), ["DRAW IT."]);
  await page.locator(".done-tick input").first().check();
  await page.goBack();
  await page.locator(".exercise.done", { hasText: "Guess." }).waitFor();
  assert.deepEqual(await ticked(page), ["Guess.", "Draw it."]);
});

pageTest("work that was kept by place, and with no time, still opens", async (page, t) => {
  const { address, publish } = await hostLesson(t);
  publish("Count.", "Draw.");
  await page.goto(address);
  await page.evaluate(() => {
    const { page } = document.documentElement.dataset;
    localStorage.setItem(`wythoff-work:/:exercise:${page}:2`, JSON.stringify({ v: 1, data: { done: true, hints: 0 } }));
    localStorage.setItem(`wythoff-work:/:page:${page}`, JSON.stringify({ v: 1, data: [1, 2].map((n) => `exercise:${page}:${n}`) }));
  });
  await page.reload();
  assert.deepEqual(await ticked(page), ["Draw."]);

  publish("Guess.", "Count.", "Draw.");
  await page.reload();
  assert.deepEqual(await ticked(page), ["Draw."]);
});
