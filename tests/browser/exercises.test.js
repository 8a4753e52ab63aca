// Puzzles solved on screen.
import assert from "node:assert/strict";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, dataOf, pageTest } from "./support/browser.js";
import { courseAddress, lessonRoutes } from "./support/program.js";
import { RIGHT, answer, marked, nearMiss, openPuzzle, pencilled, solve, verdictsOn } from "./support/exercise.js";

const DOT = "Pencil dot: no wall here";

function formOf(part) {
  if (part.type === "mark") return `mark ${part.mark}`;
  return part.type === "fill" && part.cells ? "fill on the figure" : part.type;
}

pageTest("each form of answer is refused when wrong and accepted when right", async (page, t) => {
  const untried = new Set(["mark cross", "mark dot", "mark wall", "pick", "choose", "fill", "fill on the figure"]);
  for (const route of lessonRoutes().filter((route) => route.startsWith("course/"))) {
    if (untried.size === 0) break;

    await page.goto(courseAddress(route));
    for (const exercise of await page.locator(".exercise:has(> script)").all()) {
      const { parts } = await dataOf(exercise);
      if (parts.filter((part) => untried.delete(formOf(part))).length === 0) continue;
      await t.test(`${parts.map(formOf).join(" and ")}, in ${route}`, async () => {
        const verdicts = () => exercise.locator(".verdict").allTextContents();
        for (const rightly of [false, true]) {
          await button(exercise, "Clear").click();
          for (const [index, part] of parts.entries()) await answer(exercise, index, part, rightly);
          assert.equal((await verdicts()).join(""), "", "nothing is judged before it is asked for");
          await button(exercise, "Check").click();
          for (const verdict of await verdicts()) assert.match(verdict, rightly ? /^That’s right/ : /^Not yet/);
          assert.equal(await button(exercise, "See why").isVisible(), rightly);
        }
        await button(exercise, "See why").click();
        assert.equal(await exercise.locator(".solution[open]").count(), 1);
      });
    }
  }
  assert.deepEqual([...untried], [], "the course has no puzzle with these forms");
});

pageTest("a Nim puzzle accepts the moves that Bouton's rule gives", async (page) => {
  const { exercise } = await openPuzzle(page, "nim", ([part]) => part.none && part.accepted.some((taken) => taken > 0));
  assert.match(await exercise.textContent(), /Take the last counter to win/);
  const fields = exercise.locator(".number-field");
  const heaps = (await exercise.locator(".answer-figure").getByRole("img").getAttribute("aria-label")).match(/\d+/g).map(Number);
  const sum = heaps.reduce((sum, heap) => sum ^ heap);
  await fields.first().locator("input").fill("many");
  await page.keyboard.press("Enter");
  assert.equal(await exercise.locator("[aria-invalid=true]").count(), 1);
  await assertAccessible(page);

  for (const [n, heap] of heaps.entries()) await fields.nth(n).locator("input").fill(String(Math.max(0, heap - (heap ^ sum))));
  await page.keyboard.press("Enter");
  assert.equal(await exercise.locator(".verdict").textContent(), RIGHT);
});

pageTest("pencil marks are notes that checking ignores, and hints come one at a time", async (page) => {
  await page.goto(courseAddress("course/03-working-backwards.html"));
  const exercise = page.locator(".exercise:has(.pen)").first();
  const [part] = (await dataOf(exercise)).parts;
  await answer(exercise, 0, part, true);
  await button(exercise, "Pencil ring").click();
  await button(exercise, part.cells[nearMiss(part).at(-1)][2]).click();
  await button(exercise, "Check").click();
  assert.equal(await exercise.locator(".verdict").textContent(), RIGHT);

  assert.equal(await exercise.locator(".hint:visible").count(), 1);
  await exercise.getByText("Hint 1").click();
  await exercise.getByText("Hint 2").waitFor();
});

for (const kind of ["blunder", "move", "win-in"]) {
  pageTest(`in ${kind}, pencil marks lie beside the answer and never count`, async (page) => {
    const { exercise, parts } = await openPuzzle(page, kind);
    const place = parts.findIndex((part) => part.type === "mark");
    const cell = nearMiss(parts[place]).at(-1);

    await button(exercise, "Pencil cross").click();
    await button(exercise, parts[place].cells[cell][2]).click();
    assert.match((await verdictsOn(exercise))[place], /^Mark your answer on the figure first/);

    await button(exercise, "Answer").click();
    for (const [n, part] of parts.entries()) await answer(exercise, n, part, true);
    assert.deepEqual(await verdictsOn(exercise), parts.map(() => RIGHT));
    assert.deepEqual(await pencilled(exercise), [`${parts[place].cells[cell][2].replace(/\s/g, " ")}, Pencil cross`]);
  });
}

