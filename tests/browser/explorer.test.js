// The explorer: its marks, its reasons, its rounds and its paper.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, button, pageTest } from "./support/browser.js";
import { SMALL_PHONE, isInSight, printedPages } from "./support/game.js";
import { courseAddress } from "./support/program.js";

const PHI = (1 + Math.sqrt(5)) / 2;

async function openExplorer(page, width, height) {
  await page.goto(courseAddress("explorer.html"));
  const root = page.locator(".explorer");
  const words = async (selector) => (await root.locator(selector).textContent()).replace(/\s/g, " ");
  if (width) await root.locator("[name=width]").selectOption(String(width));
  if (height) await root.locator("[name=height]").selectOption(String(height));

  return {
    root,
    square: (name) => root.locator(`.stage [aria-label^="${name}"]`),
    reason: () => words(".square-words"),
    round: () => words(".round-words"),
    drawn: (mark) => root.locator(`:is(.earlier, .fresh) .${mark}:visible`).count(),

    /** The losing squares, as a screen reader hears them. */
    async losing() {
      const labels = await root.locator('[aria-label$=", losing"]').evaluateAll((all) => all.map((node) => node.ariaLabel));
      return labels.map((label) => label.match(/\d+/g).join()).sort();
    },
  };
}

/** By a theorem about heaps, so that the page is not judged by its own data. */
function squaresWhere(width, height, isLosing) {
  const squares = Array.from({ length: width * height }, (_, n) => [n % width, Math.floor(n / width)]);
  return squares.filter(([a, b]) => isLosing(a, b)).map(([a, b]) => `${a + 1},${b + 1}`).sort();
}

pageTest("the crosses are those of the theorems, for each piece and ending", async (page) => {
  const explorer = await openExplorer(page, 30, 19);
  const wythoff = (a, b) => Math.min(a, b) === Math.floor(Math.abs(a - b) * PHI);
  const games = [
    ["Queen", "normal", wythoff],
    ["Queen", "misere", (a, b) => (a < 3 && b < 3 ? a + b === 1 || a + b === 4 : wythoff(a, b))],
    ["Rook", "normal", (a, b) => a === b],
    ["Rook", "misere", (a, b) => (a < 2 && b < 2 ? a !== b : a === b)],
    ["King", "normal", (a, b) => a % 2 === 0 && b % 2 === 0],
  ];

  for (const [piece, ending, isLosing] of games) {
    await button(explorer.root, piece).click();
    await explorer.root.locator("[name=ending]").selectOption(ending);
    const expected = squaresWhere(30, 19, isLosing);
    assert.deepEqual(await explorer.losing(), expected, `${piece}, ${ending}`);
    assert.equal(await explorer.drawn("cross"), expected.length);
    assert.match(await explorer.round(), new RegExp(`570 squares, ${expected.length} are losing`));
  }
});

pageTest("the mouse shows a square's moves and its reason, and a click holds them", async (page) => {
  const explorer = await openExplorer(page);
  await explorer.square("(6, 4)").click();
  assert.match(await explorer.reason(), /^\(6, 4\) is losing: each of its 11 moves leads to a ring/);
  assert.equal(await explorer.root.locator(".seen > *").count(), 1 + 11);

  await explorer.square("(4, 4)").hover();
  assert.match(await explorer.reason(), /^\(4, 4\) is winning: move to \(1, 1\),/);
  await page.mouse.move(0, 0);
  assert.match(await explorer.reason(), /^\(6, 4\)/);
  await assertAccessible(page);

  await button(explorer.root, "Hide the moves").click();
  assert.equal(await explorer.root.locator(".seen").count(), 0);
});

pageTest("the keyboard walks the board from the corner, whose mark depends on the ending", async (page) => {
  const explorer = await openExplorer(page);
  await explorer.root.locator("[name=height]").press("Tab");
  assert.match(await explorer.reason(), /^\(1, 1\) is losing: there is no move/);

  await explorer.root.locator("[name=ending]").selectOption("misere");
  assert.match(await explorer.reason(), /^\(1, 1\) is winning: there is no move/);
  await explorer.root.locator("[name=height]").press("Tab");
  await page.keyboard.press("ArrowRight");
  assert.match(await explorer.reason(), /^\(2, 1\) is losing: its only move/);
});

