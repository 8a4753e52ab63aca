// A large site's search reads little of its index.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { button, pageTest } from "./support/browser.js";
import { results, search, siteOf } from "./support/search.js";

const LESSONS = 2000;
const WORDS = "queen board corner move player square row column diagonal wall heap winning losing golden ratio the of and".split(" ");

let state = 1907;
const anyWord = () => WORDS[(state = (state * 48271) % 2147483647) % WORDS.length];
const words = (count) => Array.from({ length: count }, anyWord).join(" ");

const files = {};
for (let n = 0; n < LESSONS; n++) files[`lesson-${n}.md`] = `# Lesson ${n}\n\n${words(30)}.\n\n## ${words(2)}\n\n${words(30)}.`;
files["zebra.md"] = "# The queen\n\nA zebra in the corner.";
const site = siteOf(files);

function bytesOf(names) {
  return names.reduce((sum, name) => sum + statSync(join(site.folder, "assets", name)).size, 0);
}

const indexBytes = bytesOf(readdirSync(join(site.folder, "assets")).filter((name) => name.startsWith("search-")));

async function assertLittleLoaded(page) {
  const routes = await page.evaluate(() => Object.keys(window.wythoff.files));
  const share = bytesOf(routes.map((route) => route.replace("assets/", ""))) / indexBytes;
  assert.ok(share > 0 && share < 0.1, `${share} of the index was loaded: ${routes}`);
}

const BEST = { queen: "The queen", "zebra corner": "The queen", ezbra: "The queen", "lesson 1234": "Lesson 1234" };

for (const [query, first] of Object.entries(BEST)) {
  pageTest(`“${query}” finds its best page in under a tenth of the index`, async (page) => {
    await page.goto(site.address("lesson-0.html"));
    assert.equal((await search(page, query))[0].place, first);
    await assertLittleLoaded(page);
  });
}

pageTest("a wrong first letter is forgiven on request, since that reads all the words", async (page) => {
  await page.goto(site.address("lesson-0.html"));
  assert.deepEqual(await search(page, "webra"), []);
  await button(page, "More results").click();
  assert.deepEqual((await results(page))[0].marks, ["zebra"]);
});

pageTest("a phrase typed letter by letter loads under a tenth too, and more results load more", async (page) => {
  await page.goto(site.address("lesson-0.html"));
  const query = "golden ratio";
  for (let length = 1; length <= query.length; length++) await search(page, query.slice(0, length));
  const first = await results(page);
  assert.equal(first.length, 20);
  assert.match(first[0].marks[0], /^golden ratio$/);
  await assertLittleLoaded(page);

  await button(page, "More results").click();
  assert.equal(new Set((await results(page)).map(({ address }) => address)).size, 40);
});
