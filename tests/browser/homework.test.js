// The homework page with no platform: from a pupil's first tap to the teacher's mark book.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, assertAccessible, assertNoSidewaysScroll, button, hasFocus, pageTest } from "./support/browser.js";
import { RIGHT, verdictsOn } from "./support/exercise.js";
import { EVERY_REPLY, PUPILS, handIn, makeSet, mark, question, readReceipt, reply, shownReceipt, shownWork } from "./support/homework.js";
import { startHost } from "./support/host.js";
import { addFrame } from "./support/platform.js";
import { gapsInScript, gapsInStyles } from "./support/safari.js";

const MARKUP = '<img src=x onerror="document.title=1"> </textarea> ça va 🙂';

const week = makeSet(PUPILS, ...EVERY_REPLY, "--spares", "1", "--title", "Week 3", "--instructions", "Due on <b>Friday</b>.", "--question", "Why is the corner a cross?");
const helped = makeSet([], "--kind", "move,grundy", "--count", "2", "--size", "6x6", "--explain", "--homework-check", "--homework-hints");
const french = makeSet([], "--kind", "map", "--count", "1", "--size", "6x6", "--versions", "2", "--marks", "2", "--lang", "fr");

writeFileSync(join(week.folder, "404.html"), '<!doctype html><title>School</title><link rel="icon" href="data:,"><body>');
writeFileSync(join(week.folder, "index.html"), readFileSync(join(week.folder, "404.html")));
const host = await startHost(week.folder, "/school/");
after(host.stop);

const heading = (scope) => scope.locator("h1").textContent();
const notices = async (scope) => (await scope.locator(".notice:not(:empty)").allTextContents()).join(" ");
const markCorner = (scope) => button(question(scope, 1), "(1, 1)").click();

async function openByNumber(scope, number) {
  await scope.getByLabel("Your sheet’s number").fill(number);
  await scope.getByLabel("Your sheet’s number").press("Enter");
}

pageTest("sheets done rightly, in part and wrongly get the marks that the key's rules give", async (page) => {
  const receipts = [];
  const expected = [];

  for (const [n, manner] of ["right", "partly", "wrong"].entries()) {
    await page.goto(week.link(n + 1));
    await page.getByRole("heading", { name: `Week 3 No. ${n + 1}` }).waitFor();

    const marks = [];
    for (const [place, puzzle] of week.puzzlesOf(n + 1).entries()) marks.push(await reply(question(page, place + 1), puzzle, manner));
    if (manner === "right") await page.getByLabel("Your answer", { exact: true }).fill(MARKUP);

    await question(page, 5).getByRole("textbox").first().press("Enter");
    const tells = page.locator(".check, .verdict:not(:empty), [aria-invalid], .done-badge, .done-tick, .hint");
    assert.equal(await tells.count(), 0, "with checking off, nothing tells right from wrong");

    receipts.push(await handIn(page, PUPILS[n]));
    expected.push({ name: PUPILS[n], marks: [...marks, null], total: marks.reduce((sum, marks) => sum + marks) });
  }

  const rewrapped = receipts[1].replace(/\s/g, "").toLowerCase().replace(/.{17}/g, "$&\r\n> > ");
  const results = mark(week, {
    "ada.txt": `Dear Ms Noether,\n\nHere it is: ${receipts[0].replaceAll("\n", " ")}. Thanks!`,
    "blaise.txt": `On Monday, Blaise wrote:\r\n> > ${rewrapped}\r\nSent from my phone`,
    "carl.html": `<p>${receipts[2].replaceAll("\n", "<br>").replaceAll(" ", "&nbsp;")}</p>`,
    "damaged.txt": receipts[0].replace("\nF", "\nF0"),
  });

  assert.deepEqual(results.pupils.map(({ name, marks, total }) => ({ name, marks, total })), expected);
  assert.deepEqual(results.pupils[0].written, [{ question: 7, text: MARKUP }]);
  assert.deepEqual(results.missing.map(({ name }) => name), [PUPILS[3]]);
  assert.deepEqual(results.unscored.map(({ reason }) => reason), ["damaged"]);
});

test("the page holds no name, code or answer", () => {
  const sheets = week.data.sheets.map(({ html }) => html.map((n) => week.data.pieces[n]).join(""));
  const everything = [week.html, ...sheets].join();
  const codes = week.sheets.flatMap(({ codes }) => codes);

  for (const secret of [...PUPILS, "Lovelace", ...codes, ...codes.map((code) => code.replaceAll("-", ""))]) assert.ok(!everything.includes(secret), secret);
  assert.doesNotMatch(sheets.join(), /"accepted":(?!null)|"digests"|<details/);
});

