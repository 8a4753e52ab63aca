// All that the page knows, and how its parts hear of a change: whoever changes `state` then calls
// `tell`, and whoever shows a part of it calls `watch`.

import { USUAL_SIZE, firstBook, firstRecipe, usualSettings } from "./recipe.js";
import { setup } from "./setup.js";
import { exampleEntries } from "./typed-sets.js";

/**
 * A pupil who is left out keeps a place in the list, so that nobody else's sheet changes.
 * @typedef {Pupil & { id: string, leftOut: boolean }} Member
 */

/**
 * A set that has been downloaded, or opened from its key.
 * @typedef {object} DealtSet
 * @property {string} seed
 * @property {string} keyName What its key's file is called.
 * @property {SetRecord} record
 * @property {Record<string, number>} numbers Each member's sheet, by their id.
 */

/**
 * A row of a class list that has held a pupil.
 * @typedef {object} ListedPupil
 * @property {Member} member
 * @property {Pupil} read What the list last said, which tells its changes from the teacher's.
 * @property {boolean} isRemoved Whether the teacher has taken this pupil out.
 */

/**
 * The class list that was read last. Its other columns may be private, so it is never stored.
 * @typedef {object} Reading
 * @property {string} data Its bytes, in base64.
 * @property {string} text What it was in the box, or nothing for a file.
 * @property {string[][]} rows
 * @property {Columns} columns
 * @property {Map<number, ListedPupil>} listed By row.
 * @property {Member[]} added The pupils that it gives.
 * @property {string} className For those of them whose row names none.
 * @property {Verdict} verdict
 * @property {boolean} wasNamed What `state.named` was before it.
 */

/**
 * The puzzle being drawn. Squares are "column,row", from 1 at the bottom left.
 * @typedef {object} Draft
 * @property {string} game One of `setup.games`, or "board" for all the rest.
 * @property {string} kind
 * @property {string} size
 * @property {string} piece
 * @property {boolean} misere
 * @property {string} tool What a click places: "piece" or "wall".
 * @property {string[]} walls
 * @property {string[]} at
 */

/** @typedef {{ problems: Fault[], notes: Fault[] }} Verdict */

export const state = {
  /** Exactly what is saved and linked to. The pupils are kept apart from it. */
  recipe: firstRecipe(),

  /** What the recipe and the kit name. A link does not hold them. */
  files: /** @type {Enclosures} */ ({}),
  /** The latest sets, one for each seed, the newest last. */
  dealt: /** @type {DealtSet[]} */ ([]),

  /** Whether each pupil gets a sheet. */
  named: false,
  pupils: /** @type {Member[]} */ ([]),
  /** Whether the names are to outlive the tab. */
  remember: false,
  /** What is in the box for names, and not yet in the class. */
  typed: "",
  reading: /** @type {Reading | null} */ (null),
  /** Why the last list could not be read at all. */
  readingFaults: /** @type {Fault[]} */ ([]),
  /** How many lists are waiting to be read. */
  unread: 0,
  /** The names that the fonts cannot print. */
  unprintable: /** @type {Map<string, { letters: string, spelling: string }>} */ (new Map()),

  draft: /** @type {Draft} */ ({
    game: "board",
    kind: "move",
    size: USUAL_SIZE,
    piece: "queen",
    misere: false,
    tool: "piece",
    walls: [],
    at: [],
  }),
  /** What is typed for the kinds that have no board to draw on, by the entry's name. */
  entries: exampleEntries(),
  kit: /** @type {KitOrder} */ (usualSettings()),
  book: firstBook(),
  /** Which of the two their tab shows: "kit" or "book". */
  printable: "kit",
  /** Whether the puzzle being drawn, and the kit, take the sheet's own game when it has one. */
  usesOwnGame: { draft: true, kit: true },
  lookUp: { code: "", notation: setup.usual.notation ?? "coordinates" },

  /** What there is to mark. It holds pupils' names and work, so it is never stored. */
  marking: {
    key: /** @type {Upload | null} */ (null),
    /** That of the last set to be downloaded with homework. */
    downloadedKey: /** @type {Upload | null} */ (null),
    files: /** @type {Upload[]} */ ([]),
    pasted: "",
    /** How many lots of files are waiting to be read. */
    unread: 0,
    /** Why some of the latest could not be taken. */
    faults: /** @type {Fault[]} */ ([]),
  },

  tab: "puzzles",
  /** The number of the sheet in the preview. */
  previewed: 1,
  /** The codes of its puzzles. */
  codes: /** @type {string[]} */ ([]),

  /** What the maker last said of the preview, and of a download if nothing has changed since. */
  verdicts: {
    preview: /** @type {Verdict} */ ({ problems: [], notes: [] }),
    download: /** @type {Verdict | null} */ (null),
  },
  loading: /** @type {Progress | null} */ (null),
};

/**
 * What has changed. Most topics are named after their part of the state. The others are:
 * - `sheet`: anything that would be printed;
 * - `recipe`: the recipe, other than through the one field that shows a key;
 * - `rows`: the puzzles, other than through a row's own fields;
 * - `class`: who is in the class;
 * - `link`: the code to look up, from an address;
 * - `retry`: nothing, but the maker may be within reach again.
 * @typedef {"sheet" | "recipe" | "rows" | "class" | "link" | "retry" | "remember" | "reading"
 *   | "unprintable" | "draft" | "look-up" | "tab" | "previewed" | "verdicts" | "loading"
 *   | "codes" | "kit" | "book" | "files" | "dealt" | "marking"
 * } Topic
 */

/** @type {{ topics: Topic[], listener: () => void }[]} */
const watchers = [];

/**
 * @param {Topic[]} topics
 * @param {() => void} listener
 */
export function watch(topics, listener) {
  watchers.push({ topics, listener });
}

/**
 * Paints now, and again at every change.
 * @param {Topic[]} topics
 * @param {() => void} paint
 */
export function keepPainted(topics, paint) {
  watch(topics, paint);
  paint();
}

/** @param {Topic[]} changed */
export function tell(...changed) {
  for (const { topics, listener } of watchers) {
    if (topics.some((topic) => changed.includes(topic))) listener();
  }
}

/** @param {string} tab */
export function showTab(tab) {
  state.tab = tab;
  tell("tab");
}
