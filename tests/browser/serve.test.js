// The live preview that an author keeps open while writing.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertAccessible, pageTest } from "./support/browser.js";
import { scratchFolder, startServer } from "./support/program.js";

pageTest("the preview reloads after a save, shows an error, and recovers", { allowedStatus: 500 }, async (page, t) => {
  const folder = scratchFolder();
  const write = (text) => writeFileSync(join(folder, "index.md"), `+++\ntitle = "Notes"\n+++\n\n${text}\n`);
  writeFileSync(join(folder, "wythoff.toml"), 'title = "Notes"\n');
  write("A first draft.");
  const server = await startServer("serve", folder);
  t.after(server.stop);

  async function see(words, action) {
    await action();
    await page.getByText(words).first().waitFor();
  }

  await see("A first draft.", () => page.goto(server.address));
  await see("A second draft.", () => write("A second draft."));
  await see(/index\.md:5/, () => write("It is false that `= 3,2 wins`."));
  assert.equal(await page.getByText("A second draft.").count(), 0);
  await assertAccessible(page);
  await see("It is true that", () => write("It is true that `= 3,2 loses`."));
});

pageTest("the preview misses no save, keeps its place past a mistake, and serves many tabs", { allowedStatus: 500 }, async (page, t) => {
  const folder = scratchFolder();
  const write = (text) => writeFileSync(join(folder, "index.md"), `# Notes\n\n${"A line.\n\n".repeat(200)}${text}\n`);
  write("Draft 0.");
  const server = await startServer("serve", folder);
  t.after(server.stop);
  await page.goto(server.address);

  for (let draft = 1; draft <= 5; draft += 1) {
    write(`Draft ${draft}.`);
    await page.waitForTimeout(120);
  }
  await page.getByText("Draft 5.").waitFor();

  await page.waitForLoadState("load");
  await page.evaluate(() => scrollTo({ top: 2000, behavior: "instant" }));
  write("`= 3,2 wins`");
  await page.getByText(/index\.md:/).waitFor();
  write("Mended.");
  await page.getByText("Mended.").waitFor();
  await page.waitForFunction(() => scrollY === 2000);

  for (let count = 0; count < 7; count += 1) {
    const tab = await page.context().newPage();
    await tab.goto(server.address);
    await tab.getByText("Mended.").waitFor();
  }
});

pageTest("the author sees what is withheld, and can switch to the pupils' view and back", async (page, t) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.md"), "# Notes\n\nWho wins?\n\n**Solution.** The second player.\n");
  const server = await startServer("serve", folder);
  t.after(server.stop);

  await page.goto(server.address);
  const withheld = page.locator("main .withheld", { hasText: "The second player." });
  assert.equal(await withheld.evaluate((node) => getComputedStyle(node).outlineStyle), "dashed");
  await assertAccessible(page);

  await page.getByRole("link", { name: "See what pupils get" }).click();
  await page.getByText("This is the pupils’ edition.").waitFor();
  assert.deepEqual(await page.locator("main > p").allTextContents(), ["Who wins?"]);

  await page.getByRole("link", { name: "Back to the author’s view" }).click();
  await withheld.waitFor();
});
