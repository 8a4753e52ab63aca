// One browser for a file of tests, and pages that fail their test on any error or outside request.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { launchFirefox, runInFirefox } from "./firefox.js";

/** Only a failing test waits this long, so it can allow for a busy computer. */
const PATIENCE = 60_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const BROWSER = process.env.WYTHOFF_BROWSER ?? "chromium";
const IS_FIREFOX = BROWSER === "firefox";
assert.ok(IS_FIREFOX || BROWSER === "chromium", "WYTHOFF_BROWSER must be chromium or firefox.");

function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path)) ?? assert.fail(`There is no ${BROWSER} on PATH. tests/browser/run installs it.`);
}

const browser = IS_FIREFOX
  ? await launchFirefox(findProgram("firefox-esr", "firefox"))
  : await chromium.launch({ executablePath: findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome") });
after(() => browser.close());

/** Runs in the page, so that the computer plays the same games at every run. */
function seedRandom() {
  let state = 1907;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * A test with a page of its own. The options are Playwright's for a context, and `allowedStatus`: an HTTP error
 * that the test provokes, and which Chromium reports on the console. `allowedError` is part of any other such report.
 */
export function pageTest(name, ...rest) {
  const body = rest.pop();
  const { allowedStatus, allowedError, ...options } = rest[0] ?? {};
  test(name, async (t) => {
    const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(seedRandom);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.stack}`));
    page.on("console", (message) => {
      const isAllowed = [allowedStatus && `status of ${allowedStatus}`, allowedError].some((part) => part && message.text().includes(part));
      if (message.type() === "error" && !isAllowed) faults.push(`${message.location().url}: ${message.text()}`);
    });
    page.on("request", (request) => {
      const { hostname } = new URL(request.url());
      if (!["", "127.0.0.1", "localhost"].includes(hostname)) faults.push(`outside request: ${request.url()}`);
    });
    await (IS_FIREFOX ? runInFirefox(body, page, t, options) : body(page, t));
    assert.deepEqual(faults, []);
  });
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

export function hasFocus(locator) {
  return locator.evaluate((node) => node === document.activeElement);
}

/** The data that the build gave to a game or an exercise. */
export async function dataOf(block) {
  return JSON.parse(await block.locator(":scope > script").textContent());
}

/** Runs all of axe-core in the light theme, and in the dark one the rules that depend on colour. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const colourRules = { runOnly: ["color-contrast", "link-in-text-block"] };
  for (const [colorScheme, rules] of [["light", {}], ["dark", colourRules]]) {
    await page.emulateMedia({ colorScheme });
    // Preloading would fetch the style sheet, which file:// refuses.
    const options = { ...rules, preload: false, resultTypes: ["violations"] };
    const violations = await page.evaluate(async (options) => {
      const { violations } = await window.axe.run(options);
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
    }, options);
    assert.deepEqual(violations, [], `in the ${colorScheme} theme:\n${violations.join("\n")}`);
  }
}

export async function assertNoSidewaysScroll(page) {
  const excess = await page.evaluate(async () => {
    await document.fonts.ready;
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
  });
  assert.equal(excess, 0, `the page is ${excess} px too wide`);
}
