// Coming back to a sheet in the studio: reloads, links and recipe files.
import assert from "node:assert/strict";
import { after } from "node:test";
import { button, pageTest } from "./support/browser.js";
import { startServer } from "./support/program.js";
import {
  SMALL, download, faultBeside, openRecipe, openStudio, openTab, pasteClass, previewed, pupilNames,
  recipeHash, reload, saveRecipe, settled,
} from "./support/studio.js";

const studio = await startServer("studio", "--no-open");
after(studio.stop);

function title(page) {
  return page.locator("[name=title]");
}

async function openTitled(page, text) {
  await openStudio(page, studio.address, { ...SMALL, lang: "en" });
  await openTab(page, "layout");
  await title(page).fill(text);
}

/** Follows a link while the page is open. */
async function follow(page, hash) {
  await page.evaluate((hash) => new Promise((resolve) => {
    addEventListener("hashchange", resolve, { once: true });
    location.hash = hash;
  }), hash);
  await settled(page);
}

pageTest("a reload shows the latest work, and not the link that began it", async (page) => {
  await openTitled(page, "Cl");
  // The page is slow to come, so the reload is under way when the address would next be written.
  await page.route(studio.address, (route) => setTimeout(() => route.continue(), 1000));
  await title(page).fill("Club");
  await reload(page);
  assert.equal(await title(page).inputValue(), "Club");
  assert.ok(await title(page).isVisible());
  assert.equal(await page.locator(".studio-notice").count(), 0);
});

pageTest("the work follows the page into another language, and back", async (page) => {
  await openTitled(page, "Club");
  await pasteClass(page, "Léa\nHugo");
  await page.getByRole("link", { name: "Français" }).click();
  await page.getByRole("tab", { name: "Classe" }).waitFor();
  assert.deepEqual(await pupilNames(page), ["Léa", "Hugo"]);
  assert.equal(await page.locator("[data-tab=layout] [name=lang]").inputValue(), "fr");

  await openTab(page, "layout");
  await title(page).fill("Club de maths");
  await page.goBack();
  await page.getByRole("tab", { name: "Layout" }).waitFor();
  assert.equal(await title(page).inputValue(), "Club de maths");
});

pageTest("the address, and the link on offer, give a colleague the same sheet", async (page) => {
  await openTitled(page, "100% “fun” & <b>games</b> + é #1");
  await page.waitForURL(/games/);
  await settled(page);
  assert.equal(await page.getByLabel("Link to this sheet").inputValue(), page.url());

  const colleague = await page.context().newPage();
  await colleague.goto(page.url());
  await settled(colleague);
  assert.ok((await previewed(colleague)) === (await previewed(page)), "the sheets differ");
});

pageTest("a link over work in progress keeps the class, and can be undone", async (page) => {
  await openTitled(page, "Mine");
  await pasteClass(page, "Léa\nHugo");
  const hash = recipeHash({ ...SMALL, title: "Theirs", seed: "0" });

  async function fromAnotherPage() {
    await page.goto("about:blank");
    await page.goto(studio.address + hash);
    await settled(page);
  }

  for (const open of [() => follow(page, hash), fromAnotherPage]) {
    await open();
    assert.equal(await title(page).inputValue(), "Theirs");
    assert.equal(await page.locator("[name=seed]").inputValue(), "0");
    assert.deepEqual(await pupilNames(page), ["Léa", "Hugo"]);

    await button(page, "Undo").click();
    assert.equal(await title(page).inputValue(), "Mine");
  }
});

pageTest("a damaged link, or a later version's, says so and loses nothing", async (page) => {
  await openTitled(page, "Mine");
  const links = [
    [recipeHash(SMALL).slice(0, -7), /damaged/],
    [recipeHash(SMALL).replace("v=2", "v=3"), /newer studio/],
    [recipeHash({ puzzles: [null] }), /damaged/],
    ["#v=1", /damaged/],
  ];

  for (const [hash, message] of links) {
    await follow(page, hash);
    assert.match(await page.locator(".studio-notice").textContent(), message);
    assert.equal(await title(page).inputValue(), "Mine");
    await button(page, "Close").click();
  }
});

pageTest("a saved recipe opens again as the same sheet", async (page) => {
  await openTitled(page, 'Friday’s "club"');
  await page.getByLabel("US Letter").check();
  await page.getByLabel("Greyscale").check();
  await settled(page);
  const [sheet, toml] = [await previewed(page), await saveRecipe(page)];

  await button(page, "Start a new sheet").click();
  assert.equal(await title(page).inputValue(), "");
  await openRecipe(page, toml);
  assert.equal(await title(page).inputValue(), 'Friday’s "club"');
  assert.ok((await previewed(page)) === sheet, "the sheet has changed");
  assert.equal(await saveRecipe(page), toml);
});

pageTest("a seed that looks like a number is kept as it was written", async (page) => {
  await openStudio(page, studio.address);
  for (const seed of ["0", "1.10"]) {
    await openRecipe(page, `seed = ${seed}\nkind = "nim"\ncount = 1`, `seed ${seed}.toml`);
    await reload(page);
    assert.equal(await page.locator("[name=seed]").inputValue(), seed);
  }
});

pageTest("a puzzle that is added to a recipe with its kind at the top is printed", async (page) => {
  await openStudio(page, studio.address);
  await openRecipe(page, 'seed = "a"\nkind = "nim"\ncount = 1');
  assert.equal(await button(page, "Nim").getAttribute("aria-pressed"), "true");
  const [before] = await download(page);

  await button(page, "Reach").click();
  const [after] = await download(page);
  assert.ok(!after.bytes.equals(before.bytes));
});

