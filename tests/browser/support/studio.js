// What a teacher does in the studio, whether its maker is a server or the engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button } from "./browser.js";

/** One small puzzle, which is quick to lay out. */
export const SMALL = { seed: "browser tests", size: "6x6", puzzles: [{ kind: "move", count: 1 }] };

/** For tests in which the maker refuses something. */
export const REFUSALS = { allowedStatus: 422 };

export function recipeHash(recipe) {
  return `#v=2&recipe=${encodeURIComponent(JSON.stringify(recipe))}`;
}

/** Every change marks what depends on it as busy, until the reply is on show. */
export async function settled(page) {
  await page.getByRole("tablist").waitFor();
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

export async function openStudio(page, address, recipe = SMALL) {
  await page.goto(address + recipeHash(recipe));
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Gives the panel. In any language, the names are puzzles, class, layout, homework, save, mark, game, draw, key and kit. */
export async function openTab(page, name) {
  const panel = page.locator(`[data-tab=${name}]`);
  await page.locator(`#${await panel.getAttribute("aria-labelledby")}`).click();
  return panel;
}

export async function pasteClass(page, text) {
  const panel = await openTab(page, "class");
  await panel.locator("textarea").evaluate((box, text) => {
    box.value += text;
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  }, text);
  await settled(page);
}

export function pupilNames(page) {
  return page.locator("[name=pupil]").evaluateAll((inputs) => inputs.map(({ value }) => value));
}

export async function chooseClassFile(page, name, content) {
  const panel = await openTab(page, "class");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  await panel.locator("[type=file]").first().setInputFiles(file);
  await settled(page);
}

/** Each file is its name and its content. */
export async function dropFiles(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, data] of files) {
      transfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
    }
    return transfer;
  }, files.map(([name, content]) => [name, Buffer.from(content).toString("base64")]));
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await settled(page);
}

export function dropFile(page, name, content) {
  return dropFiles(page, [[name, content]]);
}

/** Gives the notice that says how it went. */
export async function openRecipe(page, toml, name = "recipe.toml") {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(toml) };
  await page.locator("[data-tab=save] [type=file]").setInputFiles(file);

  const notice = page.locator(".studio-notice", { hasText: name });
  await notice.waitFor();
  await settled(page);
  return notice;
}

export async function saveRecipe(page) {
  const panel = await openTab(page, "save");
  const saving = page.waitForEvent("download");
  await button(panel, "Save the recipe").click();
  return readFileSync(await (await saving).path(), "utf8");
}

export function downloadButton(page) {
  return page.locator(".studio-desk > .studio-output .studio-actions .primary");
}

/** Presses a control that saves one file, and gives its `name` and `bytes`. */
export async function savedBy(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Presses Download, or another control, and gives each file's `name` and `bytes`, sheets first. */
export async function download(page, control = downloadButton(page)) {
  const arrived = [];
  const note = (file) => arrived.push(file);
  page.on("download", note);
  await control.click();
  await settled(page);

  const names = await page.locator(".studio-made a").allTextContents();
  assert.ok(names.length > 0, `nothing was made: ${await trouble(page).textContent()}`);
  while (arrived.length < names.length) await page.waitForEvent("download");
  page.off("download", note);

  return Promise.all(names.map(async (name) => {
    const file = arrived.find((one) => one.suggestedFilename() === name);
    return { name, bytes: readFileSync(await file.path()) };
  }));
}

/** What stands in the way of the download. */
export function trouble(page) {
  return page.locator(".studio-desk > .studio-output .studio-trouble");
}

/** The pages on show, as they are drawn. */
export function previewed(page) {
  return page.locator(".studio-pages img").evaluateAll((images) => images.map((image) => {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [600, 850];
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  }).join());
}

/** The fault that is tied to a control for screen readers, and which must be on the screen. */
export async function faultBeside(control) {
  const page = control.page();
  await control.and(page.locator("[aria-invalid=true]")).waitFor();

  const id = (await control.getAttribute("aria-describedby")).split(" ").at(-1);
  const slot = page.locator(`#${id}.studio-error`);
  assert.ok(await slot.isVisible());
  return slot.textContent();
}

export function stored(page, store) {
  return page.evaluate((store) => JSON.stringify(window[store]), store);
}

function checksum(text) {
  let state = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    state = ((state ^ BigInt(byte)) * 0x100000001b3n) % 2n ** 64n;
    state ^= state >> 29n;
  }
  return state.toString(16).padStart(16, "0").slice(0, 8).toUpperCase();
}

function base32hex(text) {
  const bits = [...Buffer.from(text)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.match(/.{1,5}/g).map((five) => parseInt(five.padEnd(5, "0"), 2).toString(32)).join("").toUpperCase();
}

/** The data in a homework page. */
export function homeworkIn(html) {
  return JSON.parse(String(html).match(/id="homework-data">(.*?)<\/script>/s)[1]);
}

/**
 * For a sheet of boards, with the `squares` to mark on each, and then one written question. It is written from the
 * format alone, so that it shares no mistake with the pupil's page.
 */
export function receipt({ set, sheets, pieces }, number, name, squares, text = "") {
  const sheet = sheets.find((one) => one.number === number);
  const html = sheet.html.map((piece) => pieces[piece]).join("");
  const exercises = [...html.matchAll(/application\/json">(.*?)<\/script>/gs)].map(([, json]) => JSON.parse(json));

  const answers = exercises.map(({ parts: [{ cells }] }, question) => {
    const names = cells.map(([, , name]) => name.match(/\d+/g).join());
    return [squares[question].map((square) => names.indexOf(square)).sort((a, b) => a - b)];
  });

  const work = { p: sheet.print, n: name, t: 1_800_000_000, a: [...answers, []], w: [...answers.map(() => ""), text] };
  const body = base32hex(JSON.stringify(work));
  const groups = body.match(/.{1,5}/g).join(" ");
  return `WYTHOFF-RCPT-1-${set}-${number}\n${groups} ${checksum(`1${set}:${number}:${body}`)} ZZ`;
}
