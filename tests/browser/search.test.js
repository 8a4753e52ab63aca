// Search, which must work with no server.
import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, hasFocus, pageTest } from "./support/browser.js";
import { courseAddress, courseFolder } from "./support/program.js";
import { results, search, siteOf } from "./support/search.js";

const FILLER = "Nothing to see here.\n\n".repeat(30);

const small = siteOf({
  "index.md": "# Home\n\nWelcome.",
  "apart.md": "# Golden rules\n\nA ratio is no strategy for a wall of boxes.",
  "phrase.md": `# Lines\n\n## Slopes\n\nA golden key.\n\n${FILLER}It is the **golden** ratio at last.\n\n${FILLER}## After\n\nThe end.`,
  "others.md": "# Others\n\nThe border will hold a box, on 7 x 11 squares.\n\n我们玩nim游戏，黄金比例很美。\n\nUn jeu, des chevaux, un cœur.",
  "board.md": "# Sizes\n\nA board of 7 × 11, and not 17 × 110.\n\n| piece | name |\n|---|---|\n| rook | tower |",
});

const places = (found) => found.map(({ place }) => place);

/** Waits until the paragraph that was found has the focus and is in the window. */
async function arrival(page) {
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector(".found:focus")?.getBoundingClientRect() ?? {};
    return document.readyState === "complete" && top >= 0 && bottom <= innerHeight;
  });
  return page.locator(".found:focus");
}

pageTest("slips, plurals, unfinished words, sizes and Chinese are found and marked", async (page) => {
  await page.goto(small.address("index.html"));
  const marksOf = {
    stratgy: ["strategy"], strateggy: ["strategy"], stratogy: ["strategy"], startegy: ["strategy"], trategy: ["strategy"],
    strategies: ["strategy"], strategie: ["strategy"], stratgie: ["strategy"], STRA: ["strategy"],
    box: ["box", "boxes"], jeux: ["jeu"], cheval: ["chevaux"], coeur: ["cœur"],
    // A word that the site has is taken as meant. Otherwise its start comes before a slip.
    wall: ["wall"], bord: ["border", "board"],
    "7x11": ["7 × 11", "7 x 11"], "7 x 11": ["7 × 11", "7 x 11"], "7 × 11": ["7 × 11", "7 x 11"],
    "黄金": ["黄金"], "游戏": ["游戏"], nim: ["nim"],
    // Two slips, a slip in a short word, the middle of a word, and another size.
    strtgy: [], bax: [], ategy: [], "7x12": [],
  };
  for (const [query, marks] of Object.entries(marksOf)) {
    assert.deepEqual((await search(page, query)).flatMap((result) => result.marks), marks, query);
  }
});

pageTest("a phrase comes first, and its page opens at the marked paragraph", PHONE, async (page) => {
  await page.goto(small.address("index.html"));
  const found = await search(page, "golden ratio");
  assert.deepEqual(places(found), ["Lines › Slopes", "Golden rules"]);
  assert.equal(found[0].snippet, "It is the golden ratio at last.");
  assert.equal(found[0].address, `${small.address("phrase.html")}?v=1&find=golden+ratio#slopes`);

  await page.keyboard.press("Enter");
  await page.waitForURL(found[0].address);
  assert.equal(await (await arrival(page)).textContent(), found[0].snippet);
  assert.deepEqual(await page.locator("main mark").allTextContents(), ["golden", " ratio"]);
  await assertAccessible(page);

  // A result on the same page replaces the marks.
  await search(page, "golden key");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await (await arrival(page)).textContent(), "A golden key.");
  assert.deepEqual(await page.locator("main mark").allTextContents(), ["golden key"]);
});

pageTest("a link marks a table's row, and nothing if it is damaged or of a later version", async (page) => {
  const marksOf = {
    "?v=1&find=rook+tower": ["rook", "tower"],
    "?v=2&find=rook": [], "?find=rook": [], "?v=1&find=": [], "?v=1&find=%E0%A4%<q>(#%": [],
  };
  for (const [ending, marks] of Object.entries(marksOf)) {
    await page.goto(small.address("board.html") + ending);
    assert.deepEqual(await page.locator("main mark").allTextContents(), marks, ending);
  }
});

