// The playground's choice of game and board.
import assert from "node:assert/strict";
import { PHONE, assertNoSidewaysScroll, button, dataOf, pageTest } from "./support/browser.js";
import { openGame } from "./support/game.js";
import { courseAddress } from "./support/program.js";

pageTest("the board takes any size up to 30 by 30, even on a phone", PHONE, async (page) => {
  const game = await openGame(page, "playground.html");
  for (const [width, height] of [[30, 30], [3, 17], [12, 2]]) {
    await game.root.locator("[name=width]").selectOption(String(width));
    await game.root.locator("[name=height]").selectOption(String(height));
    assert.equal(await game.root.locator(".stage [role=row]").count(), height);
    assert.equal(await game.root.locator(".place").count(), width * height);
    const [x, y] = await game.position();
    assert.equal(await game.moves.count(), x - 1 + y - 1 + Math.min(x, y) - 1);
    await assertNoSidewaysScroll(page);
  }
  await game.finish();
  assert.deepEqual(await game.position(), [1, 1]);
});

pageTest("every game on offer can be played to its end", async (page) => {
  const game = await openGame(page, "playground.html");
  const choice = game.root.locator("[name=game]");
  const titles = await choice.locator("option").allTextContents();
  assert.ok(titles.length > 1);
  assert.equal(new Set(titles).size, titles.length, `two games share a title: ${titles}`);
  for (const label of titles) {
    await choice.selectOption({ label });
    assert.equal(await game.root.locator("[name=width]").isVisible(), await game.root.locator(".game-board").isVisible());
    assert.match(await game.status(), /^Your turn/, label);
    await game.finish();
    assert.match(await game.status(), /^(You win|The computer wins)/, label);
  }
});

pageTest("a change of board can be taken back, with its game and its settings", async (page) => {
  const game = await openGame(page, "playground.html");
  await game.root.locator("[name=width]").selectOption("9");
  await game.moves.first().click();
  const position = await game.position();

  await game.root.locator("[name=game]").selectOption({ label: "Rook" });
  await game.root.locator("[name=width]").selectOption("4");
  await button(game.root, "Back to the unfinished game").click();
  assert.deepEqual(await game.position(), position);
  assert.equal(await game.root.locator("[name=game] :checked").textContent(), "Queen");
  assert.equal(await game.root.locator("[name=width]").inputValue(), "9");
});

pageTest("the board that prints is the one that was chosen, and a lesson's game prints as its still", async (page) => {
  const game = await openGame(page, "playground.html");
  await game.root.locator("[name=width]").selectOption("9");
  await game.root.locator("[name=height]").selectOption("11");
  await page.emulateMedia({ media: "print" });
  assert.equal(await game.root.locator(".place:visible").count(), 9 * 11);
  assert.equal(await game.root.locator(":is(.still, select, .actions):visible").count(), 0);

  await page.goto(courseAddress("course/01-corner-the-queen.html"));
  assert.ok(await game.root.locator(".still").isVisible());
  assert.ok(await game.root.locator(".game").isHidden());
});

pageTest("whoever starts can win, in every game on offer", async (page) => {
  const game = await openGame(page, "playground.html");
  const { games } = await dataOf(game.root);
  for (const { title, names, wins } of games) {
    await game.root.locator("[name=game]").selectOption({ label: title });
    const start = (await game.position()).join();
    assert.equal(wins[names.findIndex((name) => name.match(/\d+/g)?.join() === start)], 1, `${title}, from ${start}`);
  }
});
