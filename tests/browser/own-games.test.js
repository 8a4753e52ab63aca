// A teacher's own games: Chomp, Kayles, the race, and an invented piece on a board with missing squares.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, dataOf, hasFocus, pageTest } from "./support/browser.js";
import { RIGHT, answer, marked, verdictsOn } from "./support/exercise.js";
import { isInSight, openGameAt } from "./support/game.js";
import { scratchFolder, wythoff } from "./support/program.js";

/** It has a hole at (3, 3), a wall at (5, 2), and a second dead end at (4, 1). */
const SHAPE = ["--....", "-.....", "..-...", "....#.", "..-..."];
const OWN_BOARD = [`shape = "${SHAPE.join("/")}"`, 'piece = "rook"', "reach = 2", 'leaps = "2,2"'];

const block = (name, ...lines) => ["```" + name, ...lines, "```", ""].join("\n");
const play = (position, ...lines) => block("play", `position = "${position}"`, ...lines);
const puzzle = (kind, ...lines) => block("puzzle", `kind = "${kind}"`, 'seed = "a"', ...lines);

const PAGES = {
  "index": "Our games.",
  "chomp": play("chomp 4x3"),
  "large-chomp": play("chomp 7x7"),
  "kayles": play("kayles 12"),
  "odd-kayles": play("kayles 5 4 moves 1,3"),
  "race": play("race 20"),
  "odd-race": play("race 12 moves 1,3"),
  "board": play("6,5", ...OWN_BOARD),
  "explorer": block("explorer", ...OWN_BOARD),
  "map": puzzle("map", ...OWN_BOARD, "wall-count = 0"),
  "puzzles": ["chomp", "kayles", "race"]
    .flatMap((game) => ["move", "win-in", "blunder"].map((kind) => puzzle(kind, `game = "${game}"`)))
    .concat(puzzle("strip", 'game = "race"'))
    .join("\n"),
};

function buildSite() {
  const folder = scratchFolder();
  const content = join(folder, "content");
  mkdirSync(content);
  writeFileSync(join(content, "wythoff.toml"), 'title = "Our games"\nlanguages = ["en", "fr"]\nformat = 2\n');
  for (const [name, text] of Object.entries(PAGES)) {
    for (const ending of ["md", "fr.md"]) writeFileSync(join(content, `${name}.${ending}`), `# ${name}\n\n${text}`);
  }
  wythoff("build", content, "--no-pdf", "--edition", "teacher", "--out", join(folder, "site"));
  return join(folder, "site");
}

const SITE = buildSite();
const addressOf = (name) => pathToFileURL(join(SITE, `${name}.html`)).href;
const plain = (text) => text.replace(/\s/g, " ");

function labelsOf(locator) {
  return locator.evaluateAll((nodes) => nodes.map((node) => node.getAttribute("aria-label").replace(/\s/g, " ")));
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A game of tokens, which are called by their names. */
async function openTokens(page, name) {
  const game = await openGameAt(page, addressOf(name));
  const namesOf = async (selector) => (await labelsOf(game.root.locator(`.token${selector}`))).map((label) => label.split(/, (?!\d)/)[0]);
  const token = (name) => game.root.getByRole("button", { name: new RegExp(`^${name.replace(/[()]/g, "\\$&").replace(/ /g, "\\s")},`) });

  return {
    ...game,
    namesOf,
    token,
    words: async (selector) => plain(await game.root.locator(selector).textContent()),

    async hint(count) {
      for (let hint = 0; hint < count; hint++) await button(game.root, "Hint").click();
    },

    /** One move. */
    async take(...names) {
      for (const name of names) await token(name).click();
      if (await game.confirm.isVisible()) await game.confirm.click();
    },
  };
}

for (const name of ["chomp", "kayles", "race"]) {
  pageTest(`following the last hint beats the perfect computer at ${name}, on a phone`, PHONE, async (page) => {
    const game = await openTokens(page, name);
    await game.choosePlayers("Perfect computer");
    assert.ok(await button(game.root, "Choose the start").isHidden());
    await assertNoSidewaysScroll(page);
    assert.ok(await game.root.locator(".stage").evaluate((stage) => stage.scrollWidth <= stage.clientWidth));
    // Twelve pins have 24 px each on a phone, but Firefox takes some of that for a scroll bar.
    const { width } = await game.moves.first().boundingBox();
    assert.ok(width > 22, `${width} px`);

    while (!(await game.isOver())) {
      await game.hint(3);
      for (const hinted of await game.namesOf('[data-mark="cross"]')) await game.token(hinted).tap();
      if (await game.confirm.isVisible()) await game.confirm.tap();
      assert.equal(await game.moves.count(), 0, "the visitor cannot move in the computer's turn");
      await game.reply();
    }
    assert.match(await game.status(), /^You win!/);
  });

  pageTest(`${name} is accessible in play and in its review, and fits a slide`, async (page) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const game = await openTokens(page, name);
    await game.finish();
    await button(game.root, "Review the game").click();
    await page.clock.resume();
    await assertAccessible(page);

    await game.root.locator(".project").click();
    await game.hint(3);
    for (const part of [".stage", ".game-panel"]) assert.ok(await isInSight(game.root.locator(part)), part);
    await press(page, "Escape");
    await assertAccessible(page);
  });
}