pageTest("the French course is searched in French, and forgivingly", PHONE, async (page) => {
  await page.goto(courseAddress("fr/course/08-nim.html"));
  for (const query of ["strategie", "stratgie", "stratégies"]) {
    const found = await search(page, query);
    assert.match(found[0].place, /La stratégie gagnante$/, query);
    assert.deepEqual(found.filter(({ address }) => !address.startsWith(courseAddress("fr/"))), []);
  }

  const found = await search(page, "nombre d'or");
  assert.match(found[0].place, /Le nombre d’or$/);
  for (const mark of found.slice(0, 4).flatMap(({ marks }) => marks)) assert.match(mark, /^nombre d’or$/i);
  assert.ok(found.every(({ marks }) => !marks.includes("d")));
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);

  await page.locator(".search-results a", { hasText: "Glossaire" }).first().click();
  await page.waitForURL(/glossary/);
  assert.match(await (await arrival(page)).textContent(), /^Nombre d’or/);
});

pageTest("wrongly doubled letters and a missing apostrophe are forgiven", async (page) => {
  await page.goto(courseAddress("index.html"));
  for (const query of ["fibonnaci", "fibbonaci", "fibonnachi"]) assert.match((await search(page, query))[0].place, /Fibonacci’s secret$/, query);

  await page.goto(courseAddress("fr/index.html"));
  const found = await search(page, "nombre dor");
  assert.deepEqual(places(found), places(await search(page, "nombre d'or")));
  await page.goto(found[0].address);
  assert.match(await (await arrival(page)).locator("mark").first().textContent(), /^nombre d’or$/i);
});

pageTest("a lesson shows its number, and is found by it", async (page) => {
  for (const [home, word] of [["index.html", "Lesson"], ["fr/index.html", "Leçon"]]) {
    for (const [number, name] of [[1, "01-corner"], [12, "12-golden"]]) {
      await page.goto(courseAddress(home));
      const [first] = await search(page, `${word.toLowerCase()} ${number}`);
      assert.match(first.address, new RegExp(`course/${name}[^#]*$`));

      await page.goto(first.address);
      assert.equal(await (await arrival(page)).locator(".lesson-number").textContent(), `${word} ${number}`);
    }
  }
});

pageTest("a number in a file's name that is not its place in the list is not shown", async (page) => {
  const site = siteOf({ "index.md": "# Home", "1-first.md": "# First", "2026-news.md": "# News" });
  for (const [route, numbers] of [["1-first.html", ["Lesson 1"]], ["2026-news.html", []]]) {
    await page.goto(site.address(route));
    assert.deepEqual(await page.locator(".lesson-number").allTextContents(), numbers);
  }
});

pageTest("a result in a later round turns to that round, and the other language opens at its section", async (page) => {
  await page.goto(courseAddress("course/03-working-backwards.html"));
  const words = await page.locator("main > .stepper .frames > li > p").nth(2).textContent();
  const { address } = (await search(page, words)).find((result) => result.address.includes("03-working"));
  await page.locator(`.search-results a[href$="${address.split("/").pop()}"]`).click();
  assert.equal(await (await arrival(page)).textContent(), words);

  const place = await page.locator("main > h2").evaluateAll((headings) => headings.findIndex(({ id }) => `#${id}` === location.hash));
  await page.locator(".language").click();
  await page.locator("html[lang=fr] .open-slides").waitFor();
  assert.equal(decodeURIComponent(new URL(page.url()).hash), `#${await page.locator("main > h2").nth(place).getAttribute("id")}`);

  await page.goto(address);
  assert.equal(await (await arrival(page)).textContent(), words);
});

