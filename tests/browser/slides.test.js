// A lesson taught from the front of a class.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PHONE, assertAccessible, button, hasFocus, pageTest } from "./support/browser.js";
import { openGame } from "./support/game.js";
import { courseAddress, lessonRoutes, scratchFolder, wythoff } from "./support/program.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const LESSON = "course/03-working-backwards.html";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function slideNumber(page) {
  return parseInt(await page.locator(".slide-count").textContent());
}

async function openAt(page, selector, route = LESSON) {
  await page.goto(courseAddress(route));
  await page.locator(`main > ${selector} > .project`).first().click();
}

/**
 * Runs in the page, for speed. Goes forward through every slide, asking for each hint and solution on the way.
 * Gives the slides' words, and all that went wrong.
 */
async function walkThrough() {
  await document.fonts.ready;
  document.querySelector(".open-slides").click();

  const [view, count] = [document.querySelector(".projector-view"), document.querySelector(".slide-count")];
  const all = (selector) => [...view.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const faults = [];
  const words = [];

  function checkFit(state) {
    const frame = view.getBoundingClientRect();
    const isInSight = (box) => box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
    const spills = view.scrollHeight > view.clientHeight + 1 || view.scrollWidth > view.clientWidth + 1;
    const essentials = all(".exercise > *").map((node) => node.getBoundingClientRect());

    if (spills || !essentials.every(isInSight)) faults.push(`${count.textContent} does not fit ${state}`);
    if (all(".scroll, .stage, .hint[open]").some((box) => box.scrollHeight > box.clientHeight + 8 || box.scrollWidth > box.clientWidth + 1)) {
      faults.push(`${count.textContent} scrolls inside ${state}`);
    }
  }

  const total = Number(count.textContent.match(/\d+$/));
  for (let number = 1; number <= total; number++) {
    while (parseInt(count.textContent) < number) document.querySelector(".slide-forward").click();
    await new Promise(requestAnimationFrame);

    words.push(view.innerText);
    if (all(".fold[open], .teacher").length > 0) faults.push(`${count.textContent} gives something away`);
    checkFit("at first");

    for (const kind of ["hint", "solution"]) {
      for (const fold of view.querySelectorAll(`.fold.${kind}`)) {
        document.querySelector(`.reveal-${kind}`).click();
        if (!fold.open || !fold.checkVisibility()) faults.push(`${count.textContent} does not show its ${kind}`);
        checkFit(`with its ${kind}`);
      }
    }
  }
  return { faults, words };
}

pageTest("every slide of every lesson fits, with any hint or solution, and no paragraph is left out", PROJECTOR, async (page, t) => {
  for (const route of lessonRoutes()) {
    await t.test(route, async () => {
      await page.goto(courseAddress(route));
      const prose = page.locator("main > p:not(.scroll-cue), main > :is(ul, ol):not(.handouts) > li, main > .note > p, main > .scroll td");
      const letters = (text) => text.replace(/[^\p{L}\d]/gu, "");
      const paragraphs = await prose.allInnerTexts();
      const { faults, words } = await page.evaluate(walkThrough);

      assert.deepEqual(faults, []);
      assert.deepEqual(paragraphs.filter((text) => !letters(words.join()).includes(letters(text))), []);

      await press(page, "Escape");
      assert.deepEqual(await prose.allInnerTexts(), paragraphs, "the lesson is whole again");
    });
  }
});

pageTest("a labelled button opens the slides, and a theorem comes before its proof", PROJECTOR, async (page) => {
  await page.goto(courseAddress(LESSON));
  await button(page, "Show as slides").click();
  assert.equal(await page.getByRole("heading").textContent(), "Working backwards");
  await assertAccessible(page);

  const slide = page.locator(".slide");
  for (let n = 0; n < 30 && (await slide.locator(".theorem").count()) === 0; n++) await press(page, "PageDown");
  assert.equal(await slide.locator(".proof").count(), 0);
  await press(page, "PageDown");
  assert.equal(await slide.locator(".theorem, .proof").count(), 2);
  await assertAccessible(page);

  await press(page, "Home", "Escape");
  assert.ok(await hasFocus(button(page, "Show as slides")));
});

pageTest("pages that are no lessons offer no slides", async (page) => {
  for (const route of ["index.html", "studio.html", "playground.html", "course/index.html"]) {
    await page.goto(courseAddress(route));
    assert.equal(await button(page, "Show as slides").count(), 0, route);
  }
});

pageTest("a figure is enlarged, stepped through and put back", PROJECTOR, async (page) => {
  await page.goto(courseAddress(LESSON));
  const stepper = page.locator(".stepper:not(.fold *)");
  const height = async () => (await stepper.locator(".current svg").boundingBox()).height;
  const [inPage, frames] = [await height(), await stepper.locator(".frames > li").count()];

  await button(stepper, "Projector mode").press("Enter");
  assert.ok((await height()) > inPage);
  await press(page, "ArrowRight", "PageDown", "ArrowLeft");
  assert.match(await stepper.getByRole("status").textContent(), /^2 of/);

  await press(page, ...Array(frames - 1).fill("Space"));
  assert.equal(await page.locator(".slide .stepper").count(), 0);
  await press(page, "ArrowLeft", "Escape");
  assert.ok(await hasFocus(page.locator("main > .stepper > .project")));
});

pageTest("hints and solutions show only when asked for", PROJECTOR, async (page) => {
  await page.goto(courseAddress(LESSON));
  const exercise = page.locator("#crosses-keep-apart");
  const shown = () => page.locator(".slide .fold[open] > summary").allTextContents();
  await exercise.locator(".solution > summary").click();
  await exercise.locator(":scope > .project").click();
  const number = await slideNumber(page);
  assert.deepEqual(await shown(), []);

  await press(page, "PageDown");
  assert.equal(await slideNumber(page), number + 1);
  await press(page, "PageUp", "h");
  assert.deepEqual(await shown(), ["Hint 1"]);
  await button(page, "Next hint").click();
  assert.deepEqual(await shown(), ["Hint 2"]);
  await button(page, "Show the solution").click();
  assert.deepEqual(await shown(), ["Solution"]);
  await assertAccessible(page);

  await press(page, "s");
  assert.deepEqual(await shown(), []);
  await press(page, "s", "PageUp", "PageDown");
  assert.deepEqual(await shown(), [], "an exercise comes back closed");
});

pageTest("the pupils' edition has nothing to reveal", PROJECTOR, async (page) => {
  await page.goto(courseAddress(LESSON, "pupil"));
  await page.locator(".exercise > .project").first().click();
  await press(page, "s");
  assert.equal(await page.locator(".slide .fold[open]").count(), 0);
  assert.equal(await button(page, "Show the solution").count(), 0);
});

pageTest("a clicker works after a move, and the keyboard can still cross the board", PROJECTOR, async (page) => {
  const game = await openGame(page, LESSON);
  await button(game.root, "Projector mode").click();
  const number = await slideNumber(page);
  await game.square("(7, 6)").click();

  for (const [forward, back] of [["ArrowRight", "ArrowLeft"], ["ArrowDown", "ArrowUp"], ["PageDown", "PageUp"]]) {
    await game.root.locator(".here").focus();
    await press(page, forward);
    assert.equal(await slideNumber(page), number + 1);
    await press(page, back);
    assert.deepEqual(await game.position(), [7, 6]);
  }

  await press(page, "Tab", "ArrowLeft");
  assert.ok(await hasFocus(game.square("(6, 6)")));
  await press(page, "PageDown");
  assert.equal(await slideNumber(page), number + 1);
});

pageTest("a game played in the page stays off the slides, and is there again afterwards", PROJECTOR, async (page) => {
  const game = await openGame(page, LESSON);
  const start = await game.position();
  const trailLength = () => game.root.locator(".trail").evaluate((trail) => trail.points.length);
  await game.choosePlayers("A friend");
  await game.play("(7, 6)", "(7, 5)");

  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await button(game.root, "Projector mode").click();
    assert.deepEqual([await game.position(), await trailLength()], [start, 1]);
    await press(page, "Escape");
    assert.deepEqual([await game.position(), await trailLength()], [[7, 5], 3]);
  }

  await button(game.root, "Projector mode").click();
  await button(game.root, "Back to the unfinished game").click();
  await press(page, "PageDown", "PageUp");
  assert.deepEqual(await game.position(), [7, 5]);

  await press(page, "Escape");
  await button(game.root, "Projector mode").click();
  assert.deepEqual(await game.position(), start, "nor does a rehearsal show");
});