pageTest("the mouse and the keyboard show a bite before it is taken, and the poison cannot be", async (page) => {
  const game = await openTokens(page, "chomp");
  await game.token("(3, 2)").hover();
  assert.deepEqual((await game.namesOf(".previewed")).sort(), ["(3, 2)", "(3, 3)", "(4, 2)", "(4, 3)"]);
  assert.match((await labelsOf(game.token("(3, 2)")))[0], /move to \[4, 2, 2\]$/);
  await page.mouse.move(0, 0);
  assert.deepEqual(await game.namesOf(".previewed"), []);
  assert.ok(await game.token("(1, 1)").isDisabled());

  await game.token("(3, 3)").focus();
  await press(page, "ArrowRight", "ArrowDown");
  assert.deepEqual((await game.namesOf(".previewed")).sort(), ["(4, 2)", "(4, 3)"]);
  await press(page, "Enter");
  assert.match(await game.words(".game-status"), /You went to \[4, 3, 3\]\./);
  await game.reply();
  assert.equal(await game.root.locator(".reachable:focus").count(), 1, "the focus leaves what is eaten");
});

pageTest("a game of Chomp is undone, kept, and reviewed on the bar", async (page) => {
  const game = await openTokens(page, "chomp");
  await game.choosePlayers("A friend");
  await game.take("(3, 2)");
  await button(game.root, "Undo").click();
  assert.equal(await game.moves.count(), 11);

  await game.take("(1, 2)");
  await page.reload();
  assert.match(await game.words(".game-status"), /Player 1 went to \[4\]/);
  await game.take("(2, 1)");
  assert.match(await game.status(), /^Player 2 wins!/);

  await button(game.root, "Review the game").click();
  assert.match(await game.words(".review-verdict"), /^From \[4, 4, 4\] to \[4\] gave the win away.*Going to \[4, 2, 2\]/);
  assert.deepEqual([await game.namesOf('[data-mark="slip"]'), await game.namesOf('[data-mark="winning"]')], [["(1, 2)"], ["(3, 2)"]]);
});

pageTest("the largest bar plays to its end", async (page) => {
  const game = await openTokens(page, "large-chomp");
  await game.hint(3);
  assert.deepEqual(await game.namesOf('[data-mark="cross"]'), ["(2, 2)"]);
  await game.finish();
});

pageTest("the perfect computer says 2, 5, 8 and so on to 20, and the player is told how to move", async (page) => {
  const game = await openTokens(page, "race");
  await game.choosePlayers("Perfect computer", "Computer");
  await game.reply();
  const { prompt } = (await dataOf(game.root)).games[0].view;
  assert.equal(await game.words(".game-status"), `Your turn. The computer went to 2. ${plain(prompt)}`);

  for (let total = 2; total < 20; total += 3) {
    assert.deepEqual(await game.namesOf(".reachable"), [`${total + 1}`, `${total + 2}`]);
    await game.take(`${total + 1 + (total % 2)}`);
    await game.reply();
    assert.match(await game.words(".game-status"), new RegExp(`The computer went to ${total + 3}\\.$`));
  }
  assert.match(await game.status(), /^The computer wins/);
});