for (const kind of ["move", "strip", "nim", "far"]) {
  pageTest(`in ${kind}, "None" has to be chosen, and is right only when there is none`, async (page) => {
    const isNone = (part) => part.none && part.accepted.flat().every((item) => part.type === "fill" && item === 0);

    for (const isRight of [true, false]) {
      const { exercise, parts } = await openPuzzle(page, kind, (parts) => parts.at(-1).none && isNone(parts.at(-1)) === isRight);
      const none = exercise.getByRole("checkbox", { name: "None" });
      assert.ok(!(await verdictsOn(exercise)).includes(RIGHT), "an untouched part is never right");

      for (const [n, part] of parts.slice(0, -1).entries()) await answer(exercise, n, part, true);
      await none.check();
      assert.equal((await verdictsOn(exercise)).at(-1) === RIGHT, isRight);
      if (isRight) continue;

      await answer(exercise, parts.length - 1, parts.at(-1), true);
      assert.ok(!(await none.isChecked()), "an answer takes the place of None");
      assert.equal((await verdictsOn(exercise)).at(-1), RIGHT);
    }
  });
}

pageTest("wrong marks are counted in words", async (page) => {
  const { exercise, parts: [part] } = await openPuzzle(page, "strip");
  const wrong = part.cells.filter((_, cell) => !part.accepted[0].includes(cell));
  await answer(exercise, 0, part, true);

  for (const [n, words] of ["One mark is wrong.", "Two marks are wrong.", "Three marks are wrong.", "You have made 4 wrong marks."].entries()) {
    await button(exercise, wrong[n][2]).click();
    assert.equal((await verdictsOn(exercise))[0], `Not yet. ${words}`);
  }
});

for (const kind of ["lookouts", "architect"]) {
  pageTest(`${kind} is solved on a phone, where a dot never counts`, PHONE, async (page) => {
    const { exercise, parts: [part] } = await openPuzzle(page, kind);
    const [wall, open] = [part.accepted[0][0], nearMiss(part).at(-1)].map((cell) => part.cells[cell][2]);

    await button(exercise, DOT).tap();
    for (const name of [wall, open]) await button(exercise, name).tap();
    assert.match((await verdictsOn(exercise))[0], /^Mark your answer on the figure first/);

    await button(exercise, "Answer").tap();
    for (const cell of part.accepted[0]) await exercise.locator(`.target[aria-label^="${part.cells[cell][2]}"]`).tap();
    assert.deepEqual(await verdictsOn(exercise), [RIGHT]);
    assert.deepEqual(await pencilled(exercise), [`${open.replace(/\s/g, " ")}, ${DOT}`]);
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  });
}

pageTest("a line of dots passes over other marks, and is kept", async (page) => {
  const { exercise } = await openPuzzle(page, "lookouts");
  const row = exercise.locator(".overlaid [role=row]").nth(1).locator(".target");
  const drawn = () => row.evaluateAll((cells) => cells.map(({ dataset }) => dataset.mark + dataset.pencil));

  await row.nth(1).click();
  await row.nth(2).press("x");
  await button(exercise, DOT).click();
  await row.first().dragTo(row.last());
  await row.last().press(".");

  const expected = ["dot", "wall", "cross", ...Array((await row.count()) - 4).fill("dot"), ""];
  assert.deepEqual(await drawn(), expected);
  await page.reload();
  await row.first().waitFor();
  assert.deepEqual(await drawn(), expected);
});

pageTest("a lookout's number is told with its square, and pencil marks do not widen the board", PHONE, async (page) => {
  const { exercise } = await openPuzzle(page, "lookouts");
  const drawn = await exercise.locator(".overlaid > svg text.solid").allTextContents();
  const told = await exercise.locator(".numbered").evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-description")));
  assert.ok(told.length > 0);
  assert.deepEqual(told.sort(), drawn.map((number) => number.trim()).sort());

  await exercise.locator(".target").last().press("o");
  assert.ok(await exercise.locator(".answer-figure").evaluate((figure) => figure.scrollWidth <= figure.clientWidth));
});