test("its script and styles need nothing newer than Safari 15", () => {
  assert.deepEqual(gapsInScript(week.html.match(/<script>(\(\(\) => .*?)<\/script>/s)[1]), []);
  assert.deepEqual(gapsInStyles(week.html.match(/<style>(.*?)<\/style>/s)[1]), []);
});

pageTest("on a phone, a pupil finds a sheet and hands it in, and the host is asked for one file", PHONE, async (page) => {
  host.served.length = 0;
  await page.goto(`${host.root}homework.html`);
  await openByNumber(page, "17");
  assert.match(await page.getByRole("alert").textContent(), /No sheet has the number 17/);
  await assertAccessible(page);

  await openByNumber(page, " No. 02 ");
  assert.equal(await heading(page), "Week 3 No. 2");
  assert.ok(await hasFocus(page.locator("h1")));
  assert.equal(await page.locator(".instructions").textContent(), "Due on <b>Friday</b>.");
  assert.equal(await question(page, 1).locator(".worth").textContent(), "5 marks");

  await button(question(page, 1), "Pencil cross").click();
  await markCorner(page);
  assert.match(await page.locator(".gaps").textContent(), /only pencil marks.*again:1$/);

  await button(question(page, 1), "Undo").click();
  await button(question(page, 1), "Answer").click();
  await markCorner(page);
  await question(page, 3).getByRole("radio").first().check();
  const gaps = await page.locator(".gaps p").allTextContents();
  assert.deepEqual(gaps, ["These questions are still empty:24567", "This question has an empty part:3"]);
  await button(page, "Go to question 4").click();
  assert.ok(await hasFocus(question(page, 4).getByRole("heading")));

  await handIn(page, "  ");
  assert.ok(await page.locator(".receipt").isHidden());
  assert.ok(await hasFocus(page.getByLabel("Your full name")));

  await handIn(page, "Blaise");
  assert.match(await page.locator(":focus").textContent(), /^Nothing has been sent yet/);
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);
  assert.deepEqual(host.served.map(({ path }) => path), ["/school/homework.html"]);
});

pageTest("a link opens its sheet, and a bad one says what is wrong", async (page) => {
  const cases = [
    ["#3", "Week 3 No. 3", /^$/],
    ["#v=1&set=00000000&sheet=1", "Week 3", /other homework/],
    ["#sheet=5", "Week 3 Spare 1", /^$/],
    [`#v=2&set=${week.data.set}&sheet=1`, "Week 3", /newer version/],
    [`#v=1&set=${week.data.set.toLowerCase()}&sheet=2`, "Week 3 No. 2", /^$/],
    [`#v=1&set=${week.data.set}&sheet=99`, "Week 3", /does not lead to a sheet/],
    ["#4", "Week 3 No. 4", /^$/],
    ["#v=1&set=%", "Week 3", /does not lead to a sheet/],
  ];
  for (const [link, name, notice] of cases) {
    await page.goto(week.address + link);
    await page.getByRole("heading", { name, exact: true }).waitFor();
    assert.match(await notices(page), notice, link);
  }

  await button(page, "Spare 1").click();
  assert.equal(page.url(), week.link(5));
  await button(page, "Change sheet").click();
  await page.evaluate(() => history.back());
  await page.getByRole("heading", { name: "Week 3 Spare 1" }).waitFor();
});

pageTest("work and its receipt come back, until they are changed or forgotten", async (page) => {
  await page.goto(week.address);
  await openByNumber(page, "2");
  await markCorner(page);
  await button(page, "Change sheet").click();
  await openByNumber(page, "1");
  assert.deepEqual((await shownWork(page)).flat(), []);

  await markCorner(page);
  await question(page, 7).locator("textarea").fill(MARKUP);
  const receipt = await handIn(page, MARKUP);
  const work = await shownWork(page);

  await page.goto(week.address);
  await button(page, "Carry on with No. 1").click();
  assert.deepEqual(await shownWork(page), work);
  assert.equal(await page.locator("main img").count(), 0);

  await button(question(page, 1), "(2, 1)").press("x");
  assert.equal(await shownReceipt(page), receipt, "a pencil mark is no part of it");
  await markCorner(page);
  assert.ok(await page.locator(".receipt").isHidden());
  assert.match(await notices(page), /Hand in again/);
  assert.ok(readReceipt(await handIn(page, "Ada")).t > readReceipt(receipt).t);

  await button(page, "Forget my work").click();
  await button(page, "Yes, forget it all").click();
  assert.match(await notices(page), /forgotten/);
  assert.equal(await page.locator(".carry-on").count(), 0);
  assert.equal(await page.evaluate(() => localStorage.length), 1, "the other pupil's work is left");
});

