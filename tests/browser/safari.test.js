// Nothing essential may need more than Safari 15.0. An extra goes inside `@supports`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { courseFolder } from "./support/program.js";
import { gapsInScript, gapsInStyles } from "./support/safari.js";

const asset = (name) => readFileSync(join(courseFolder(), "assets", name), "utf8");

test("the site's script needs nothing newer than Safari 15", () => {
  assert.deepEqual(gapsInScript(asset("site.js")), []);
});

test("the site's styles need nothing newer than Safari 15", () => {
  assert.deepEqual(gapsInStyles(asset("site.css")), []);
});

test("the check tells a gap from a fallback", () => {
  for (const gap of ["list.at(-1)", "node.inert = true", "/(?<!a)b/", "/a/v", "find('p:has(b)')", "structuredClone(a)"]) {
    assert.equal(gapsInScript(gap).length, 1, gap);
  }
  assert.deepEqual(gapsInScript("const at = list[0]; // list.at(0)"), []);

  const gaps = [
    "a { width: 5cqw }", "a { width: 1em; width: calc(5cqw / var(--n)); }", "a { --h: 1vh; --h: 1dvh; }", "a:has(b) {}",
    "a:hover, a:focus-visible {}", "a { b { top: 0 } }", "a { user-select: none }", "@media (width > 1em) {}",
  ];
  for (const gap of gaps) assert.equal(gapsInStyles(gap).length, 1, gap);

  const fallbacks = "a { height: 1vh; height: 1dvh } @supports selector(:has(b)) { a:has(b) { width: 5cqw } } a:focus-visible {}";
  assert.deepEqual(gapsInStyles(fallbacks), []);
});