pageTest("each round adds its marks, and a reason uses only those drawn so far", async (page) => {
  const explorer = await openExplorer(page, 8, 8);
  const next = button(explorer.root, "Next round");
  await button(explorer.root, "Round by round").click();
  assert.deepEqual([await explorer.drawn("cross"), await explorer.drawn("ring")], [1, 21]);

  await explorer.square("(6, 4)").click();
  assert.match(await explorer.reason(), /no mark yet. It sees no cross so far, and 7 of its moves/);
  await next.click();
  assert.match(await explorer.round(), /^Round 2: crosses on \(2, 3\) and \(3, 2\),/);
  assert.match(await explorer.reason(), /the next round gives it a cross/);

  await explorer.square("(8, 7)").click();
  assert.match(await explorer.reason(), /move to \(3, 2\), and/);
  await button(explorer.root, "Finished picture").click();
  assert.match(await explorer.reason(), /move to \(8, 5\) or \(3, 2\)|move to \(3, 2\) or \(8, 5\)/);
  assert.ok(await next.isDisabled());
});

pageTest("a phone shows all of 30 by 30 with its reason, and a finger slides from square to square", SMALL_PHONE, async (page) => {
  const explorer = await openExplorer(page, 30, 30);
  await explorer.root.evaluate((node) => node.scrollIntoView());
  await assertNoSidewaysScroll(page);

  const centre = async (name) => {
    const { x, y, width, height } = await explorer.square(name).boundingBox();
    return [{ x: x + width / 2, y: y + height / 2 }];
  };
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: await centre("(15, 13)") });
  for (const name of ["(19, 13)", "(21, 13)"]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: await centre(name) });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await explorer.root.getByText(/^\(21,\s13\) is losing/).waitFor();
  for (const part of [".game-board", ".square-words"]) assert.ok(await isInSight(explorer.root.locator(part)), part);
});

pageTest("the settings, the round and the square are kept, and nonsense is ignored", async (page) => {
  const explorer = await openExplorer(page, 9, 11);
  await button(explorer.root, "Rook").click();
  await explorer.root.locator("[name=ending]").selectOption("misere");
  await explorer.root.getByLabel("All the rings").uncheck();
  await explorer.root.getByRole("slider").fill("3");
  await explorer.square("(3, 3)").click();

  await page.getByRole("link", { name: "Français" }).click();
  await button(explorer.root, "Imprimer").waitFor();
  assert.match(await explorer.root.locator(".explorer-title").textContent(), /^Tour, le dernier coup perd\s: 9\s×\s11/);
  assert.match(await explorer.round(), /^Étape 3/);
  assert.match(await explorer.reason(), /^La case \(3, 3\) est perdante/);
  assert.equal(await explorer.root.locator(".earlier .ring:visible").count(), 0);

  await page.evaluate(() => {
    const data = { piece: "pawn", misere: "no", width: 99, height: 1.5, round: -1, square: 899 };
    for (const key of Object.keys(localStorage)) localStorage[key] = JSON.stringify({ v: 1, data });
  });
  await page.reload();
  assert.match(await explorer.round(), /169 cases, 9 sont perdantes/);
  assert.match(await explorer.reason(), /^Survole/);
});

pageTest("Print gives the picture on the screen alone, on one page of any paper", async (page) => {
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  const explorer = await openExplorer(page, 30, 30);
  await button(explorer.root, "Maharaja").click();
  await explorer.root.getByRole("slider").fill("4");
  await explorer.square("(25, 13)").click();
  await button(explorer.root, "Print").click();
  assert.ok(await page.evaluate(() => window.printed));

  for (const paper of [{ format: "A4" }, { format: "A5" }, { format: "Letter", landscape: true }]) {
    assert.equal(await printedPages(page, paper), 1, JSON.stringify(paper));
  }
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator("body").innerText(), /^Maharaja: 30 × 30[^]*\(25,\s13\)[^]*Round 4[^]*cannot move loses\.$/);

  await page.keyboard.press("Shift");
  assert.ok(await page.locator("h1").isVisible(), "the page prints as usual afterwards");
});

pageTest("projected at 1280 by 720, all of it shows, and a clicker steps from the empty board", async (page) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const explorer = await openExplorer(page, 30, 30);
  await explorer.root.locator(".project").click();
  assert.equal(await explorer.drawn("cross"), 0);

  await explorer.square("(6, 4)").click();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  assert.match(await explorer.round(), /^Round 2/);
  assert.ok(await isInSight(explorer.root.locator(".explorer-body")));

  await page.evaluate(() => (window.print = () => {}));
  await button(explorer.root, "Print").click();
  assert.equal(await printedPages(page), 1);
});

pageTest("on a phone, a square on the first screen has its reason on that screen", SMALL_PHONE, async (page) => {
  for (const route of ["explorer.html", "fr/explorer.html"]) {
    await page.goto(courseAddress(route));
    await page.locator('.stage [aria-label^="(7, 11)"]').tap();
    assert.equal(await page.evaluate(() => scrollY), 0, route);
    assert.match(await page.locator(".square-words").textContent(), /\(7,\s11\)/);
    assert.ok(await isInSight(page.locator(".square-words")), route);
  }
});
