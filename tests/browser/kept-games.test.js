// Games in progress outlast a reload and a change of language.
import assert from "node:assert/strict";
import { button, pageTest } from "./support/browser.js";
import { openGame } from "./support/game.js";
import { courseAddress } from "./support/program.js";

/** Changes some fields of all that is kept. */
function damage(page, fields) {
  return page.evaluate((fields) => {
    for (const key of Object.keys(localStorage)) {
      const record = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...record, data: { ...record.data, ...fields } });
    }
  }, fields);
}

pageTest("a game, its players and its hints are there after a reload, and in French", async (page) => {
  const game = await openGame(page, "index.html");
  assert.equal(await page.evaluate(() => localStorage.length), 0, "opening a page stores nothing");
  await game.choosePlayers("A friend", "Player 2");
  await game.play("(8, 6)", "(7, 6)");
  await button(game.root, "Hint").click();

  await page.reload();
  assert.deepEqual(await game.position(), [7, 6]);
  assert.match(await game.status(), /^Player 2 to move/);
  assert.match(await game.root.locator(".advice").textContent(), /^Think back/);

  await page.getByRole("link", { name: "Français" }).click();
  await button(game.root, "Annuler").click();
  assert.deepEqual(await game.position(), [8, 6]);
  assert.match(await game.status(), /^Au tour du joueur 1/);
});

pageTest("the computer still replies after a reload in its turn", async (page) => {
  const game = await openGame(page, "course/08-nim.html");
  await game.moves.first().click();
  await page.reload();
  assert.deepEqual(await game.position(), [0, 5, 7]);

  await game.reply();
  assert.match(await game.status(), /^Your turn\. The computer left/);
});

pageTest("each game on a page is kept apart", async (page) => {
  const game = await openGame(page, "course/12-golden-ratio.html");
  await game.moves.first().click();
  await page.reload();
  assert.match(await game.status(), /You moved/);
  assert.match(await page.locator("#no-map .game-status").textContent(), /pick a lit square/);
});

pageTest("the playground keeps its game and its size, even past a game with no board", async (page) => {
  const game = await openGame(page, "playground.html");
  const [title, width] = [game.root.locator("[name=game]"), game.root.locator("[name=width]")];
  await width.selectOption("11");
  await title.selectOption({ label: "Nim" });
  await page.reload();
  assert.ok(await game.root.locator(".game-heaps").isVisible());

  await title.selectOption({ label: "Rook" });
  await game.moves.first().click();
  const position = await game.position();
  await page.getByRole("link", { name: "Français" }).click();
  await game.root.getByText("Largeur").waitFor();
  assert.equal(await title.locator(":checked").textContent(), "Tour");
  assert.equal(await width.inputValue(), "11");
  assert.deepEqual(await game.position(), position);
});

pageTest("what could not have been played gives way to a new game", async (page) => {
  const game = await openGame(page, "playground.html");
  const start = await game.position();
  await game.moves.first().click();

  const damages = [
    { path: [63, 1] }, { path: [] }, { path: [0] }, { path: ["length"] }, { path: [9999, 3] }, { path: "63" },
    { path: null, game: 99, width: 31, height: "8", opponent: "toString", first: 7, hints: -1 },
  ];
  for (const fields of damages) {
    await damage(page, fields);
    await page.reload();
    assert.deepEqual(await game.position(), start, JSON.stringify(fields));
    assert.match(await game.status(), /^Your turn/);
  }
});

pageTest("a game can be played where storage is blocked", async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } }));
  const game = await openGame(page, "index.html");
  await game.finish();
  assert.deepEqual(await game.position(), [1, 1]);
});

/** The home page's game in a second tab, on the same stopped clock. */
async function openSecondTab(page, prepare = () => {}) {
  const tab = await page.context().newPage();
  await tab.addInitScript(prepare);
  await tab.goto(courseAddress("index.html"));
  return tab;
}

const pieceOn = (tab, name) => tab.locator(`.here[aria-label^="${name}"]`).waitFor();

pageTest("a second tab follows the game, and goes on from where it stands", async (page) => {
  const game = await openGame(page, "index.html");
  const tab = await openSecondTab(page);
  await game.choosePlayers("A friend");
  await game.play("(8, 6)", "(7, 6)");

  await pieceOn(tab, "(7, 6)");
  await tab.locator('.place[aria-label^="(7, 5)"]').click();
  await pieceOn(page, "(7, 5)");
  await page.reload();
  await button(game.root, "Undo").click();
  assert.deepEqual(await game.position(), [7, 6]);
});

pageTest("a tab that has missed the news takes up the newer game, and does not write over it", async (page) => {
  const game = await openGame(page, "index.html");
  const tab = await openSecondTab(page, () => addEventListener("storage", (event) => {
    event.stopImmediatePropagation();
    window.lastStored = event.newValue;
  }));
  await game.choosePlayers("A friend");
  await game.play("(8, 6)", "(7, 6)");
  await tab.waitForFunction(() => JSON.parse(window.lastStored ?? "null")?.data.path.length === 3);

  await button(tab, "Hint").click();
  await pieceOn(tab, "(7, 6)");
  await page.reload();
  assert.deepEqual(await game.position(), [7, 6]);
});

pageTest("the computer replies in the tab of the move, or in another if that one is closed", async (page) => {
  const game = await openGame(page, "index.html");
  const tab = await openSecondTab(page);
  await tab.locator('.place[aria-label^="(8, 6)"]').click();
  await pieceOn(page, "(8, 6)");
  await tab.close();

  await page.clock.runFor(1000);
  assert.deepEqual(await game.position(), [8, 6]);
  await game.reply();
  assert.match(await game.status(), /^Your turn\. The computer/);
});