pageTest("an answer given in the page stays off the slides, and the class's lasts until they are left", PROJECTOR, async (page) => {
  await page.goto(courseAddress("course/12-golden-ratio.html"));
  const exercise = page.locator(".exercise", { has: page.locator("input[type=text]") }).first();
  const field = exercise.locator("input[type=text]").first();
  await field.fill("7");
  await exercise.locator(":scope > .project").click();
  assert.equal(await field.inputValue(), "");

  await field.fill("8");
  await press(page, "PageDown", "PageUp");
  assert.equal(await field.inputValue(), "8");

  await press(page, "Escape");
  await exercise.locator(":scope > .project").click();
  assert.equal(await field.inputValue(), "");
});

pageTest("a question has the figure that it asks about, and not the one that answers it", PROJECTOR, async (page) => {
  const shown = page.locator(".slide :is(.drawing, table):visible");
  for (const folder of ["course", "fr/course"]) {
    await openAt(page, "#next-cross", `${folder}/12-golden-ratio.html`);
    assert.match(await shown.getAttribute("aria-label"), /^\D+8\D+8\D/);

    await openAt(page, "#every-row", `${folder}/13-fibonacci-secret.html`);
    assert.match(await shown.innerText(), /4\s+7\s+11\s+18/);
    await press(page, "PageDown");
    assert.match(await shown.getAttribute("aria-label"), /A B A A B/);

    await press(page, "Escape");
    assert.equal(await page.locator("#spells-itself .drawing").count(), 0);
  }
});

