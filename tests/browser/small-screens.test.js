// Finding one's way round a page on a phone or a tablet.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PHONE, assertNoSidewaysScroll, pageTest } from "./support/browser.js";
import { courseAddress, lessonRoutes, scratchFolder, wythoff } from "./support/program.js";

function isAtTop(locator) {
  return locator.evaluate((node) => Math.abs(node.getBoundingClientRect().top) < 60);
}

async function openOwnPage(page, files) {
  const [source, site] = [scratchFolder(), join(scratchFolder(), "site")];
  for (const [name, text] of Object.entries(files)) writeFileSync(join(source, name), text);
  wythoff("build", source, "--no-pdf", "--edition", "teacher", "--out", site);
  await page.goto(pathToFileURL(join(site, "index.html")).href);
}

pageTest("lesson 12's table shows every column on a phone", PHONE, async (page) => {
  for (const route of ["course/12-golden-ratio.html", "fr/course/12-golden-ratio.html"]) {
    await page.goto(courseAddress(route));
    await assertNoSidewaysScroll(page);
    const { x, width } = await page.locator("th").last().boundingBox();
    assert.ok(x + width <= 345, route);
  }
});

pageTest("a table that cannot fit says that it scrolls", PHONE, async (page) => {
  const row = (cell) => `|${`${cell}|`.repeat(9)}\n`;
  await openOwnPage(page, { "index.md": `# Wide\n\n${row("Heading")}${row("---")}${row("1")}` });
  const cue = page.getByText("Slide sideways to see it all");
  assert.ok(await cue.isVisible());
  assert.equal(await page.locator(".more-ahead:not(.more-behind)").count(), 1);

  await page.locator(".scroll").evaluate((box) => (box.scrollLeft = box.scrollWidth));
  await page.locator(".more-behind:not(.more-ahead)").waitFor();

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.locator(".scroll table").evaluate((table) => (table.style.fontSize = "10px"));
  await cue.waitFor({ state: "detached" });
});

pageTest("the labels of a sum of games can be read on a phone", PHONE, async (page) => {
  await page.goto(courseAddress("course/09-sprague-grundy.html"));
  const exercise = page.locator(".exercise", { hasText: "Sum of games" });
  await exercise.locator(".solution > summary").click();
  await exercise.locator(".solution .panels").waitFor();

  const sizes = await exercise.locator(".drawing text").evaluateAll((labels) => {
    return labels.map((label) => label.getAttribute("font-size") * label.getScreenCTM().a);
  });
  assert.ok(sizes.length > 0 && Math.min(...sizes) > 11.5, `${Math.min(...sizes)} px`);
  assert.equal(await exercise.locator(".answer-figure .drawing").count(), 3, "a panel for each game");
  await assertNoSidewaysScroll(page);
});

/** Runs in the page. Opens every fold, and gives each axis label that is too small or that runs into another. */
async function illegibleLabels() {
  for (const fold of document.querySelectorAll("details")) Object.assign(fold, { hidden: false, open: true });
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  // A panel holds its neighbours' labels too, out of sight.
  return [...document.querySelectorAll("main .drawing:not(.panels > *)")].flatMap((drawing) => {
    const labels = [...drawing.querySelectorAll("text.faint")].filter((label) => label.getBoundingClientRect().width > 0);
    const boxes = labels.map((label) => label.getBoundingClientRect());
    return labels.flatMap((label, n) => {
      const size = parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
      const [box, next] = [boxes[n], boxes[n + 1]];
      const touches = next && Math.abs(next.top - box.top) < 1 && next.left < box.right && next.right > box.left;
      return size < 11.9 || touches || box.left < 0 ? [`${label.textContent} at ${size} px in ${drawing.ariaLabel}`] : [];
    });
  });
}

pageTest("the axes of every figure can be read on a phone, and print at their own size", PHONE, async (page) => {
  for (const route of lessonRoutes().filter((route) => route.startsWith("course"))) {
    await page.goto(courseAddress(route));
    assert.deepEqual(await page.evaluate(illegibleLabels), [], route);
  }

  await openOwnPage(page, { "index.md": '# Large\n\n```board\nsize = "30x30"\n```\n' });
  assert.deepEqual(await page.evaluate(illegibleLabels), []);
  await assertNoSidewaysScroll(page);

  await page.emulateMedia({ media: "print" });
  const sizes = await page.locator("text.faint:visible").evaluateAll((labels) => labels.map((label) => getComputedStyle(label).fontSize));
  assert.deepEqual(sizes, Array(60).fill("16px"));
});

pageTest("a word or a track that is drawn in rows does not scroll as well", PHONE, async (page) => {
  for (const route of ["course/13-fibonacci-secret.html", "course/16-race-to-20.html"]) {
    await page.goto(courseAddress(route));
    await assertNoSidewaysScroll(page);
    assert.equal(await page.locator(".long-drawing").count(), 0, route);
  }
});

pageTest("no line ends between a formula and the punctuation that touches it", async (page) => {
  await openOwnPage(page, { "index.md": "# Marks\n\nSo $x$, then ($y$) and **$z$**. Is it $w$&nbsp;?\n" });
  const lineCount = await page.locator("main > p").evaluate((paragraph) => {
    // With no width, a line ends wherever it may.
    Object.assign(paragraph.style, { width: "0", lineHeight: "100px", hyphens: "none", overflowWrap: "normal" });
    return Math.round(paragraph.offsetHeight / 100);
  });
  assert.equal(lineCount, "So|x,|then|(y)|and|z.|Is|it|w ?".split("|").length);
});

pageTest("there is one list of contents at any width, and the whole menu", async (page) => {
  for (const width of [360, 768, 1024, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    await page.goto(courseAddress("fr/course/03-working-backwards.html"));
    await assertNoSidewaysScroll(page);
    assert.equal(await page.locator(".menu a:visible").count(), await page.locator(".menu a").count());

    if (width < 1024) await page.locator(".contents-fold > summary").click();
    const heading = page.locator("main > h2").nth(2);
    await page.getByRole("link", { name: await heading.textContent(), exact: true }).click();
    assert.ok(await isAtTop(heading), `at ${width} px`);
  }
});

pageTest("changing language keeps the section", PHONE, async (page) => {
  const heading = page.locator("main > h2").nth(2);
  await page.goto(`${courseAddress("course/03-working-backwards.html")}#round-by-round`);

  for (const language of ["fr", "en"]) {
    await page.locator(".language").click();
    await page.locator(`html[lang=${language}] .open-slides`).waitFor();
    assert.ok(await isAtTop(heading));
    assert.equal(decodeURIComponent(new URL(page.url()).hash), `#${await heading.getAttribute("id")}`);
  }
});

pageTest("a section that a translation lacks leads to the top", async (page) => {
  const address = courseAddress("course/03-working-backwards.html");
  await page.goto(`${address}#v=1&section=99`);
  assert.equal(page.url(), address);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

pageTest("an author's black drawing has white behind it in the dark theme", { colorScheme: "dark" }, async (page) => {
  await openOwnPage(page, {
    "index.md": "# Dot\n\n![A dot](dot.svg)\n",
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="9"/></svg>',
  });
  assert.equal(await page.getByAltText("A dot").evaluate((image) => getComputedStyle(image).backgroundColor), "rgb(255, 255, 255)");
});
