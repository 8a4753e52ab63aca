// A stock Firefox, driven through WebDriver BiDi. From 1.65, Playwright sends a command that Firefox ESR 153 refuses.
import { firefox } from "playwright-core";

export function launchFirefox(executablePath) {
  const firefoxUserPrefs = {
    "ui.prefersReducedMotion": 1,
    // As readers have it, though not Playwright: from file://, each page has an origin and a storage of its own.
    "security.fileuri.strict_origin_policy": true,
  };
  return firefox.launch({ executablePath, channel: "moz-firefox", firefoxUserPrefs });
}

/** Something that Playwright can do only in Chromium. */
class Unavailable extends Error {}

function refuse(what) {
  throw new Unavailable(`only Chromium has ${what}`);
}

/** Playwright ignores taps and emulated media here, without a word. Each gets a stand-in, or is refused. */
function adapt(page, options) {
  for (const option of ["colorScheme", "reducedMotion", "forcedColors"]) {
    if (option in options) refuse(`the option ${option}`);
  }

  const locators = Object.getPrototypeOf(page.locator("html"));
  locators.tap = locators.click;
  page.touchscreen.tap = (x, y) => page.mouse.click(x, y);

  const listen = page.on.bind(page);
  page.on = (event, listener) => (event === "request" ? refuse("events for requests to file://") : listen(event, listener));

  page.pdf = () => refuse("printing");
  page.context().newCDPSession = () => refuse("the DevTools protocol");
  page.emulateMedia = async ({ colorScheme, ...others }) => {
    if (Object.keys(others).length > 0) refuse(`emulation of ${JSON.stringify(others)}`);
    await page.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), colorScheme);
  };
}

/** Runs a test's body. One that needs Chromium stops there, and the report says why. */
export async function runInFirefox(body, page, t, options) {
  try {
    adapt(page, options);
    await body(page, t);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    t.skip(error.message);
  }
}