pageTest("a table stays in sight for the paragraph that discusses it", PROJECTOR, async (page) => {
  await openAt(page, "#two-partners", "course/13-fibonacci-secret.html");
  await press(page, "PageUp");
  assert.match(await page.locator(".slide").innerText(), /Row 5[^]*The first column therefore/);
});

pageTest("a game stays in sight with its hint, and with its review", PROJECTOR, async (page) => {
  const game = await openGame(page, "fr/course/03-working-backwards.html");
  const spill = () => page.locator(".projector-view").evaluate((view) => view.scrollHeight - view.clientHeight);

  async function assertFits() {
    // The clock is stopped, and frames with it.
    for (let frame = 0; frame < 50 && (await spill()) > 0; frame++) await page.clock.runFor(20);
    assert.equal(await spill(), 0);
  }

  await game.root.locator(".project").click();

  await game.root.locator(".take-hint").click();
  await assertFits();

  await game.finish();
  await game.root.locator(".open-review").click();
  await game.root.locator(".review").waitFor();
  await assertFits();
});

pageTest("B and the full stop blank the screen, and F5 does not reload", PROJECTOR, async (page) => {
  await openAt(page, ".exercise");
  const number = await slideNumber(page);
  const isBlank = () => page.locator(".projector-view").evaluate((view) => getComputedStyle(view).opacity === "0");

  for (const [blank, wake] of [["b", "b"], [".", "PageDown"], ["B", "s"]]) {
    await press(page, blank);
    assert.ok(await isBlank());
    await press(page, wake);
    assert.ok(!(await isBlank()));
  }
  assert.equal(await slideNumber(page), number);
  assert.equal(await page.locator(".slide .fold[open]").count(), 0);

  await press(page, "Escape", "F5");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.ok(await page.locator(".slide .exercise").isVisible());
});

pageTest("a reload finds the same slide, until the slides are left", PROJECTOR, async (page) => {
  await openAt(page, "#crosses-keep-apart");
  await page.reload();
  await page.locator(".slide #crosses-keep-apart").waitFor();

  await button(page, "Leave the slides").click();
  await page.reload();
  await page.evaluate(() => document.fonts.ready);
  assert.ok(await page.locator("main").isVisible());
});

pageTest("printing gives the slide, once", PROJECTOR, async (page) => {
  for (const selector of [".stepper", ".play", "#crosses-keep-apart"]) {
    await openAt(page, selector);
    const pdf = await page.pdf({ format: "A4" });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, selector);

    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".drawing:visible, .stage:visible").count(), 1, selector);
    await page.emulateMedia({ media: null });
    await press(page, "Escape");
  }
});

pageTest("a phone turns the slides by touch", PHONE, async (page) => {
  await page.goto(courseAddress(LESSON));
  await button(page, "Show as slides").tap();
  await button(page, "Forward").tap();
  assert.equal(await slideNumber(page), 2);
  await button(page, "Leave the slides").tap();
  assert.ok(await page.getByText("So far you have studied").isVisible());
});

pageTest("long lists and tables go on over slides, and a link turns to its slide", PROJECTOR, async (page) => {
  const [source, site] = [scratchFolder(), join(scratchFolder(), "site")];
  const lines = (line) => Array.from({ length: 30 }, (_, n) => line(n + 1)).join("\n");
  writeFileSync(join(source, "index.md"), "# Home\n");
  writeFileSync(join(source, "long.md"), [
    "# Long",
    "See [the table](#table).",
    `## List\n\n${lines((n) => `${n}. Item ${n}`)}`,
    "> [!TIP]\n> Count.\n>\n> > [!TEACHER]\n> > A secret.",
    `## Table\n\n| Number | Square |\n|---|---|\n${lines((n) => `| ${n} | ${n * n} |`)}\n`,
  ].join("\n\n"));
  wythoff("build", source, "--no-pdf", "--edition", "teacher", "--out", site);

  await page.goto(pathToFileURL(join(site, "long.html")).href);
  const { faults, words } = await page.evaluate(walkThrough);
  assert.deepEqual(faults, []);
  assert.doesNotMatch(words.join(), /secret/);
  assert.match(words.at(-1), /Number\s+Square[^]*900/);

  await press(page, "Home", "PageDown", "PageDown", "PageDown");
  const list = page.locator(".slide ol");
  assert.equal(await list.locator("li").first().textContent(), `Item ${await list.getAttribute("start")}`);
  assert.notEqual(await list.getAttribute("start"), "1");

  await press(page, "Home", "PageDown");
  await page.getByRole("link", { name: "the table" }).click();
  assert.ok(await page.locator(".slide table").isVisible());
});