/** The recipe of the next preview that an action asks for. */
async function previewedAfter(page, action) {
  const asking = page.waitForRequest(/api\/preview/);
  await action();
  return (await asking).postDataJSON().recipe;
}

pageTest("a link of version 1 keeps its puzzles until new ones are asked for", async (page) => {
  const open = (recipe) => previewedAfter(page, async () => {
    await page.goto("about:blank");
    await page.goto(studio.address + recipeHash(recipe).replace("v=2", "v=1"));
  });
  assert.equal((await open({ ...SMALL, seed: "g2~123456" })).generator, undefined);
  assert.equal((await open({ ...SMALL, generator: 2 })).generator, 2);
  assert.equal((await open(SMALL)).generator, 1);
  await settled(page);
  assert.equal(await page.getByText(/generator/i).count(), 0);

  const renewed = await previewedAfter(page, () => button(page, "New puzzles").click());
  assert.match(renewed.seed, /^g2~[1-9]\d{5}$/);
  assert.equal(renewed.generator, undefined);

  await settled(page);
  const restored = await previewedAfter(page, () => button(page, "Undo").click());
  assert.deepEqual([restored.seed, restored.generator], [SMALL.seed, 1]);
});

pageTest("a tab's record of version 1 keeps its puzzles too", async (page) => {
  await page.addInitScript((recipe) => {
    sessionStorage.setItem("wythoff-studio:/", JSON.stringify({ v: 1, lang: "en", recipe }));
  }, SMALL);
  assert.equal((await previewedAfter(page, () => page.goto(studio.address))).generator, 1);
});

pageTest("marks take the codes off the sheet, unless they are asked for", async (page) => {
  await openStudio(page, studio.address, { ...SMALL, marks: 2 });
  const [without] = await download(page);

  const panel = await openTab(page, "layout");
  const recipe = await previewedAfter(page, () => panel.getByLabel("Puzzle codes on the sheet").selectOption({ label: "Always" }));
  assert.equal(recipe.codes, true);
  await settled(page);
  const [withCodes] = await download(page);
  assert.ok(!withCodes.bytes.equals(without.bytes));
});

pageTest("marks, questions and paper pass whole through a link and a file", async (page) => {
  const recipe = {
    seed: "whole", paper: "a3", landscape: false, "two-up": true, example: true, key: "table",
    marks: 2, explain: true, lines: 1, generator: 1,
    puzzles: [
      { kind: "strip", moves: "1,2", at: "10", explain: false, marks: 0 },
      { question: 'Why "so"?\n\n$\\frac{1}{2}$', answer: "`= 3,2 loses`", lines: 5, marks: 3 },
    ],
  };
  await openStudio(page, studio.address, recipe);
  const toml = await saveRecipe(page);
  await button(page, "Start a new sheet").click();
  await openRecipe(page, toml);
  await reload(page);

  const { hash } = new URL(await page.getByLabel("Link to this sheet").inputValue());
  assert.deepEqual(JSON.parse(new URLSearchParams(hash.slice(1)).get("recipe")), recipe);
});

pageTest("work that was stored without a kit or pupils' sizes opens whole", async (page) => {
  const work = {
    v: 1, lang: "en", recipe: { ...SMALL, title: "Mine" }, named: true, remember: false, typed: "",
    pupils: [{ name: "Léa", level: 2, lang: "fr", leftOut: true }],
    draft: {
      kind: "move", size: "8x8", piece: "queen", misere: false, tool: "piece", walls: [], at: ["8,7"],
    },
    lookUp: { code: "", notation: "chess" }, tab: "draw",
  };
  await page.addInitScript((text) => sessionStorage.setItem("wythoff-studio:/", text), JSON.stringify(work));
  await page.goto(studio.address);
  await settled(page);

  assert.ok(await page.getByLabel("Column 8, row 7: Queen").isVisible());
  assert.equal(await title(page).inputValue(), "Mine");
  assert.equal(await page.getByLabel("Level for Léa").inputValue(), "2");
  assert.equal(await page.getByLabel("Print a sheet for Léa").isChecked(), false);
});

pageTest("damaged storage breaks nothing", async (page) => {
  await openTitled(page, "Mine");
  const [key] = await page.evaluate(() => Object.keys(sessionStorage));
  assert.equal(key, "wythoff-studio:/");

  const odd = { v: 1, recipe: { puzzles: 3 }, pupils: [null, 7], tab: "x", draft: { at: [1] }, kit: [] };
  for (const text of ["{", "null", JSON.stringify(odd), '{"v":3,"recipe":{"title":"Later"}}']) {
    await page.evaluate(([key, text]) => {
      for (const store of [sessionStorage, localStorage]) store.setItem(key, text);
    }, [key, text]);
    await page.goto("about:blank");
    await openStudio(page, studio.address);
    assert.notEqual(await previewed(page), "");
    assert.equal(await page.locator(".studio-notice").count(), 0);
  }
});

pageTest("with storage blocked, the address still keeps the sheet", async (page) => {
  await page.addInitScript(() => {
    for (const store of ["sessionStorage", "localStorage"]) {
      Object.defineProperty(window, store, { get() { throw new DOMException("blocked"); } });
    }
  });
  await openTitled(page, "Club");
  await pasteClass(page, "Léa");
  const remember = page.getByLabel("Keep the names on this device");
  await remember.click();
  assert.match(await faultBeside(remember), /does not let/);

  await page.waitForURL(/Club/);
  await reload(page);
  assert.equal(await title(page).inputValue(), "Club");
});
