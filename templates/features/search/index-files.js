// Reads as little of the index as it can: the words first, and then the texts that they make most promising.

/** @import { Term } from "./passages.js" */

import { loadData } from "../base/dom.js";
import { makeTerm, passageOf, termFit } from "./passages.js";
import { FIT, UNSPACED, tokensOf } from "./words.js";

/**
 * @typedef {[string, string][]} Vocabulary Words, each with the rest of its line of `SearchWords`.
 * @typedef {ReturnType<typeof readSection>} SearchSection
 * @typedef {Awaited<ReturnType<typeof openSearchIndex>>} OpenIndex
 *
 * @typedef {object} Lead A text that holds every term.
 * @property {number} number
 * @property {number} place The `PLACE` of its least prominent term.
 * @property {number} promise
 */

export const PLACE = { text: 0, heading: 1, title: 2 };

/** @param {string} word */
function shardOf(word) {
  if (/^[a-z]/.test(word)) return word[0];
  return /^\d/.test(word) ? "0" : "other";
}

/**
 * @param {SearchWords} lines
 * @returns {Vocabulary}
 */
function readWords(lines) {
  return lines.split("\n").filter(Boolean).flatMap((line) => {
    const [word, texts] = [line.slice(0, line.indexOf(" ")), line.slice(line.indexOf(" ") + 1)];
    // The index does not part "nim" from the Chinese around it.
    const parts = UNSPACED.test(word) ? tokensOf(word).map((token) => token.word) : [word];
    return parts.map((part) => /** @type {[string, string]} */ ([part, texts]));
  });
}

/** @param {SearchEntry} entry */
function readSection([address, title, heading, text, keywords]) {
  const isSize = (/** @type {string} */ word) => /^\d+x\d+$/.test(word);
  const hidden = keywords.toLowerCase().split(" ");
  return {
    address,
    names: [passageOf(title), passageOf(heading)],
    paragraphs: text.split("\n").map(passageOf),
    sizes: hidden.filter(isSize),
    codes: hidden.filter((word) => !isSize(word)),
    isPuzzle: address.includes("#v=1&"),
  };
}

/**
 * The texts that hold a term. A close fit promises most, then a prominent place, and then a rare word.
 * @param {Vocabulary} words
 * @param {Term} term
 */
function leadsOfTerm(words, term) {
  /** @type {Map<number, Lead>} */
  const leads = new Map();
  for (const [word, texts] of words) {
    const fit = Math.min(termFit(term, word), FIT.plural);
    if (!fit) continue;

    const steps = texts.split(" ");
    let number = 0;
    for (const step of steps) {
      number += parseInt(step, 36);
      const place = step.endsWith("!") ? PLACE.title : step.endsWith("#") ? PLACE.heading : PLACE.text;
      const promise = 4 * fit + place + 1 / (1 + steps.length);
      if (promise > (leads.get(number)?.promise ?? 0)) leads.set(number, { number, place, promise });
    }
  }

  // The index has "7 × 11" as two words.
  const sides = term.typed.match(/^(\d+)x(\d+)$/)?.slice(1).map((side) => ({ ...makeTerm(side), least: FIT.exact }));
  for (const lead of sides ? leadsOf(words, sides) : []) {
    if (!leads.has(lead.number)) leads.set(lead.number, { ...lead, promise: 1 });
  }
  return leads;
}

/**
 * @param {Vocabulary} words
 * @param {Term[]} terms
 * @returns {Lead[]} The most promising first.
 */
export function leadsOf(words, terms) {
  const [first, ...others] = terms.map((term) => leadsOfTerm(words, term));
  for (const lead of first.values()) {
    for (const other of others.map((leads) => leads.get(lead.number))) {
      if (!other) first.delete(lead.number);
      lead.place = Math.min(lead.place, other?.place ?? 0);
      lead.promise += other?.promise ?? 0;
    }
  }
  return [...first.values()].sort((one, other) => other.promise - one.promise || one.number - other.number);
}

/**
 * A word that the site has is taken as meant: "wall" should not find "will".
 * @param {Vocabulary} words
 * @param {Term} term
 */
export function narrowTerm(words, term) {
  const best = words.reduce((fit, [word]) => Math.max(fit, termFit(term, word)), FIT.none);
  if (best >= FIT.plural) term.least = FIT.start;
  else if (best >= FIT.slipped) term.least = FIT.slipped;
}

/** @param {string} prefix */
export async function openSearchIndex(prefix) {
  const { texts, shards } = /** @type {SearchIndex} */ (await loadData(`${prefix}index.js`));
  const isSmall = shards.includes("all");
  /** @type {Map<string, Promise<any>>} */
  const files = new Map();

  /**
   * Each file is asked for once, however fast one types, unless it fails to come.
   * @template Read
   * @param {string} name
   * @param {(data: any) => Read} read
   * @returns {Promise<Read>}
   */
  function load(name, read) {
    const file = files.get(name) ?? loadData(`${prefix}${name}.js`).then(read);
    files.set(name, file);
    file.catch(() => files.delete(name));
    return file;
  }

  return {
    texts,
    isSmall,
    has: (/** @type {number} */ number) => files.has(String(number)),
    sections: (/** @type {number} */ number) => load(String(number), (/** @type {SearchText} */ text) => text.map(readSection)),

    /** @param {string[]} [starts] Without them, all the words. With them, at least those that start as they do. */
    async words(starts) {
      const names = shards.filter((name) => isSmall || !starts || starts.some((start) => shardOf(start) === name));
      return (await Promise.all(names.map((name) => load(`words-${name}`, readWords)))).flat();
    },
  };
}
