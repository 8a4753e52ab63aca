// What the page was told when it was made: its words, the kinds of puzzle, and the maker's limits.

/** @type {Setup} */
export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");

/** The author's sentence about ready-made sheets, if there is one. */
export const packsOffer = document.querySelector(".studio-fallback > p:not(.studio-why)");

/**
 * A message in the page's language. Ids are always written out in full, so that they can be found.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
  const text = variantOf(setup.words[id], values);
  return text.replace(/\{\$([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * A translation may choose its words by a number.
 * @param {Wording} wording
 * @param {Record<string, string | number>} values
 */
function variantOf(wording, values) {
  if (typeof wording === "string") return wording;

  const value = values[wording.by];
  const plural = new Intl.PluralRules(document.documentElement.lang).select(Number(value));
  return wording.variants[value] ?? wording.variants[plural] ?? wording.usual;
}

/** @param {string | undefined} name */
export function kindNamed(name) {
  return setup.kinds.find((kind) => kind.name === name);
}
