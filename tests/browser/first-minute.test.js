// A newcomer on Practice, with a small phone.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, button, dataOf, pageTest } from "./support/browser.js";
import { RIGHT, courseShelves, openPuzzle, shownPuzzle, solve, startCodes } from "./support/exercise.js";
import { courseAddress } from "./support/program.js";

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const BOOK = courseAddress("practice.html");

const topCard = (page) => page.locator(".kind-card").first();

/** Fails unless all of it is on the screen as the page stands, with no scrolling. */
async function assertInSight(locator, what) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= -1 && y + height <= SMALL_PHONE.viewport.height + 1, `${what} runs from ${y} to ${y + height}`);
}

pageTest("a first success takes three taps, and no scrolling", SMALL_PHONE, async (page) => {
  await page.goto(BOOK);
  let taps = 0;
  async function tap(locator) {
    await assertInSight(locator, `tap ${++taps}`);
    await locator.tap();
  }

  assert.match(await topCard(page).textContent(), /Start here/);
  await tap(topCard(page));
  const exercise = await shownPuzzle(page, startCodes()[0]);
  await tap(button(exercise, "(1, 3)"));
  await tap(button(exercise, "Check"));

  assert.equal(await exercise.locator(".verdict").textContent(), RIGHT);
  await assertInSight(exercise.locator(".verdict"), "the verdict");
  assert.equal(taps, 3);
  assert.doesNotMatch(await page.locator(".book-page").innerText(), /START|Level|×/);
  await assertAccessible(page);
});

pageTest("a second tap changes the one move, and See why shows a picture and a reason", SMALL_PHONE, async (page) => {
  await page.goto(BOOK);
  await topCard(page).tap();
  const exercise = await shownPuzzle(page, startCodes()[0]);
  for (const name of ["(2, 1)", "(1, 1)", "Check", "See why"]) await button(exercise, name).tap();

  assert.equal(await exercise.locator(".verdict").textContent(), RIGHT);
  assert.match(await exercise.locator(".solution").innerText(), /\(1, 1\).*nearer to the house|nearer to the house.*\(1, 1\)/s);
  assert.ok(await exercise.locator(".solution svg").first().isVisible());
});

pageTest("each success leads on in one tap, to an easy map at last, and then the path steps back", SMALL_PHONE, async (page) => {
  await page.goto(BOOK);
  await topCard(page).tap();

  for (const code of startCodes()) {
    const exercise = await shownPuzzle(page, code);
    assert.ok(await exercise.locator(".onward").isHidden());
    await assertInSight(exercise.locator(".check"), `Check in ${code}`);
    await solve(exercise);
    await assertInSight(exercise.locator(".onward"), `the way on from ${code}`);
    await exercise.locator(".onward").tap();
  }

  const [easyMap] = courseShelves().find(({ kind, level }) => kind === "map" && level === 1).codes;
  await shownPuzzle(page, easyMap);
  await page.getByRole("link", { name: "All puzzles" }).tap();
  assert.match(await topCard(page).textContent(), /Try this next.*Level 1/s);
  assert.match(await page.locator(".kind-card").last().textContent(), /Start here.*7 of 7 done/s);
  assert.match(await page.locator(".kinds-heading .tally").textContent(), /^0 of/);
});

pageTest("the puzzle of the day is never a first step, and leads only for someone who has solved a few", async (page) => {
  const kinds = new Set(courseShelves().map(({ kind }) => kind));
  for (let day = 1; day <= kinds.size + 1; day++) {
    await page.clock.setFixedTime(new Date(2030, 5, day, 12));
    await page.goto(BOOK);
    assert.match(await topCard(page).textContent(), /Start here/);
    assert.doesNotMatch(await page.locator(".daily").getAttribute("href"), /START/);
  }

  for (const kind of ["map", "move", "slip"]) await solve((await openPuzzle(page, kind)).exercise);
  await page.goto(BOOK);
  assert.match(await topCard(page).textContent(), /Puzzle of the day/);
});

for (const route of ["practice.html", "fr/practice.html"]) {
  pageTest(`in ${route}, every shelf opens with its rule, its question, its board and Check on one screen`, SMALL_PHONE, async (page) => {
    for (const { kind, level, size, codes } of courseShelves()) {
      // The last of a shelf takes the most work, and tends to be the longest.
      const code = codes.at(-1);
      await page.goto(`${courseAddress(route)}#v=1&code=${code}`);
      const exercise = await shownPuzzle(page, code);
      await assertNoSidewaysScroll(page);
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });

      const boxes = await exercise.evaluate((node) => {
        const parts = node.querySelectorAll(":scope > :is(p, .answer-figure), .rule-picture, .check");
        return [...parts].map((part) => part.getBoundingClientRect()).map(({ top, bottom }) => ({ top, bottom }));
      });
      const what = `${kind} ${level} ${size}`;
      assert.ok(boxes.every(({ top, bottom }) => top >= 0 && bottom > top && bottom <= SMALL_PHONE.viewport.height + 1), `${what}: ${JSON.stringify(boxes)}`);
      assert.equal(await exercise.locator(".rule-picture > svg").count(), 1, what);

      if ((await dataOf(exercise)).parts.some((part) => part.type === "mark")) {
        assert.ok((await exercise.locator(".target").first().boundingBox()).width >= 24, `${what} has squares too small to tap`);
      }
    }
  });
}

pageTest("where the rule's words are folded away, its picture opens them", SMALL_PHONE, async (page) => {
  const { exercise } = await openPuzzle(page, "blunder");
  assert.ok(await exercise.locator(".rule-words").isHidden());
  await exercise.locator(".rule-picture").tap();
  assert.match(await exercise.locator(".rule-words").innerText(), /left/);
  await button(exercise, "Rules").press("Enter");
  assert.ok(await exercise.locator(".rule-words").isHidden());

  await page.setViewportSize({ width: 1280, height: 1000 });
  await exercise.locator(".rule-words").waitFor();
});
