// Adds pupils to the class and takes them out. Each removal can be undone.

/** @import { Member } from "../state/state.js" */

import { notify } from "../page/notices.js";
import { closeReading } from "../maker/reading.js";
import { newMember, plainName } from "../state/dealt.js";
import { say } from "../state/setup.js";
import { pupilLabel } from "../state/sheets.js";
import { state, tell } from "../state/state.js";
import { rememberNames } from "../state/storage.js";

/**
 * @param {number} index
 * @param {Member[]} pupils
 */
function insert(index, pupils) {
  const inClass = new Set(state.pupils);
  state.pupils.splice(index, 0, ...pupils.filter((pupil) => !inClass.has(pupil)));
  state.named = true;
  tell("class", "sheet");
}

export function addPupil() {
  insert(state.pupils.length, [newMember({ name: "", class: state.pupils.at(-1)?.class })]);
}

/** @param {boolean} isTicked */
export function tickEveryone(isTicked) {
  for (const pupil of state.pupils) pupil.leftOut = !isTicked;
  tell("class", "sheet");
}

/** @param {number} index */
export function removePupil(index) {
  const name = pupilLabel(index);
  const removed = state.pupils.splice(index, 1);
  tell("class", "sheet");

  notify(say("pupil-removed", { name }), () => insert(index, removed));
}

/** The pupils who were there before the list that was read last. Its own join the end of the class. */
export function earlierPupils() {
  const added = new Set(state.reading?.added);
  const first = state.pupils.findIndex((pupil) => added.has(pupil));
  return state.pupils.slice(0, Math.max(first, 0));
}

/** The names from the list that was read last which the class already had, each once. */
export function repeatedNames() {
  const added = new Set(state.reading?.added);
  const unmatched = new Set(earlierPupils().map(plainName));
  unmatched.delete("");

  const repeats = state.pupils.filter((one) => added.has(one) && unmatched.delete(plainName(one)));
  return repeats.map(({ name }) => name);
}

export function removeEarlierPupils() {
  const earlier = new Set(earlierPupils());
  state.pupils = state.pupils.filter((pupil) => !earlier.has(pupil));
  tell("reading", "class", "sheet");

  notify(say("earlier-removed"), () => insert(0, [...earlier]));
}

export function forgetNames() {
  const { pupils, dealt, remember } = state;
  const keepOthers = rememberNames(false);
  Object.assign(state, { pupils: [], dealt: [], typed: "", named: false });
  closeReading();
  tell("class", "dealt", "sheet");

  notify(say("forgotten"), () => {
    state.dealt = [...state.dealt, ...dealt];
    insert(0, pupils);
    if (remember) rememberNames(true);
    keepOthers?.();
  });
}
