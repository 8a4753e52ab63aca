// Slips of the hand in the studio: double-clicks, a press that is regretted, a list pasted twice.
import assert from "node:assert/strict";
import { after } from "node:test";
import {
  PHONE, assertAccessible, assertNoSidewaysScroll, button, hasFocus, pageTest,
} from "./support/browser.js";
import { startServer } from "./support/program.js";
import {
  SMALL, chooseClassFile, download, downloadButton, openStudio, openTab, pasteClass, pupilNames,
  settled,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

const NAMES = ["Amina", "Léa", "Tom", "Zoe"];

/** A page that is scrolled to its end moves as it shrinks, and takes the rows from the pointer. */
const TALL = { viewport: { width: 1280, height: 2400 } };

const ROWS = [{ kind: "move", count: 1 }, { kind: "nim", count: 1 }, { kind: "strip", count: 1 }];

async function openClass(page) {
  await openStudio(page, studio.address);
  await pasteClass(page, NAMES.join("\n"));
}

async function openRows(page, puzzles = ROWS) {
  await openStudio(page, studio.address, { ...SMALL, puzzles });
  await page.locator("details:has(.studio-rows)").evaluate((fold) => (fold.open = true));
}

async function recipe(page) {
  const { hash } = new URL(await page.getByLabel("Link to this sheet").inputValue());
  return JSON.parse(new URLSearchParams(hash.slice(1)).get("recipe"));
}

async function kinds(page) {
  return (await recipe(page)).puzzles.map(({ kind }) => kind);
}

function notice(page) {
  return page.locator(".studio-notice p");
}

function repeats(page) {
  return page.locator(".studio-repeats .studio-message").allTextContents();
}

/**
 * Presses the place where a control is, at each of `times`, in milliseconds. The events carry those
 * times, so the computer's speed plays no part. Each tap is a first one, as in Safari.
 */
async function pressAt(control, pointerType, times) {
  await control.evaluate((node, [pointerType, times]) => {
    node.scrollIntoView({ block: "center" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    const start = performance.now();

    times.forEach((time, index) => {
      const target = document.elementFromPoint(place.clientX, place.clientY);
      const detail = pointerType === "mouse" ? index + 1 : 1;
      const options = { ...place, pointerType, detail, bubbles: true, cancelable: true };

      for (const type of ["pointerdown", "mousedown", "click"]) {
        const event = new PointerEvent(type, options);
        target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: start + time }));
      }
    });
  }, [pointerType, times]);
}

pageTest("a double-click removes one pupil, or undoes one removal", TALL, async (page) => {
  await openClass(page);
  await button(page, "Remove Amina").dblclick();
  assert.deepEqual(await pupilNames(page), ["Léa", "Tom", "Zoe"]);

  await button(page, "Remove Léa").click();
  await button(page, "Undo").dblclick();
  assert.deepEqual(await pupilNames(page), ["Léa", "Tom", "Zoe"]);
  await button(page, "Undo").click();
  assert.deepEqual(await pupilNames(page), NAMES);
  assert.equal(await notice(page).count(), 0);
});

pageTest("a double-tap removes one pupil, and a later tap another", TALL, async (page) => {
  await openClass(page);
  await pressAt(button(page, "Remove Amina"), "touch", [0, 200, 900]);
  assert.deepEqual(await pupilNames(page), ["Tom", "Zoe"]);
});

pageTest("a triple click acts once, but a steady run goes on acting", TALL, async (page) => {
  await openClass(page);
  await pressAt(button(page, "Remove Amina"), "mouse", [0, 150, 300]);
  assert.deepEqual(await pupilNames(page), ["Léa", "Tom", "Zoe"]);
  await pressAt(button(page, "Remove Léa"), "mouse", [0, 450, 900]);
  assert.deepEqual(await pupilNames(page), ["Zoe"]);
});

pageTest("every press of a key acts, but holding it acts once", async (page) => {
  await openClass(page);
  await button(page, "Remove Amina").press("Enter");
  await button(page, "Remove Léa").press("Space");
  await button(page, "Remove Tom").press("Enter");
  assert.deepEqual(await pupilNames(page), ["Zoe"]);

  await button(page, "Undo").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.deepEqual(await pupilNames(page), ["Tom", "Zoe"]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await pupilNames(page), ["Léa", "Tom", "Zoe"]);
});

pageTest("a double-click adds one pupil or question, ready to be typed", async (page) => {
  await openClass(page);
  await button(page, "Add a pupil").dblclick();
  await page.keyboard.type("Noé");
  assert.deepEqual(await pupilNames(page), [...NAMES, "Noé"]);

  await openTab(page, "puzzles");
  await button(page, "Write a question").dblclick();
  assert.equal((await recipe(page)).puzzles.length, 2);
  assert.ok(await hasFocus(page.locator("[name=question]")));
});

pageTest("a double-click moves, copies or removes one row", TALL, async (page) => {
  await openRows(page);
  await button(page, "Move up row 2").dblclick();
  assert.deepEqual(await kinds(page), ["nim", "move", "strip"]);
  await button(page, "Copy row 2").dblclick();
  assert.deepEqual(await kinds(page), ["nim", "move", "move", "strip"]);
  await button(page, "Remove row 1").dblclick();
  assert.deepEqual(await kinds(page), ["move", "move", "strip"]);

  assert.equal(await notice(page).textContent(), "Taken off the sheet: Nim.");
  await button(page, "Undo").click();
  assert.deepEqual(await kinds(page), ["nim", "move", "move", "strip"]);
});

