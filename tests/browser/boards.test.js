// Boards on small screens and in old browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertNoSidewaysScroll, button, pageTest } from "./support/browser.js";
import { SMALL_PHONE, isInSight, openGame } from "./support/game.js";
import { courseAddress, courseFolder } from "./support/program.js";

pageTest("a phone shows a wide board whole, and can enlarge it round the piece", SMALL_PHONE, async (page) => {
  await page.goto(courseAddress("course/12-golden-ratio.html"));
  const game = page.locator("#no-map");
  const [corner, here] = [game.locator('[aria-label^="(1, 1)"]'), game.locator(".here")];
  await game.evaluate((node) => node.scrollIntoView());
  assert.ok(await isInSight(corner));
  assert.ok(await isInSight(here));

  await button(game, "Larger squares").tap();
  await page.waitForFunction(() => document.querySelector("#no-map .stage").scrollLeft > 0);
  assert.ok((await here.boundingBox()).width >= 24);
  assert.ok(await isInSight(here));
  assert.ok(await game.getByText("Slide the board to see the rest.").isVisible());
  await assertNoSidewaysScroll(page);

  await button(game, "Whole board").tap();
  assert.ok(await isInSight(corner));
});

pageTest("a board with room for a finger offers no larger squares, and has lines of a whole pixel", SMALL_PHONE, async (page) => {
  const game = await openGame(page, "index.html");
  assert.ok(await isInSight(game.square("(8, 7)")));
  assert.ok(await button(game.root, "Larger squares").isHidden());

  const lines = await game.square("(2, 2)").evaluate((node) => getComputedStyle(node).borderWidth);
  assert.equal(lines, "1px 0px 0px 1px");
});

pageTest("boards, strips and heaps keep their size without the CSS that Safari 15 lacks", SMALL_PHONE, async (page) => {
  // A browser drops what it does not know, so misspelling a feature takes it away.
  const styles = readFileSync(join(courseFolder(), "assets/site.css"), "utf8").replace(/@font-face {[^}]*}/g, "");
  const older = styles.replace(/cq[whib]\b|@container|@property|:has\(|color-mix/g, (feature) => feature.replace(/\w/, "x"));

  for (const route of ["index.html", "course/06-take-away.html", "course/08-nim.html", "explorer.html"]) {
    await page.goto(courseAddress(route));
    await page.addStyleTag({ content: older });
    await page.locator("link[rel=stylesheet]").evaluate((link) => link.remove());

    const { width, height } = await page.locator(".stage button").first().boundingBox();
    assert.ok(width > 20 && width < 60 && Math.abs(width - height) < 1, `${route}: ${width} by ${height}`);
    await assertNoSidewaysScroll(page);
  }
});
