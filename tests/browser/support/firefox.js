// A stock Firefox, driven through WebDriver BiDi. From 1.65, Playwright sends a command that Firefox ESR 153 refuses.
import assert from "node:assert/strict";
import { firefox } from "playwright-core";

export function launchFirefox(executablePath) {
  const firefoxUserPrefs = {
    "ui.prefersReducedMotion": 1,
    // As readers have it, though not Playwright: from file://, each page has an origin and a storage of its own.
    "security.fileuri.strict_origin_policy": true,
  };
  return firefox.launch({ executablePath, channel: "moz-firefox", firefoxUserPrefs });
}

/** Playwright ignores taps and emulated media here, without a word. Each gets a stand-in, or fails the test. */
export async function adaptToFirefox(page, options) {
  for (const option of ["colorScheme", "reducedMotion", "forcedColors"]) {
    assert.ok(!(option in options), `Firefox cannot emulate ${option}.`);
  }

  const locators = Object.getPrototypeOf(page.locator("html"));
  locators.tap = locators.click;
  page.touchscreen.tap = (x, y) => page.mouse.click(x, y);

  page.emulateMedia = async ({ colorScheme, ...others }) => {
    assert.deepEqual(others, {}, "Firefox cannot emulate these media.");
    await page.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), colorScheme);
  };
}