pageTest("a double-click chooses a picture once, but its + and − count each click", async (page) => {
  await openStudio(page, studio.address);
  await button(page, "Nim").dblclick();
  await button(page, "One more: Nim").dblclick();
  assert.deepEqual((await recipe(page)).puzzles[1], { kind: "nim", count: 3 });

  await button(page, "One fewer: Nim").dblclick();
  assert.deepEqual((await recipe(page)).puzzles[1], { kind: "nim", count: 1 });
  // The button goes with the last puzzle, which leaves the picture under the pointer.
  await button(page, "One fewer: Nim").dblclick();
  assert.deepEqual(await kinds(page), ["move"]);
});

pageTest("a double-click fills a square, and clearing the board can be undone", async (page) => {
  await openStudio(page, studio.address);
  await openTab(page, "draw");
  await page.getByLabel("Column 4, row 3: Empty").dblclick();
  const queen = page.getByLabel("Column 4, row 3: Queen");
  assert.equal(await queen.count(), 1);

  await button(page, "Clear the board").click();
  assert.equal(await queen.count(), 0);
  await button(page, "Undo").click();
  assert.equal(await queen.count(), 1);
});

pageTest("puzzles' own settings come back after they are cleared or taken off", async (page) => {
  const puzzles = [{ ...ROWS[0], size: "7x7" }, ROWS[1], { ...ROWS[0], level: 2 }];
  await openRows(page, puzzles);

  for (const name of ["Make them follow the sheet", "Winning move"]) {
    await button(page, name).click();
    assert.notDeepEqual((await recipe(page)).puzzles, puzzles);
    await button(page, "Undo").click();
    assert.deepEqual((await recipe(page)).puzzles, puzzles);
  }
});

pageTest("Undo leads from new puzzles back to the key that was printed", async (page) => {
  await openStudio(page, studio.address);
  const [, printed] = await download(page);

  await button(page, "New puzzles").dblclick();
  assert.match(await notice(page).textContent(), /had the seed “browser tests”/);
  const { seed } = await recipe(page);
  await button(page, "New puzzles").click();

  await button(page, "Undo").click();
  assert.equal((await recipe(page)).seed, seed);
  await button(page, "Undo").click();
  const [, key] = await download(page);
  assert.ok(key.bytes.equals(printed.bytes));
});

pageTest("undoing new puzzles keeps what was changed since", PHONE, async (page) => {
  await openStudio(page, studio.address);
  await button(page, "New puzzles").click();
  await settled(page);
  await assertNoSidewaysScroll(page);
  await downloadButton(page).click({ trial: true });

  await button(page, "Nim").click();
  await button(page, "Undo").click();
  assert.equal((await recipe(page)).seed, SMALL.seed);
  assert.deepEqual(await kinds(page), ["move", "nim"]);
});

pageTest("a new sheet is undone after a double-click, or after two clicks", async (page) => {
  const mine = { ...SMALL, title: "Mine" };
  await openStudio(page, studio.address, mine);
  await openTab(page, "save");
  const restart = button(page, "Start a new sheet");

  await restart.dblclick();
  assert.equal((await recipe(page)).title, undefined);
  await button(page, "Undo").click();
  assert.deepEqual(await recipe(page), mine);

  for (const control of [restart, restart, button(page, "Undo"), button(page, "Undo")]) {
    await control.click();
  }
  assert.deepEqual(await recipe(page), mine);
});

pageTest("work on a new sheet is not lost by undoing it", async (page) => {
  await openStudio(page, studio.address);
  await openTab(page, "save");
  await button(page, "Start a new sheet").click();
  await page.locator("[name=seed]").fill("week 4");

  await button(page, "Undo").click();
  assert.deepEqual(await recipe(page), SMALL);
  await button(page, "Undo").click();
  assert.equal((await recipe(page)).seed, "week 4");
});

pageTest("a class that is pasted twice is pointed out, and can be undone", async (page) => {
  await openClass(page);
  assert.deepEqual(await repeats(page), []);

  await pasteClass(page, NAMES.join("\n"));
  assert.deepEqual(await pupilNames(page), [...NAMES, ...NAMES]);
  assert.deepEqual(await repeats(page), [
    "These 4 names were already in the class, and have been added again: Amina, Léa, Tom, Zoe.",
  ]);
  await assertAccessible(page);

  await button(page, "Undo this list").click();
  assert.deepEqual(await pupilNames(page), NAMES);
});

pageTest("a namesake in a file stays, and is pointed out until renamed", async (page) => {
  await openClass(page);
  await chooseClassFile(page, "more.txt", "Hugo\nLÉA");
  assert.deepEqual(await pupilNames(page), [...NAMES, "Hugo", "LÉA"]);
  assert.deepEqual(await repeats(page), [
    "This name was already in the class, and has been added again: LÉA.",
  ]);

  await page.getByLabel("Name of pupil 6").fill("Léa B.");
  assert.deepEqual(await repeats(page), []);
  assert.ok(await button(page, "Undo this list").isHidden());
});
