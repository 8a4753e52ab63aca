// A hit as the list shows it.

/** @import { Finding } from "./passages.js" */
/** @import { Hit } from "./ranking.js" */

import { ROOT, make, say } from "../base/dom.js";
import { addressWithQuery } from "./arrival.js";
import { FIT } from "./words.js";

const SNIPPET = { before: 50, length: 170 };

/**
 * Part of a passage, with its marks.
 * @param {Finding} finding
 */
function markedText({ passage: { text }, ranges }, start = 0, end = text.length) {
  const pieces = [];
  let done = start;
  for (const [from, to] of ranges.filter(([from, to]) => from >= start && to <= end)) {
    pieces.push(text.slice(done, from), make("mark", {}, text.slice(from, to)));
    done = to;
  }
  return [...pieces, text.slice(done, end)];
}

/**
 * A line or two around the first mark, cut between words where there are spaces.
 * @param {Finding} finding
 */
function snippetOf(finding) {
  const { text } = finding.passage;
  const [from, to] = finding.ranges[0] ?? [0, 0];

  let start = Math.max(0, Math.min(from - SNIPPET.before, text.length - SNIPPET.length));
  if (start > 0) start += text.slice(start, from).search(/\s/) + 1;

  let end = Math.max(to, start + SNIPPET.length);
  if (end < text.length && text.lastIndexOf(" ", end) >= to) end = text.lastIndexOf(" ", end);

  return [start > 0 ? "… " : "", ...markedText(finding, start, end), end < text.length ? " …" : ""];
}

/**
 * @param {Hit} hit
 * @param {string} query
 */
export function makeResult({ section, names: [title, heading], paragraph, keyword }, query) {
  const place = make("b", {}, ...markedText(title));
  const extract = make("span");

  if (section.isPuzzle) {
    place.append(" › ", make("mark", {}, heading.passage.text));
    extract.append(say("search-open-puzzle"));
  } else {
    const opening = { passage: section.paragraphs[0], fits: [], phrase: FIT.none, ranges: [] };
    if (heading.passage.text) place.append(" › ", ...markedText(heading));
    if (keyword) extract.append(make("mark", {}, keyword), " · ");
    extract.append(...snippetOf(paragraph ?? opening));
  }

  const address = section.isPuzzle ? section.address : addressWithQuery(section.address, query);
  return make("li", {}, make("a", { href: ROOT + address }, place, " ", extract));
}
