// The sets that have been handed out. From its first download on, a pupil keeps their sheet.

/** @import { DealtSet, Member } from "./state.js" */

import { state } from "./state.js";

/** Enough to undo "New puzzles" a few times. */
const MOST_KEPT = 4;

/**
 * @param {Pupil} pupil
 * @returns {Member}
 */
export function newMember(pupil) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { ...pupil, id, leftOut: false };
}

/**
 * The same for two spellings that differ only in capitals, spaces or how an accent is encoded.
 * @param {Pupil} pupil
 */
export function plainName({ name }) {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}

/** The one with the sheet's seed. Whether its other settings still suit is for the maker to say. */
export function currentSet() {
  return state.dealt.find(({ seed }) => seed === state.recipe.seed);
}

/**
 * The sheet that a pupil has, or will find again by name once the maker is asked.
 * @param {Member} member
 */
export function sheetNumberOf(member) {
  const { numbers = {}, record } = currentSet() ?? {};
  if (member.id in numbers) return numbers[member.id];

  const isNamesake = (/** @type {Pupil | undefined} */ other) => other && plainName(other) === plainName(member);
  const sheets = record?.sheets.filter(({ pupil }) => isNamesake(pupil)) ?? [];
  const isSure = sheets.length === 1 && state.pupils.filter(isNamesake).length === 1;
  return isSure ? sheets[0].number : undefined;
}

/**
 * @param {SetRecord} record
 * @param {Member[]} members Those of its sheets, in order.
 * @param {string} keyName
 * @returns {boolean} Whether any member has changed.
 */
export function keepSet(record, members, keyName) {
  /** @type {DealtSet} */
  const set = { seed: String(state.recipe.seed), keyName, record, numbers: {} };
  const before = JSON.stringify(members);
  members.forEach((member, index) => {
    const { number, pupil } = record.sheets[index];
    set.numbers[member.id] = number;

    // A pupil who was found again by name has taken the settings of their sheet.
    for (const key of /** @type {const} */ (["class", "level", "lang", "size", "largePrint"])) {
      if (!member[key] && pupil?.[key]) Object.assign(member, { [key]: pupil[key] });
    }
  });

  const others = state.dealt.filter(({ seed }) => seed !== set.seed);
  state.dealt = [...others, set].slice(-MOST_KEPT);
  return JSON.stringify(members) !== before;
}

/**
 * Every puzzle that its pupils may have seen.
 * @param {SetRecord} record
 */
export function codesOf({ sheets, withdrawn }) {
  return [...sheets.flatMap(({ codes }) => codes), ...withdrawn];
}
