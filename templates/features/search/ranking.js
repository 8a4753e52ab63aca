// Turns a query into ranked hits, reading more texts only while they are needed.

/** @import { Lead, OpenIndex, SearchSection } from "./index-files.js" */
/** @import { Finding, Passage, Term } from "./passages.js" */

import { PLACE, leadsOf, narrowTerm } from "./index-files.js";
import { bestFinding, codeTermOf, findTerms, keepPhraseMarks, passageOf, termFit, termsOf } from "./passages.js";
import { FIT, SHORTEST_SLIP } from "./words.js";

/**
 * @typedef {object} Hit
 * @property {SearchSection} section
 * @property {number} score
 * @property {number} place The `PLACE` of the phrase, or -1 if the words are apart.
 * @property {boolean} isOwn False if only the page's title matches.
 * @property {Finding[]} names The title, and the heading.
 * @property {Finding} [paragraph]
 * @property {string} [keyword] A size or a code that the text does not show.
 */

const HITS_PER_PAGE = 3;

/** A French word that ends in an apostrophe, run into the next. */
const ELISION = /^(qu|[cdjlmnst])([aeiouyh].*)$/;

/**
 * @param {SearchSection} section
 * @param {Term} code
 * @returns {Hit | undefined}
 */
function hitByCode(section, code) {
  const keyword = section.codes.find((word) => termFit(code, word));
  if (!keyword) return undefined;

  const names = section.names.map((passage) => ({ passage, fits: [], phrase: FIT.none, ranges: [] }));
  const score = 1e6 * termFit(code, keyword) + Number(section.isPuzzle);
  return { section, score, place: PLACE.title, isOwn: true, names, keyword: keyword.toUpperCase() };
}

/**
 * The phrase ranks first, then whole words before unfinished and mistyped ones, then titles before headings and text.
 * @param {SearchSection} section
 * @param {Term[]} terms
 * @returns {Hit | undefined}
 */
function hitByWords(section, terms) {
  if (section.isPuzzle) return undefined;

  const find = (/** @type {Passage} */ passage) => findTerms(passage, terms);
  const [names, paragraphs, sizes] = [section.names.map(find), section.paragraphs.map(find), section.sizes.map(passageOf).map(find)];
  const isSizeTyped = terms.some(({ typed }) => /^\d+x/.test(typed));
  const all = [...names, ...paragraphs, ...(isSizeTyped ? sizes : [])];

  const best = (/** @type {(finding: Finding) => number} */ fit) => all.reduce((most, finding) => Math.max(most, fit(finding)), 0);
  const phrase = best((finding) => finding.phrase);
  const fit = phrase || Math.min(...terms.map((_, n) => best(({ fits }) => fits[n])));
  if (!fit) return undefined;

  keepPhraseMarks(all);
  const closeness = Math.min(fit, FIT.plural);
  const [inTitle, inHeading] = names.map(({ fits, phrase }) => (
    phrase >= closeness ? 2 : fits.filter((fit) => fit >= closeness).length / terms.length
  ));
  const isTitledPage = inTitle >= 1 && !section.names[1].text;
  const mentions = paragraphs.filter(({ ranges }) => ranges.length > 0).length;
  const prominence = (isTitledPage ? 1000 : 0) + 100 * inHeading + 40 * inTitle + Math.min(mentions, 9) + 5 * fit;

  const paragraph = bestFinding(paragraphs);
  const size = isSizeTyped ? bestFinding([...paragraphs, ...sizes]) : undefined;
  const isShown = !size || size === paragraph;
  return {
    section,
    score: (phrase ? 1e5 : 0) + 1e4 * closeness + prominence,
    place: !phrase ? -1 : inTitle === 2 ? PLACE.title : inHeading === 2 ? PLACE.heading : PLACE.text,
    isOwn: isTitledPage || all.slice(1).some(({ ranges }) => ranges.length > 0),
    names,
    paragraph,
    keyword: isShown ? undefined : size.passage.text.replace("x", " × "),
  };
}

/**
 * Best first. Every section shares its page's title, so one page could fill the list if it had no limit.
 * @param {Hit[]} hits
 */