pageTest("there is no dot where the answer has no walls", async (page) => {
  const { exercise } = await openPuzzle(page, "move");
  await exercise.locator(".target").first().press(".");
  assert.deepEqual([await button(exercise, DOT).count(), await pencilled(exercise)], [0, []]);
});

pageTest("in Sprouts a move is chosen, and any winning one is right", async (page) => {
  const { exercise, parts } = await openPuzzle(page, "sprouts", (parts) => parts.some((part) => part.options?.length > 2 && part.accepted.length > 1));
  const place = parts.findIndex((part) => part.options?.length > 2);

  for (const [n, part] of parts.entries()) await answer(exercise, n, part, true);
  for (const option of parts[place].options.keys()) {
    await exercise.locator("fieldset").nth(place).getByRole("radio").nth(option).check();
    assert.equal((await verdictsOn(exercise))[place] === RIGHT, parts[place].accepted.includes(option));
  }
});

pageTest("a drag marks or rubs out a straight line, which is undone in one step", async (page) => {
  const { exercise } = await openPuzzle(page, "move", ([part]) => [1, 2, 3].every((n) => ["(1, N)", "(N, N)"].every((name) => {
    return part.cells.some((cell) => cell[2].replace(/\s/g, " ") === name.replaceAll("N", n));
  })));

  async function drag(from, to, options) {
    await button(exercise, from).hover();
    await page.mouse.down(options);
    await button(exercise, to).hover();
    await page.mouse.up(options);
  }

  await drag("(1, 1)", "(3, 3)");
  assert.deepEqual(await marked(exercise), ["(3, 3)", "(2, 2)", "(1, 1)"]);
  await drag("(3, 3)", "(2, 2)");
  assert.deepEqual(await marked(exercise), ["(1, 1)"]);
  await drag("(1, 3)", "(1, 2)", { button: "right" });
  assert.deepEqual(await pencilled(exercise), ["(1, 3), Pencil ring", "(1, 2), Pencil ring"]);

  await button(exercise, "Clear").click();
  assert.deepEqual(await marked(exercise), []);
  for (let step = 0; step < 3; step++) await button(exercise, "Undo").click();
  assert.deepEqual([(await marked(exercise)).length, await pencilled(exercise)], [3, []]);
  await button(exercise, "Redo").click();
  assert.deepEqual(await marked(exercise), ["(1, 1)"]);

  await button(exercise, "(1, 2)").click();
  assert.ok(await button(exercise, "Redo").isDisabled());
});

pageTest("a typed number is undone whole", async (page) => {
  const { exercise } = await openPuzzle(page, "grundy");
  const fields = exercise.getByRole("textbox");
  await fields.nth(0).pressSequentially("12");
  await fields.nth(1).pressSequentially("34");

  await page.keyboard.press("Control+z");
  assert.deepEqual([await fields.nth(0).inputValue(), await fields.nth(1).inputValue()], ["12", ""]);
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await fields.nth(1).inputValue(), "34");
});

/** The squares that the queen passes on her way to the left edge, from hers, if there are three or more and no wall. */
function wayLeft({ cells, piece }) {
  const [x, y] = cells[piece.cell];
  const way = cells.filter((cell) => cell[1] === y && cell[0] <= x).map((cell) => cell[2].replace(/\s/g, " ")).reverse();
  return way.length >= 3 && way[0].startsWith(`(${way.length},`) ? way : null;
}

pageTest("a drag from the queen marks her way where the question is what she can reach, and never her own square", async (page) => {
  const { exercise, parts: [part] } = await openPuzzle(page, "reach", ([part]) => wayLeft(part));
  const [queen, ...way] = wayLeft(part);

  await button(exercise, queen).click();
  await button(exercise, queen).press("Space");
  assert.deepEqual(await marked(exercise), []);
  for (let drags = 0; drags < 2; drags++) {
    await button(exercise, queen).dragTo(button(exercise, way.at(-1)));
    assert.deepEqual((await marked(exercise)).reverse(), way);
  }

  await button(exercise, "Clear").click();
  await button(exercise, way.at(-1)).dragTo(button(exercise, queen));
  assert.deepEqual((await marked(exercise)).reverse(), way);
});

