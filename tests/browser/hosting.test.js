// The site wherever it is put, and whatever the browser allows.
import assert from "node:assert/strict";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, pageTest } from "./support/browser.js";
import { startHost } from "./support/host.js";
import { courseAddress, courseFolder } from "./support/program.js";

async function host(t, folder, prefix) {
  const { root, stop } = await startHost(folder, prefix);
  t.after(stop);
  return root;
}

/** Plays, follows links, searches and changes language, and checks that nothing was asked for outside the site. */
async function tour(page, root) {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${root}index.html`);
  await page.locator(".reachable").first().click();
  await page.getByText("The computer moved to").waitFor();
  await page.getByRole("link", { name: "the first lesson" }).click();
  await page.waitForURL(`${root}course/01-corner-the-queen.html`);

  await button(page, "Search").click();
  await page.getByRole("searchbox").fill("Bouton");
  await page.locator('.search-results a[href*="08-nim"]').first().click();
  await page.waitForURL(/08-nim/);
  await page.locator(".language").click();
  await page.waitForURL(({ href }) => href.startsWith(`${root}fr/course/08-nim.html`));
  await button(page, "Indice").waitFor();

  const fonts = await page.evaluate(async () => (await document.fonts.load('1em "Libertinus Serif"')).length);
  assert.equal(fonts, 1);
  assert.deepEqual(requests.filter((address) => !address.startsWith(root)), []);
}

pageTest("the site works from file://", (page) => tour(page, courseAddress("/")));

pageTest("the site works under a sub-path", async (page, t) => tour(page, await host(t, courseFolder(), "/~prof/jeux/")));

pageTest("a deep wrong address under a sub-path is readable, and leads home", { ...PHONE, allowedStatus: 404 }, async (page, t) => {
  const root = await host(t, courseFolder(), "/maths/");
  const ways = [
    ["course/old/nim/lesson.html?a=b/c#d", "Go to the home page", "index.html"],
    ["fr/course/perdu/", "Aller à l’accueil", "fr/index.html"],
  ];

  for (const [wrong, name, home] of ways) {
    assert.equal((await page.goto(root + wrong)).status(), 404);
    assert.equal(await page.getByRole("heading").textContent(), "Page not found");
    assert.notEqual(await page.evaluate(() => getComputedStyle(document.body).maxWidth), "none", "it has its styles");
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);

    await page.getByRole("link", { name }).and(page.locator(`[href="${root}${home}"]`)).click();
    await page.locator(".masthead").waitFor();
    assert.equal(page.url(), root + home);
  }
});

pageTest("the chosen theme lasts from page to page", async (page, t) => {
  const root = await host(t, courseFolder(), "/");
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto(root);
  const light = await background();
  await button(page, "Dark theme").click();
  const dark = await background();
  assert.notEqual(dark, light);
  await page.goto(`${root}glossary.html`);
  assert.equal(await background(), dark);
});

pageTest("a lesson can be read with JavaScript off", { ...PHONE, javaScriptEnabled: false }, async (page) => {
  await page.goto(courseAddress("course/03-working-backwards.html"));
  assert.equal(await page.locator("button").count(), 0, "no control is left that would do nothing");
  assert.ok(await page.locator(".play .still svg").isVisible());
  const frames = await page.locator(".frames:not(details *) > li").all();
  assert.ok(frames.length > 1);
  for (const frame of frames) assert.ok(await frame.isVisible());

  const solution = page.locator(".solution").first();
  assert.ok(await solution.locator("p").first().isHidden());
  await solution.locator("summary").click();
  assert.ok(await solution.locator("p").first().isVisible());
  await assertNoSidewaysScroll(page);
});