function rankHits(hits) {
  /** @type {Map<string, number>} */
  const listed = new Map();
  return hits.sort((one, other) => other.score - one.score).filter(({ section, isOwn }) => {
    const page = section.isPuzzle ? section.address : section.address.split("#")[0];
    const count = listed.get(page) ?? 0;
    if (count >= (isOwn ? HITS_PER_PAGE : 1)) return false;

    listed.set(page, count + 1);
    return true;
  });
}

/**
 * The words that start as the terms do. If a term is not among them, its first letter may be the slip. One that was
 * added or swapped leads to the second letter's shard. One that was dropped or changed could lead to any.
 * @param {OpenIndex} index
 * @param {Term[]} terms
 * @param {Term | null} code
 */
async function likelyWords(index, terms, code) {
  const typed = terms.map((term) => term.typed);
  let words = await index.words(typed);

  const isKnown = (/** @type {Term} */ term) => words.some(([word]) => termFit(term, word));
  const isDoubtful = (/** @type {Term} */ term) => term.typed.length >= SHORTEST_SLIP && !/\d/.test(term.typed) && !isKnown(term);
  if (index.isSmall || (code && isKnown(code))) return { words, areEnough: true };

  words = await index.words([...typed, ...terms.filter(isDoubtful).map((term) => term.typed.slice(1))]);
  return { words, areEnough: !terms.some(isDoubtful) };
}

/**
 * The query with any apostrophes that seem to have been left out, as in "nombre dor". Null if there are none.
 * @param {OpenIndex} index
 * @param {string} query
 */
export async function withApostrophes(index, query) {
  const typed = termsOf(query).map((term) => term.typed);

  /** @param {string} word */
  const isKnown = async (word) => (await index.words([word])).some(([known]) => known === word);
  const mended = await Promise.all(typed.map(async (word) => {
    const [, elided, rest] = ELISION.exec(word) ?? [];
    return rest && !(await isKnown(word)) && (await isKnown(rest)) ? `${elided}’${rest}` : word;
  }));
  return mended.some((word, n) => word !== typed[n]) ? mended.join(" ") : null;
}

/**
 * @param {OpenIndex} index
 * @param {string} query With at least one word.
 * @param {{ isLenient: boolean, isThorough: boolean }} manner A lenient search looks for a slip even in a word that
 *   the site has. A thorough one reads every shard, which may be a tenth of the index.
 */
export async function startSearch(index, query, { isLenient, isThorough }) {
  const [terms, code] = [termsOf(query), codeTermOf(query)];
  const { words, areEnough } = isThorough ? { words: await index.words(), areEnough: true } : await likelyWords(index, terms, code);
  if (!isLenient) for (const term of terms) narrowTerm(words, term);

  const leads = [...(code ? leadsOf(words, [code]) : []), ...leadsOf(words, terms)];
  let unread = leads.filter((lead, at) => leads.findIndex(({ number }) => number === lead.number) === at);
  /** @type {Hit[]} */
  const hits = [];

  /** @param {Lead[]} some */
  async function read(some) {
    const texts = await Promise.all(some.map(({ number }) => index.sections(number)));
    unread = unread.filter((lead) => !some.includes(lead));
    for (const section of texts.flat()) {
      const hit = (code && hitByCode(section, code)) ?? hitByWords(section, terms);
      if (hit) hits.push(hit);
    }
  }

  return {
    query,
    hits: () => rankHits(hits),
    hasPhrase: () => hits.some(({ place }) => place >= PLACE.text),
    lacksWords: !areEnough,
    isComplete: () => areEnough && unread.length === 0,

    /**
     * Reads until there are enough hits as good as the next text promises.
     * @param {number} wanted
     * @param {number} allowed How many texts it may load. It always gets one of the most promising.
     * @param {() => boolean} isCurrent
     */
    async advance(wanted, allowed, isCurrent) {
      if (index.isSmall || unread.length === 0) return read(unread);

      const atHand = () => unread.filter(({ number }) => index.has(number));
      let loadsLeft = allowed;
      if (!atHand().some(({ promise }) => promise === unread[0].promise)) loadsLeft = Math.max(1, allowed);

      do {
        if (!index.has(unread[0].number) && --loadsLeft < 0) return read(atHand());
        await read([unread[0]]);
      } while (unread.length > 0 && isCurrent() && rankHits(hits).filter(({ place }) => place >= unread[0].place).length < wanted);
    },
  };
}
