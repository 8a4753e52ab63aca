// Finds a query in a passage: a title, a heading or a paragraph, of the index or of the page.

/** @import { Token } from "./words.js" */

import { upTo } from "../base/dom.js";
import { FIT, UNSPACED, fitOf, plainForm, tokensOf } from "./words.js";

/**
 * @typedef {object} Term A word of a query.
 * @property {string} typed In plain form.
 * @property {number} least The worst `FIT` that counts.
 * @property {Map<string, number>} known The fit of each word met so far.
 *
 * @typedef {{ text: string, tokens: Token[] }} Passage
 *
 * @typedef {object} Finding
 * @property {Passage} passage
 * @property {number[]} fits The best fit of each term.
 * @property {number} phrase The fit of all the terms in a row, which is that of the worst of them.
 * @property {[number, number][]} ranges What to mark, in order.
 */

/** A word this short is everywhere, so among others it is marked, or taken as unfinished, only within the phrase. */
const SMALL_WORD = 2;
const MOST_TERMS = 24;

/** @param {string} typed */
export function makeTerm(typed) {
  return /** @type {Term} */ ({ typed, least: FIT.slippedStart, known: new Map() });
}

/** @param {string} query */
export function termsOf(query) {
  return tokensOf(query).slice(0, MOST_TERMS).map(({ word }) => makeTerm(word));
}

/**
 * The query as a puzzle's code, if it could be one or the start of one.
 * @param {string} query
 */
export function codeTermOf(query) {
  const typed = plainForm(query).replace(/[\s\p{Pd}]/gu, "");
  if (!/^[a-z\d]{4,}$/.test(typed)) return null;
  return { ...makeTerm(typed), least: typed.length < 8 ? FIT.start : FIT.slipped };
}

/**
 * @param {Term} term
 * @param {string} word
 */
export function termFit(term, word) {
  const fit = term.known.get(word) ?? fitOf(term.typed, word);
  term.known.set(word, fit);
  return fit < term.least ? FIT.none : fit;
}

/** @param {string} text */
export function passageOf(text) {
  return { text, tokens: tokensOf(text) };
}

/**
 * The whole word, unless it is a run without spaces.
 * @param {string} text
 * @param {Token} token
 * @param {Term} term
 * @returns {[number, number]}
 */
function rangeOfTerm(text, { word, from, to }, { typed }) {
  if (!UNSPACED.test(typed)) return [from, to];

  // The written form may be longer than the plain one, by its marks.
  const written = (/** @type {number} */ length) => {
    let end = from;
    while (end < to && plainForm(text.slice(from, end + 1)).length <= length) end++;
    return end;
  };
  const at = word.indexOf(typed);
  return [written(at), written(at + typed.length)];
}

/**
 * Where the phrase stands, only the phrase is marked. Elsewhere each term is, where it fits best.
 * @param {Passage} passage
 * @param {Term[]} terms
 * @returns {Finding}
 */
export function findTerms(passage, terms) {
  const { text, tokens } = passage;
  const table = terms.map((term) => tokens.map(({ word }) => termFit(term, word)));
  const highest = (/** @type {number[]} */ fits) => fits.reduce((one, other) => Math.max(one, other), FIT.none);
  const placesOfBest = (/** @type {number[]} */ fits) => {
    const least = Math.max(Math.min(highest(fits), FIT.plural), FIT.slippedStart);
    return upTo(fits.length).filter((at) => fits[at] >= least);
  };
  const range = (/** @type {number} */ n, /** @type {number} */ at) => rangeOfTerm(text, tokens[at], terms[n]);

  const isSmall = terms.map(({ typed }) => terms.length > 1 && typed.length <= SMALL_WORD && !UNSPACED.test(typed));
  const fits = table.map(highest).map((fit, n) => (isSmall[n] && fit < FIT.exact ? FIT.none : fit));
  const runs = table[0].map((first, at) => first && Math.min(...table.map((row, n) => row[at + n] ?? FIT.none)));
  const phrase = highest(runs);

  const last = terms.length - 1;
  const isMarked = (/** @type {number} */ n) => fits[n] && (!isSmall[n] || /\d/.test(terms[n].typed));
  /** @type {[number, number][]} */
  const ranges = phrase
    ? placesOfBest(runs).map((at) => [range(0, at)[0], range(last, at + last)[1]])
    : table.flatMap((row, n) => (isMarked(n) ? placesOfBest(row).map((at) => range(n, at)) : []));
  ranges.sort((one, other) => one[0] - other[0]);

  return { passage, fits, phrase, ranges: ranges.filter(([from], n) => n === 0 || from >= ranges[n - 1][1]) };
}

/**
 * If any of a section's passages has the phrase, the others lose their marks.
 * @param {Finding[]} findings
 */
export function keepPhraseMarks(findings) {
  const least = Math.min(findings.reduce((most, { phrase }) => Math.max(most, phrase), FIT.none), FIT.plural);
  for (const finding of findings) if (finding.phrase < least) finding.ranges = [];
}

/**
 * The first of the findings that answer best, or undefined if none has anything to mark.
 * @param {Finding[]} findings
 * @returns {Finding | undefined}
 */
export function bestFinding(findings) {
  const worth = (/** @type {Finding} */ { phrase, fits }) => (phrase ? 1000 * Math.min(phrase, FIT.plural) : fits.reduce((sum, fit) => sum + fit));
  return findings.filter(({ ranges }) => ranges.length > 0).sort((one, other) => worth(other) - worth(one))[0];
}