for (const [kind, count] of [["move", 2], ["win-in", 1]]) {
  pageTest(`in ${kind}, a drag from the queen marks only where she lands`, async (page) => {
    const { exercise, parts: [part] } = await openPuzzle(page, kind, ([part]) => wayLeft(part));
    const [queen, near, far] = wayLeft(part);
    for (const landing of [near, far]) await button(exercise, queen).dragTo(button(exercise, landing));
    assert.deepEqual(await marked(exercise), [far, near].slice(0, count));
  });
}

pageTest("a finger that sets off downwards from the queen moves her, and not the page", PHONE, async (page) => {
  const { exercise, parts: [{ cells, piece }] } = await openPuzzle(page, "start");
  const touch = await page.context().newCDPSession(page);
  const { x, y, height } = await button(exercise, cells[piece.cell][2]).boundingBox();

  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  for (const steps of [0.5, 1, 2]) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 20, y: y + 20 + steps * height }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await marked(exercise), ["(3, 1)"]);
});

pageTest("each pen has a name of its own", async (page) => {
  const { exercise } = await openPuzzle(page, "lookouts");
  assert.deepEqual(await exercise.locator(".pen").allTextContents(), ["Answer", "Pencil cross", "Pencil ring", "No wall"]);
});

pageTest("an answer that is half right gets no praise", async (page) => {
  const { exercise, parts } = await openPuzzle(page, "blunder");
  for (const [n, part] of parts.entries()) await answer(exercise, n, part, n === 0);
  assert.deepEqual(await verdictsOn(exercise), ["Keep this part. Only the rest needs another look.", "Not yet. One mark is wrong."]);
  assert.equal(await exercise.locator(".verdict.correct").count(), 0);
});

pageTest("“loses” is a whole answer, and “wins” takes back the “None” that came with it", async (page) => {
  const { exercise } = await openPuzzle(page, "far", ([outcome]) => outcome.accepted[0] === outcome.losing);
  await exercise.getByRole("radio", { name: "loses" }).check();
  assert.deepEqual(await verdictsOn(exercise), [RIGHT, RIGHT]);

  await exercise.getByRole("radio", { name: "wins" }).check();
  assert.ok(!(await exercise.getByRole("checkbox", { name: "None" }).isChecked()));
  assert.equal(await exercise.getByRole("textbox").first().inputValue(), "");
});

for (const kind of ["far", "nim"]) {
  pageTest(`in ${kind}, each box is a move of its own, and a blank or a typed “none” is no move`, PHONE, async (page) => {
    const hasGaps = ({ none, accepted }) => none && accepted.includes(0) && accepted.some((taken) => taken > 0);
    const { exercise, parts } = await openPuzzle(page, kind, (parts) => hasGaps(parts.at(-1)));
    const { accepted } = parts.at(-1);
    const fields = exercise.getByRole("textbox");
    assert.deepEqual(await exercise.locator(".or").allTextContents(), accepted.map(() => "or"));
    assert.ok((await fields.nth(1).boundingBox()).y > (await fields.nth(0).boundingBox()).y);

    for (const [n, part] of parts.slice(0, -1).entries()) await answer(exercise, n, part, true);
    for (const nothing of ["", " None "]) {
      for (const [n, taken] of accepted.entries()) await fields.nth(n).fill(taken ? String(taken) : nothing);
      assert.equal((await verdictsOn(exercise)).at(-1), RIGHT);
    }
  });
}

pageTest("“Solved” goes when the answer is spoiled, though the success still counts", async (page) => {
  const { exercise, parts: [part] } = await openPuzzle(page, "map");
  const badges = () => exercise.locator(".label > span:visible").allTextContents();
  await solve(exercise);
  assert.deepEqual(await badges(), ["Solved"]);

  const spoiler = button(exercise, part.cells[nearMiss(part).at(-1)][2]);
  await spoiler.click();
  assert.deepEqual(await badges(), ["Solved before"]);
  await page.reload();
  await spoiler.waitFor();
  assert.deepEqual(await badges(), ["Solved before"]);
  assert.equal(await page.locator(".shelf-numbers .tally").textContent(), "1 of 8 done");

  await spoiler.click();
  assert.deepEqual(await badges(), ["Solved"]);
});
