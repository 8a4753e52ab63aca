#!/usr/bin/env node
// Times the studio's engine in Chromium beside the native program, and counts what it downloads.
//
// Usage: WYTHOFF=target/release/wythoff node benches/studio.mjs
//
// It needs a program built with `--features web`, `chromium` on the path, and `npm ci` in
// tests/browser. Each time is the median of five runs, each with puzzles of its own.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { startHost } from "../tests/browser/support/host.js";
import { courseFolder, scratchFolder, startServer, wythoff } from "../tests/browser/support/program.js";

const require = createRequire(new URL("../tests/browser/", import.meta.url));
const { chromium } = require("playwright-core");

const RUNS = 5;
const NAMES = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`);

/** @param {(seed: string) => unknown} work */
async function seconds(work) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work(`bench ${run}`);
    times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

/**
 * A page at its first preview, as a way to ask its maker.
 * @param {string} address
 */
async function openStudio(address) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator(".studio-pages img").first().waitFor();

  /** @type {(route: string, body: object) => Promise<void>} */
  return (route, body) => page.evaluate(async ([route, body]) => {
    const { ask } = await import(new URL("assets/studio/maker/maker.js", location.href).href);
    const { problems } = await ask(route, body);
    if (problems) throw new Error(JSON.stringify(problems));
  }, [route, body]);
}

/** @type {(job: string, engine: number, native: number) => void} */
function report(job, engine, native) {
  const ratio = (engine / native).toFixed(1);
  console.log(`${job}: ${engine.toFixed(3)} s, against ${native.toFixed(3)} s (${ratio} times)`);
}

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const host = await startHost(courseFolder(), "/site/");
const server = await startServer("studio", "--no-open");

const start = performance.now();
const askEngine = await openStudio(`${host.root}studio.html`);
console.log(`first preview after ${((performance.now() - start) / 1000).toFixed(1)} s`);

const pupils = NAMES.map((name) => ({ name }));
const engineSet = await seconds((seed) => askEngine("make", { recipe: { seed }, pupils }));
const transferred = host.served.reduce((sum, { bytes }) => sum + bytes, 0);
console.log(`transferred, page and all: ${(transferred / 1e6).toFixed(2)} million bytes`);

const folder = scratchFolder();
const list = join(folder, "class.txt");
writeFileSync(list, NAMES.join("\n"));
const nativeSet = await seconds((seed) => {
  wythoff("sheet", "--class", list, "--seed", seed, "--out", join(folder, seed));
});
report("30 pupils with key", engineSet, nativeSet);

const askServer = await openStudio(server.address);
const enginePreview = await seconds((seed) => askEngine("preview", { recipe: { seed } }));
const nativePreview = await seconds((seed) => askServer("preview", { recipe: { seed } }));
report("a preview", enginePreview, nativePreview);

await browser.close();
host.stop();
server.stop();
