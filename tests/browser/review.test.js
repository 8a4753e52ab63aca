// The review of a finished game.
import assert from "node:assert/strict";
import { assertAccessible, button, pageTest } from "./support/browser.js";
import { SMALL_PHONE, isInSight, openGame } from "./support/game.js";

/** Player 1 keeps the win with (8, 5), then throws it away with (4, 4). */
const THROWN_GAME = ["(8, 5)", "(8, 4)", "(4, 4)", "(1, 1)"];

async function playFriend(page, squares) {
  const game = await openGame(page, "index.html");
  await game.choosePlayers("A friend");
  await game.play(...squares);
  return game;
}

async function verdictOf(game) {
  return (await game.root.locator(".review-verdict").textContent()).replace(/\s/g, " ");
}

pageTest("the review opens where the game turned, says why, and names its marks", async (page) => {
  const game = await playFriend(page, THROWN_GAME);
  assert.match(await game.status(), /^Player 2 wins!/);

  await button(game.root, "Review the game").click();
  await game.reply();
  const review = game.root.locator(".review");
  assert.match(await review.textContent(), /turned at move 3/);
  assert.match(await verdictOf(game), /From \(8, 4\) to \(4, 4\).*can go to \(1, 1\).*Going to \(6, 4\)/);
  assert.equal(await game.square("(4, 4)").getAttribute("aria-label"), "(4, 4), slip");
  assert.equal(await game.square("(6, 4)").getAttribute("aria-label"), "(6, 4), winning move");
  assert.deepEqual(await review.locator(".mark-legend > span").allTextContents(), ["slip", "winning move"]);

  await review.getByRole("button", { name: /^1\./ }).click();
  assert.match(await verdictOf(game), /a winning move/);
  await review.getByRole("button", { name: /^2\./ }).click();
  assert.match(await verdictOf(game), /no move could win/);
  await page.clock.resume();
  await assertAccessible(page);

  await review.getByRole("button", { name: /^3\./ }).click();
  await button(review, "Play again from here").click();
  assert.deepEqual(await game.position(), [8, 4]);
  assert.match(await game.status(), /^Player 1 to move/);
});

pageTest("a small phone shows the board, the move that is named and the verdict together", SMALL_PHONE, async (page) => {
  const game = await playFriend(page, ["(8, 6)", "(7, 6)", "(6, 6)", "(6, 5)", "(5, 5)", "(5, 4)", "(4, 4)", "(1, 1)"]);
  await button(game.root, "Review the game").tap();

  assert.match(await game.root.locator(".review").textContent(), /turned at move 7/);
  for (const part of [".game-board", ".review [aria-pressed=true]", ".review-verdict", ".mark-legend"]) {
    assert.ok(await isInSight(game.root.locator(part)), part);
  }
});

pageTest("a double tap opens the review, and presses nothing that takes the button's place", SMALL_PHONE, async (page) => {
  const game = await playFriend(page, THROWN_GAME);
  const open = button(game.root, "Review the game");
  await open.evaluate((node) => node.scrollIntoView({ block: "end" }));
  const { x, y, width, height } = await open.boundingBox();

  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.match(await verdictOf(game), /From \(8, 4\) to \(4, 4\)/);
});

pageTest("where the last move loses, the review says that making it was the slip", async (page) => {
  const game = await openGame(page, "playground.html");
  await game.root.locator("[name=game]").selectOption({ label: "Queen, last move loses" });
  await game.choosePlayers("A friend");
  await button(game.root, "Choose the start").click();
  await game.play("(3, 1)");
  await button(game.root, "Play from here").click();
  await game.reply();
  await game.play("(1, 1)");

  await button(game.root, "Review the game").click();
  assert.match(await verdictOf(game), /the last move loses\. Going to \(2, 1\)/);
});
