// Words as the search sees them, and how nearly two of them agree.

/**
 * @typedef {object} Token A word of a text.
 * @property {string} word In plain form.
 * @property {number} from Where it stands in the text as written.
 * @property {number} to
 */

/** How a word answers to what was typed, from worst to best. */
export const FIT = { none: 0, slippedStart: 1, slipped: 2, start: 3, plural: 4, exact: 5 };

/** In a shorter word, one slip makes too many others. */
export const SHORTEST_SLIP = 4;

/** From this length on, a word is still known after a slip besides its doubled letters. */
const LONG_WORD = 7;

/** @type {Record<string, string>} Letters that Unicode does not take apart, though people type them so. */
const SPELLINGS = { "œ": "oe", "æ": "ae", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ς": "σ" };
const SPELT = new RegExp(`[${Object.keys(SPELLINGS).join("")}]`, "g");

/** Scripts that are written without spaces, where a word may start anywhere. */
const UNSPACED_LETTER = `[${["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"].map((name) => `\\p{sc=${name}}`).join("")}ー]`;
export const UNSPACED = new RegExp(UNSPACED_LETTER, "u");

/** A size such as "7 × 11", a run of unspaced letters, or a run of other letters and digits. */
const TOKEN = new RegExp(
  `(\\d+)\\s*[x×]\\s*(\\d+)(?![a-z\\d])|(?:${UNSPACED_LETTER}\\p{M}*)+|(?:(?!${UNSPACED_LETTER})[\\p{L}\\p{N}]\\p{M}*)+`,
  "giu",
);

/** @type {[RegExp, string][]} English and French. A wrong guess is harmless, as it is seldom a word. */
const PLURAL_ENDINGS = [
  [/(...)s$/, "$1"], [/(.[aeo]u)x$/, "$1"], [/(..)aux$/, "$1al"],
  [/(.[sxzo]|[cs]h)es$/, "$1"], [/(..)ies$/, "$1y"], [/(..)ves$/, "$1f"], [/(..)ices$/, "$1ex"],
];

/**
 * Text without accents, capitals or ligatures.
 * @param {string} text
 */
export function plainForm(text) {
  return text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(SPELT, (letter) => SPELLINGS[letter]);
}

/** @param {string} text */
export function tokensOf(text) {
  /** @type {Token[]} */
  const tokens = [];
  for (const { 0: written, 1: width, 2: height, index } of text.matchAll(TOKEN)) {
    // The plain form of "½" is two words.
    const words = width ? [`${width}x${height}`] : plainForm(written).match(/[\p{L}\p{N}]+/gu) ?? [];
    for (const word of words) tokens.push({ word, from: index, to: index + written.length });
  }
  return tokens;
}

/**
 * A word, and whatever it might be the plural of.
 * @param {string} word
 */
function singularsOf(word) {
  if (!/[sx]$/.test(word)) return [word];
  return [word, ...PLURAL_ENDINGS.filter(([ending]) => ending.test(word)).map(([ending, singular]) => word.replace(ending, singular))];
}

/**
 * Whether a letter dropped, added, changed or swapped with the next is the only difference.
 * @param {string} one
 * @param {string} other
 */
function differBySlip(one, other) {
  if (Math.abs(one.length - other.length) > 1) return false;

  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;

  const restAgrees = (/** @type {number} */ mine, /** @type {number} */ theirs) => one.slice(at + mine) === other.slice(at + theirs);
  const isSwapped = one[at] === other[at + 1] && one[at + 1] === other[at];
  return restAgrees(1, 1) || restAgrees(0, 1) || restAgrees(1, 0) || (isSwapped && restAgrees(2, 2));
}

/**
 * Whether they differ in which letters are doubled, as "fibonnaci" does. That is one mistake, though two slips.
 * @param {string} typed
 * @param {string} word
 */
function differByDoubling(typed, word) {
  if (Math.abs(typed.length - word.length) > 2 || /\d/.test(typed)) return false;

  const [one, other] = [typed, word].map((text) => text.replace(/(.)\1/g, "$1"));
  return one === other || (one.length >= LONG_WORD && differBySlip(one, other));
}

/**
 * @param {string} typed
 * @param {string} word
 * @returns {number} A `FIT`.
 */
export function fitOf(typed, word) {
  if (typed === word) return FIT.exact;
  if (UNSPACED.test(typed)) return word.includes(typed) ? FIT.exact : FIT.none;

  // A slip in a number or a size makes another one.
  if (/^\d[\dx]*$/.test(typed)) {
    if (/^\d+x\d+$/.test(word) && word.split("x").includes(typed)) return FIT.exact;
    return word.startsWith(typed) ? FIT.start : FIT.none;
  }

  const [typedForms, wordForms] = [singularsOf(typed), singularsOf(word)];
  if (typedForms.includes(word) || wordForms.includes(typed)) return FIT.plural;

  // On the way to "strategies", one types what is no start of "strategy".
  const longest = word.replace(/(...)y$/, "$1ies");
  if (word.startsWith(typed) || longest.startsWith(typed)) return FIT.start;
  if (typed.length < SHORTEST_SLIP) return FIT.none;

  if (wordForms.some((form) => differBySlip(typed, form) || differByDoubling(typed, form))) return FIT.slipped;
  if (typedForms.some((form) => form.length > SHORTEST_SLIP && differBySlip(form, word))) return FIT.slipped;

  const starts = typed.length > SHORTEST_SLIP ? [-1, 0, 1].map((extra) => longest.slice(0, typed.length + extra)) : [];
  return starts.some((start) => differBySlip(typed, start)) ? FIT.slippedStart : FIT.none;
}