pageTest("a number that a move only passes over cannot be picked", async (page) => {
  const game = await openTokens(page, "odd-race");
  assert.deepEqual(await game.namesOf(".reachable"), ["1", "3"]);
});

pageTest("pins are picked, unpicked and confirmed, and a pin that does not fit starts a new pick", async (page) => {
  const game = await openTokens(page, "kayles");
  const picked = () => game.namesOf('[aria-pressed="true"]');
  await game.choosePlayers("A friend");
  assert.ok(await game.confirm.isDisabled());

  await game.token("5").click();
  assert.deepEqual(await game.namesOf(".lit"), ["4", "6"]);
  await game.token("6").click();
  await game.hint(2);
  assert.match(await game.words(".advice"), /Look for a move that takes exactly [12]\.$/);
  assert.deepEqual(await picked(), ["5", "6"], "a hint leaves the picks alone");

  await game.token("5").click();
  assert.deepEqual(await picked(), ["6"]);
  await game.token("9").click();
  assert.deepEqual(await picked(), ["9"]);
  await button(game.root, "Unpick").click();
  assert.deepEqual(await picked(), []);

  await game.token("6").focus();
  await press(page, "Space", "ArrowRight", "Space", "Tab");
  assert.ok(await hasFocus(game.confirm));
  await press(page, "Enter");
  assert.match(await game.words(".game-status"), /Player 1 took numbers 6 and 7\./);
  assert.deepEqual(await game.namesOf(":focus"), ["8"]);

  await game.token("5").click();
  assert.deepEqual(await game.namesOf(".lit"), ["4"]);
  await button(game.root, "Undo").click();
  assert.deepEqual([await picked(), await game.moves.count()], [[], 12]);
});

pageTest("French counts the pins that were taken", async (page) => {
  const game = await openTokens(page, "fr/kayles");
  await game.take("3");
  assert.match(await game.words(".game-status"), /Tu as pris le numéro 3\./);
  await button(game.root, "Annuler").click();
  await game.take("3", "4");
  assert.match(await game.words(".game-status"), /Tu as pris les numéros 3 et 4\./);
});

pageTest("part of a move cannot be confirmed, and the player is told so", async (page) => {
  const game = await openTokens(page, "odd-kayles");
  for (const pin of [0, 2]) await game.root.locator(".token").nth(pin).click();
  assert.ok(await game.confirm.isDisabled());
  assert.match(await game.words(".picks-status"), /not a move yet/);

  await game.root.locator(".token.lit").click();
  assert.equal(await game.words(".picks-status"), "");
  await game.confirm.click();
  assert.equal(await game.root.locator(".token.gone").count(), 3);
});

pageTest("a review of Kayles shows both moves on the pins", async (page) => {
  const game = await openTokens(page, "kayles");
  await game.choosePlayers("A friend");
  for (const pin of [1, 3, 5, 7]) await game.take(`${pin}`, `${pin + 1}`);
  // Of the last four pins, the middle two would have won.
  for (const pins of [["9", "10"], ["11", "12"]]) await game.take(...pins);

  await button(game.root, "Review the game").click();
  assert.deepEqual(await game.namesOf('[data-mark~="slip"]'), ["9", "10"]);
  assert.deepEqual(await game.namesOf('[data-mark~="winning"]'), ["10", "11"]);
  assert.ok(await game.confirm.isHidden());
});

/** The invented piece's moves, worked out here so that the page is not judged by its own data. */
function ownMoves([x, y]) {
  const isFree = ([column, row]) => SHAPE[SHAPE.length - row]?.[column - 1] === ".";
  const slide = (near, far) => (isFree(near) ? [near, far] : []);
  return [...slide([x - 1, y], [x - 2, y]), ...slide([x, y - 1], [x, y - 2]), [x - 2, y - 2]].filter(isFree);
}

const isLosing = (square) => !ownMoves(square).some(isLosing);
const squaresOf = (labels) => labels.map((label) => label.match(/\d+/g).join()).sort();

/** Whether a curve's control point is off the straight line between its ends. */
function isCurved(curve) {
  const [x, y, bendX, bendY, endX, endY] = curve.match(/-?[\d.]+/g).map(Number);
  return Math.hypot((x + endX) / 2 - bendX, (y + endY) / 2 - bendY) > 1;
}