pageTest("a receipt is saved as a file, and copied or else selected", async (page, t) => {
  await page.goto(week.link(4));
  await question(page, 7).locator("textarea").evaluate((box) => {
    box.value = "half \ud83d";
    box.dispatchEvent(new Event("input"));
  });
  const receipt = await handIn(page, PUPILS[3]);
  assert.equal(readReceipt(receipt).w[6], "half \ufffd");

  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await button(page, "Copy").click();
  await page.getByText("The receipt is copied.").waitFor();
  assert.equal(await page.evaluate(() => window.copied), `${receipt}\n`);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await button(page, "Copy").click();
  await page.getByText("The receipt is selected").waitFor();
  assert.equal(await page.locator(":focus").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)), receipt);

  if (process.env.WYTHOFF_BROWSER === "firefox") return t.skip("only Chromium tells of a download");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
  assert.equal(download.suggestedFilename(), `homework-Émilie-du-Châtelet-${week.data.set}-4.txt`);
  assert.equal(readFileSync(await download.path(), "utf8"), `${receipt}\n`);
});

pageTest("one sheet for everyone opens at once, and may allow checks and hints", async (page) => {
  await page.goto(helped.address);
  assert.equal(await page.locator(".change-sheet, .sheet-label").count(), 0);

  const [move, grundy] = helped.puzzlesOf(1);
  await reply(question(page, 1), move, "right");
  await reply(question(page, 2), grundy, "wrong");
  assert.deepEqual(await verdictsOn(question(page, 1)), [RIGHT]);
  assert.deepEqual(await verdictsOn(question(page, 2)), ["Not yet. Have another look."]);

  assert.equal(await question(page, 1).locator("details").count(), 1);
  await question(page, 1).locator(".hint summary").click();

  const [answer] = await shownWork(page);
  await question(page, 1).locator("textarea").pressSequentially("So");
  await page.keyboard.press("Control+z");
  assert.deepEqual((await shownWork(page))[0].slice(0, answer.length), answer, "undoing some typing leaves the board alone");
  await question(page, 1).locator("textarea").fill("It is a cross.");
  await assertAccessible(page);

  const receipts = { "ada.txt": await handIn(page, "Ada"), "carl.txt": await handIn(page, "Carl") };
  const { pupils } = mark(helped, receipts);
  assert.deepEqual(pupils.map(({ name, marks }) => [name, marks]), [["Ada", [1, 0]], ["Carl", [1, 0]]]);
  assert.deepEqual(pupils[0].written, [{ question: 1, text: "It is a cross." }]);
});

pageTest("a French set is in French, and its versions are offered by name", PHONE, async (page) => {
  await page.goto(french.address);
  assert.equal(await page.getByRole("textbox").count(), 0);
  await button(page, "Version B").click();
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  assert.match(await page.locator(".worth").textContent(), /^2\spoints$/);

  assert.equal(readReceipt(await handIn(page, "Émilie")).sheet, 2);
  assert.match(await page.locator(".outcome").textContent(), /^Rien n’a encore été envoyé/);
  assert.doesNotMatch(await page.locator("main").innerText(), /homework-|\{\$/);
  await assertNoSidewaysScroll(page);
});

pageTest("it works in a frame, and says so if that can keep nothing", async (page) => {
  for (const [attributes, notice] of [
    [{ src: "homework.html" }, /^$/],
    [{ src: "homework.html", sandbox: "allow-scripts" }, /cannot keep your work/],
    [{ srcdoc: week.html, sandbox: "allow-scripts" }, /cannot keep your work/],
  ]) {
    await page.goto(host.root);
    const frame = await addFrame(page, attributes);
    await openByNumber(frame, "1");
    assert.match(await notices(frame), notice);

    await markCorner(frame);
    assert.deepEqual(readReceipt(await handIn(frame, "Ada")).a[0], [[0]]);
  }
});