pageTest("a result opens no fold, and marks nothing inside one", async (page) => {
  await page.goto(courseAddress("index.html"));
  const [{ address }] = await search(page, "find all the winning moves from (3, 3)");
  await page.goto(address.replace(/find=[^#]*/, "find=the"));
  assert.ok((await page.locator("main mark").count()) > 0);
  assert.equal(await page.locator("main details[open], main details mark").count(), 0);
});

pageTest("a code finds its puzzle however it is typed, and a size finds a board", async (page) => {
  const lesson = readFileSync(join(courseFolder(), "course/05-change-the-board.html"), "utf8");
  const [, code] = lesson.match(/<code class="code">([\w-]+)</);
  await page.goto(courseAddress("index.html"));
  for (const query of [code.toLowerCase(), code.replaceAll("-", " "), code.replaceAll("-", "")]) {
    const found = (await search(page, query)).find(({ address }) => address.includes("05-change"));
    assert.deepEqual(found.marks, [code.replaceAll("-", "")]);
  }
  await page.locator('.search-results a[href*="05-change"]').click();
  await page.waitForURL(/05-change/);
  assert.equal(await (await arrival(page)).locator("mark").textContent(), code);

  assert.ok((await search(page, "worksheets")).some(({ marks }) => marks.includes("worksheet")));
  assert.match((await search(page, "7x11"))[0].place, /7 × 11/);
  await search(page, "6x6");
  await page.locator('.search-results a[href*="05-change"]').first().click();
  assert.match(await (await arrival(page)).locator("svg.drawing").first().getAttribute("aria-label"), /6 squares wide and 6 high/);
});

pageTest("a practice puzzle is found by its code alone, and keeps its own address", async (page) => {
  const index = [0, 1].map((n) => readFileSync(join(courseFolder(), `assets/search-en-${n}.js`), "utf8")).join();
  const [route, code] = index.match(/practice\.html#v=1&code=([\w-]+)/);
  await page.goto(courseAddress("index.html"));
  for (const query of [code, code.toLowerCase().replaceAll("-", "")]) {
    const [first] = await search(page, query);
    assert.equal(first.address, `${courseAddress("practice.html")}#${route.split("#")[1]}`);
    assert.deepEqual(first.marks, [code]);
  }
  assert.ok((await search(page, "practice")).every(({ address }) => !address.includes("code=")));
});

pageTest("more results come on request, and the keyboard stays in the dialog", async (page) => {
  await page.goto(courseAddress("index.html"));
  const first = await search(page, "square");
  assert.equal(first.length, 20);
  await page.keyboard.press("Shift+Tab");
  assert.ok(await hasFocus(button(page, "More results")));

  await page.keyboard.press("Enter");
  const all = await results(page);
  assert.ok(all.length > 20);
  assert.deepEqual(all.slice(0, 20), first);
  assert.ok(await hasFocus(page.locator(".search-results a").nth(20)));
});

pageTest("a search that finds nothing says so, and Escape returns to the button", async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(small.address("index.html"));
  await page.evaluate(() => delete HTMLDialogElement.prototype.showModal);
  await button(page, "Search").dblclick();
  await page.getByRole("searchbox").fill("<b>zyzzyva(");
  await page.getByText("Nothing found for “<b>zyzzyva(”.").waitFor();
  await page.keyboard.press("Escape");
  assert.ok(await hasFocus(button(page, "Search")));

  await page.keyboard.press("Enter");
  await page.clock.runFor(1000);
  await button(page, "Close").click();
  assert.equal(await page.getByRole("searchbox").count(), 0);
});

pageTest("a file that fails to load is reported, and asked for again", { allowedError: "ERR_FILE_NOT_FOUND" }, async (page) => {
  const file = join(small.folder, "assets/search-en-0.js");
  await page.goto(small.address("index.html"));
  renameSync(file, `${file}.away`);
  await search(page, "welcome").finally(() => renameSync(`${file}.away`, file));
  assert.match(await page.locator(".search-report").textContent(), /could not be loaded/);
  assert.deepEqual(places(await search(page, "welcom")), ["Home"]);
});