pageTest("an invented piece plays on a shaped board, whose missing squares are named and passed over", async (page) => {
  const game = await openGameAt(page, addressOf("board"));
  assert.equal(await game.root.locator(".place").count(), SHAPE.join("").replaceAll("-", "").length);
  assert.equal(await game.root.getByRole("gridcell", { name: "no square" }).count(), 5);
  assert.equal(await game.root.locator(".piece svg").count(), 1);

  await game.square("(4, 3)").focus();
  await press(page, "ArrowLeft");
  assert.ok(await hasFocus(game.square("(2, 3)")));

  await game.choosePlayers("A friend");
  for (const name of ["(4, 3)", "(4, 1)"]) {
    assert.deepEqual(squaresOf(await labelsOf(game.moves)), ownMoves(await game.position()).map(String).sort());
    await game.play(name);
  }
  assert.match(await game.status(), /^Player 2 wins!/, "a dead end ends the game as the corner does");
  await page.clock.resume();
  await assertAccessible(page);
});

pageTest("the explorer opens on the block's own piece and shape, and curves the arrow of a leap", PHONE, async (page) => {
  await page.goto(addressOf("explorer"));
  const root = page.locator(".explorer");
  const square = (name) => root.locator(`.stage [aria-label^="${name}"]`);
  const pieces = root.locator(".explorer-pieces button");
  assert.deepEqual([await pieces.count(), await pieces.first().getAttribute("aria-pressed")], [5, "true"]);
  assert.equal(await root.locator("[name=width] option").last().textContent(), "6");

  const all = squaresOf(await labelsOf(root.locator(".stage button")));
  const losing = all.filter((name) => isLosing(name.split(",").map(Number)));
  assert.deepEqual(squaresOf(await labelsOf(root.locator('[aria-label$=", losing"]'))), losing);
  assert.match(await root.locator(".round-words").textContent(), new RegExp(`Of its 24 squares, ${losing.length} are`));
  assert.equal(await root.getByRole("gridcell", { name: /wall|no square/ }).count(), 6);

  await square("(4, 1)").tap();
  assert.match(plain(await root.locator(".square-words").textContent()), /^\(4, 1\) is losing: there is no move/);

  // From here the piece slides to the cross on (3, 4), or leaps the hole to the one on (2, 2).
  await square("(4, 4)").tap();
  const arrows = await root.locator(".pattern .arrow").getAttribute("d");
  assert.deepEqual(arrows.match(/M[^M]*Q[^M]*/g).map(isCurved), [false, true]);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  await button(root, "King").tap();
  await page.reload();
  assert.equal(await button(root, "King").getAttribute("aria-pressed"), "true");
});

pageTest("a drag passes over a missing square, and a map of a shaped board can be solved", async (page) => {
  await page.goto(addressOf("map"));
  const exercise = page.locator(".exercise");
  await button(exercise, "(1, 3)").hover();
  await page.mouse.down();
  await button(exercise, "(5, 3)").hover();
  await page.mouse.up();
  assert.deepEqual(await marked(exercise), ["(1, 3)", "(2, 3)", "(4, 3)", "(5, 3)"]);

  await button(exercise, "Clear").click();
  const [part] = (await dataOf(exercise)).parts;
  await answer(exercise, 0, part, true);
  assert.ok(squaresOf(await marked(exercise)).every((name) => isLosing(name.split(",").map(Number))));
  assert.deepEqual(await verdictsOn(exercise), [RIGHT]);
  await assertAccessible(page);
});

pageTest("each kind of puzzle on the three games takes its right answer, on a phone", PHONE, async (page) => {
  await page.goto(addressOf("puzzles"));
  await assertNoSidewaysScroll(page);
  const exercises = await page.locator(".exercise").all();
  assert.equal(exercises.length, 10);

  for (const exercise of exercises) {
    const { parts } = await dataOf(exercise);
    for (const [index, part] of parts.entries()) await answer(exercise, index, part, true);
    assert.deepEqual(await verdictsOn(exercise), parts.map(() => RIGHT));
  }
  await assertAccessible(page);
});
