// Tests in the studio: marks, written questions, and the paper that they go on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { assertAccessible, button, pageTest } from "./support/browser.js";
import { scratchFolder, startServer, wythoff } from "./support/program.js";
import {
  REFUSALS, SMALL, download, faultBeside, openStudio, openTab, saveRecipe, settled, trouble,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

function row(page, number) {
  return page.getByRole("group", { name: `Row ${number}` });
}

pageTest("the layout's controls give the command's files, with the mark book", async (page) => {
  await openStudio(page, studio.address, { ...SMALL, lang: "en" });
  const layout = await openTab(page, "layout");
  const choices = ["A3", "Landscape", "Two sheets to a page", "Table", "explain why", "worked example"];
  for (const label of choices) await layout.getByLabel(label).check();
  await layout.getByLabel("Marks for each question").fill("2");
  await layout.getByLabel("Lines to write on").fill("4");

  const files = await download(page);
  assert.match(files[2].name, /marks\.xlsx$/);

  const out = join(scratchFolder(), "out");
  const flags = "--lang en --kind move --count 1 --size 6x6 --paper a3 --landscape --two-up"
    + " --key table --explain --example --marks 2 --lines 4";
  wythoff("sheet", ...flags.split(" "), "--seed", SMALL.seed, "--out", out);
  ["sheets.pdf", "key.pdf", "marks.xlsx"].forEach((name, index) => {
    assert.ok(files[index].bytes.equals(readFileSync(join(out, name))), name);
  });

  await layout.getByLabel("Upright").check();
  assert.match(await saveRecipe(page), /landscape = false/);
  await openTab(page, "layout");
  await layout.getByLabel("Automatic").check();
  assert.doesNotMatch(await saveRecipe(page), /landscape/);
});

pageTest("a puzzle has marks of its own, and a fault in them is shown there", REFUSALS, async (page) => {
  await openStudio(page, studio.address, { ...SMALL, marks: 1 });
  await page.getByText("Order, and settings for each puzzle").click();
  await row(page, 1).getByText("Settings").click();
  const marks = row(page, 1).getByLabel("Marks");
  await marks.fill("999");
  assert.match(await faultBeside(marks), /out of range/);

  await marks.fill("3");
  await row(page, 1).getByLabel("Ask why").selectOption("Yes");
  assert.match(await saveRecipe(page), /\[\[puzzles\]\](?=[^]*marks = 3)(?=[^]*explain = true)/);
});

pageTest("a question is written, moved, removed, brought back and printed alone", async (page) => {
  await openStudio(page, studio.address);
  await button(page, "Write a question").click();
  await page.keyboard.type("Who wins?");
  await row(page, 2).getByLabel("Model answer").fill("The second player.");
  await button(page, "Move up row 2").click();
  await button(page, "Remove row 1").click();
  await button(page, "Undo").click();
  await settled(page);
  await assertAccessible(page);
  assert.match(await saveRecipe(page), /question = "Who wins\?"[^]*second player[^]*kind = "move"/);

  await openTab(page, "puzzles");
  await button(page, "Winning move").click();
  assert.equal((await download(page)).length, 2);
  assert.doesNotMatch(await saveRecipe(page), /kind/);
  assert.ok(await page.getByText("no puzzle in the preview").isVisible());
});

pageTest("a question's mistakes are shown at its fields", REFUSALS, async (page) => {
  await openStudio(page, studio.address);
  await button(page, "Write a question").click();
  await settled(page);
  assert.equal(await trouble(page).textContent(), "");

  const question = row(page, 2).getByLabel("Question");
  for (const [text, fault] of [["Why `= 3,3 loses`?", /claim is false/], ["", /has no text/]]) {
    await question.fill(text);
    await settled(page);
    assert.match(await faultBeside(question), fault);
  }

  const answer = row(page, 2).getByLabel("Model answer");
  await question.fill("Why?");
  await answer.fill("$\\nonsense$");
  assert.match(await faultBeside(answer), /formula/);
  assert.equal(await question.getAttribute("aria-invalid"), null);
});
