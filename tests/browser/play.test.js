// Whole games, against the computer and against a friend.
import assert from "node:assert/strict";
import { PHONE, button, pageTest } from "./support/browser.js";
import { openGame } from "./support/game.js";

const PHI = (1 + Math.sqrt(5)) / 2;

/** Each game's losing positions by its theorem, so that the page is not judged by its own data. */
const GAMES = [
  ["a board", "index.html", ([x, y]) => Math.min(x, y) - 1 === Math.floor(Math.abs(x - y) * PHI)],
  ["Nim", "course/08-nim.html", (heaps) => heaps.reduce((sum, heap) => sum ^ heap) === 0],
  ["a strip", "course/06-take-away.html", ([number]) => number % 4 === 0],
];

/** Which of the moves on offer the visitor picks. */
const DEFENCES = [() => 0, (count) => count - 1, (count) => Math.floor(count / 2)];

for (const [name, route, isLosing] of GAMES) {
  pageTest(`the perfect computer never loses a won game of ${name}`, async (page) => {
    const game = await openGame(page, route);
    assert.ok(!isLosing(await game.position()), "the first player can win");
    await game.choosePlayers("Perfect computer", "Computer");
    for (const defence of DEFENCES) {
      for (;;) {
        assert.equal(await game.moves.count(), 0, "the visitor cannot move in the computer's turn");
        await game.reply();
        const position = await game.position();
        assert.ok(isLosing(position), `the computer left ${position}`);
        if (await game.isOver()) break;
        await game.moves.nth(defence(await game.moves.count())).click();
      }
      assert.match(await game.status(), /^The computer wins/);
      await button(game.root, "Restart").click();
    }
  });

  pageTest(`following the last hint beats the perfect computer at ${name}, by touch`, PHONE, async (page) => {
    const game = await openGame(page, route);
    await game.choosePlayers("Perfect computer");
    while (!(await game.isOver())) {
      for (let hint = 0; hint < 3; hint++) await button(game.root, "Hint").tap();
      await game.root.locator('[data-mark="cross"]').tap();
      assert.ok(isLosing(await game.position()));
      await game.reply();
    }
    assert.match(await game.status(), /^You win!/);
  });
}

pageTest("only the queen's moves are lit, and no other square takes her", async (page) => {
  const game = await openGame(page, "index.html");
  assert.deepEqual(await game.position(), [8, 7]);
  assert.equal(await game.moves.count(), 7 + 6 + 6);
  await game.square("(1, 1)").click({ force: true });
  assert.deepEqual(await game.position(), [8, 7]);
});

pageTest("undo takes back a move and its reply, made or not", async (page) => {
  const game = await openGame(page, "index.html");
  const undo = button(game.root, "Undo");
  assert.ok(await undo.isDisabled());
  await game.square("(7, 7)").click();
  await undo.click();
  await game.reply();
  assert.deepEqual(await game.position(), [8, 7]);

  await game.square("(8, 6)").click();
  await game.reply();
  assert.match(await game.status(), /The computer moved to/);
  await undo.click();
  assert.deepEqual(await game.position(), [8, 7]);
  assert.match(await game.status(), /^Your turn/);
});

pageTest("hints come one at a time, and only the third names the move", async (page) => {
  const game = await openGame(page, "index.html");
  const [hint, advice] = [button(game.root, "Hint"), game.root.locator(".advice")];
  for (const words of [/^Think back/, /^You can force a win/, /^Move to \((3,\s2|5,\s8|8,\s5)\)/]) {
    assert.equal(await game.root.locator('[data-mark="cross"]').count(), 0);
    await hint.click();
    assert.match(await advice.textContent(), words);
  }
  assert.ok(await hint.isDisabled());
  await game.moves.first().click();
  assert.equal(await advice.textContent(), "");
});

pageTest("the game goes on when the opponent changes", async (page) => {
  const game = await openGame(page, "index.html");
  await game.choosePlayers("A friend");
  await game.play("(8, 6)");
  await game.root.locator("[name=opponent]").selectOption({ label: "Perfect computer" });
  assert.deepEqual(await game.position(), [8, 6]);

  await game.reply();
  assert.match(await game.status(), /^Your turn\. The computer moved to/);
  await button(game.root, "Undo").click();
  assert.deepEqual(await game.position(), [8, 7]);
});

pageTest("there is a way back to an unfinished game, until the first move of the next", async (page) => {
  const game = await openGame(page, "index.html");
  const [back, first] = [button(game.root, "Back to the unfinished game"), game.root.locator("[name=first]")];
  await game.choosePlayers("A friend");
  await game.play("(8, 6)", "(7, 6)");

  const departures = [
    () => button(game.root, "Restart").click(),
    () => first.selectOption({ label: "Player 2" }),
    async () => {
      await button(game.root, "Choose the start").click();
      await game.square("(4, 8)").click();
      await button(game.root, "Play from here").click();
    },
  ];
  for (const depart of departures) {
    await depart();
    await game.reply();
    assert.notDeepEqual(await game.position(), [7, 6]);

    await back.click();
    await game.reply();
    assert.deepEqual(await game.position(), [7, 6]);
    assert.equal(await first.inputValue(), "0");
  }

  await button(game.root, "Restart").click();
  await game.play("(7, 7)");
  assert.ok(await back.isHidden());
});

pageTest("a game against the fallible computer starts where the visitor chooses", async (page) => {
  const game = await openGame(page, "index.html");
  await game.choosePlayers("Fallible computer");
  await button(game.root, "Choose the start").click();
  await game.square("(4, 8)").click();
  await button(game.root, "Play from here").click();
  await game.finish();
  await button(game.root, "Restart").click();
  assert.deepEqual(await game.position(), [4, 8]);
});

pageTest("a board is not mirrored on a page that runs from right to left", async (page) => {
  const game = await openGame(page, "index.html");
  await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));

  const [corner, other] = await Promise.all(["(1, 1)", "(4, 8)"].map((name) => game.square(name).boundingBox()));
  assert.ok(corner.x < other.x);
});
