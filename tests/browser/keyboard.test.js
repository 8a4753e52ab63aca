// The site without a pointer, and on a projector.
import assert from "node:assert/strict";
import { button, hasFocus, pageTest } from "./support/browser.js";
import { openGame } from "./support/game.js";
import { courseAddress } from "./support/program.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

pageTest("a game is reached and won with the keyboard alone", async (page) => {
  const game = await openGame(page, "index.html");
  await press(page, "Tab");
  assert.ok(await hasFocus(page.locator(".skip")));
  await press(page, "Enter", "Tab", "Tab");
  assert.ok(await hasFocus(game.square("(8, 7)")));
  await press(page, "Tab");
  assert.ok(await hasFocus(button(game.root, "Hint")), "the board is one stop");

  await press(page, "Shift+Tab", ...Array(5).fill("ArrowLeft"), ...Array(5).fill("ArrowDown"), "Enter");
  assert.match(await game.root.getByRole("status").first().textContent(), /You moved to \(3,\s2\)/);
  await game.reply();
  assert.ok(await hasFocus(game.root.locator(".here")), "the focus follows the queen");
  await press(page, "Home", "ArrowDown", "Space");
  assert.match(await game.status(), /^You win!/);
});

pageTest("a puzzle is marked with the arrow keys and the space bar", async (page) => {
  await page.goto(courseAddress("course/03-working-backwards.html"));
  const grid = page.locator(".exercise").getByRole("grid").first();
  await grid.locator('[tabindex="0"]').focus();
  await press(page, "ArrowDown", "ArrowRight", "Space");
  assert.equal(await grid.getByRole("row").nth(1).locator("button").nth(1).getAttribute("aria-pressed"), "true");
  await press(page, "Space");
  assert.equal(await grid.locator("[aria-pressed=true]").count(), 0);

  const count = (selector) => grid.locator(selector).count();
  await press(page, "Shift+ArrowRight", "Shift+ArrowRight", "x", "ArrowUp", "x", "o");
  assert.deepEqual([await count("[aria-pressed=true]"), await count("[data-pencil=cross]"), await count("[data-pencil=ring]")], [3, 1, 1]);
  await press(page, "ArrowDown", "Delete");
  assert.deepEqual([await count("[aria-pressed=true]"), await count("[data-pencil=cross]")], [2, 0]);
  await press(page, "Control+z");
  assert.equal(await count("[aria-pressed=true]"), 3);
});

pageTest("a large board fits its frame with the piece on its square, in the page and projected", async (page) => {
  const game = await openGame(page, "course/12-golden-ratio.html");
  for (const projected of [false, true]) {
    if (projected) await button(game.root, "Projector mode").click();
    const root = projected ? page.locator(".projector") : game.root;
    const [piece, square] = [await root.locator(".piece").boundingBox(), await root.locator(".here").boundingBox()];
    assert.ok(Math.hypot(piece.x - square.x, piece.y - square.y) < 1);
    assert.ok(await root.locator(".stage").evaluate((stage) => stage.scrollWidth <= stage.clientWidth));
  }
});
