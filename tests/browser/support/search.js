// The search as a visitor uses it, and small sites to try it on.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder, wythoff } from "./program.js";

/** Builds a site from markdown files by name, and returns its folder and a way to address its pages. */
export function siteOf(files) {
  const scratch = scratchFolder();
  const [source, folder] = [join(scratch, "source"), join(scratch, "site")];
  mkdirSync(source);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(source, name), text);

  wythoff("build", source, "--no-pdf", "--edition", "teacher", "--out", folder);
  return { folder, address: (route) => pathToFileURL(join(folder, route)).href };
}

/** The results once the search has answered: each one's address, place, snippet and marked words. */
export async function results(page) {
  await page.locator(".search-list:not([aria-busy])").waitFor({ state: "attached" });
  return page.locator(".search-results a").evaluateAll((links) => links.map((link) => ({
    address: link.href,
    place: link.querySelector("b").textContent,
    snippet: link.querySelector("span").textContent,
    marks: [...link.querySelectorAll("mark")].map((mark) => mark.textContent),
  })));
}

export async function search(page, query) {
  await page.keyboard.press("Control+k");
  await page.getByRole("searchbox").fill(query);
  return results(page);
}
