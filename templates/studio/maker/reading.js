// Has the maker read a class list. Its pupils join the end of the class, so a list never costs a
// name that was already there, nor changes that pupil's sheet.

/** @import { Reading } from "../state/state.js" */

import { isOutage } from "../page/faults.js";
import { readFile } from "../page/files.js";
import { ask } from "./maker.js";
import { state, tell } from "../state/state.js";

/** Lists are read one at a time, in the order in which they came. */
let queue = Promise.resolve();

/**
 * What the maker was last asked, if it was out of reach.
 * @type {(() => Promise<void>) | null}
 */
let interrupted = null;

/** @param {() => Promise<void>} job */
function enqueue(job) {
  state.unread += 1;
  tell("reading");

  queue = queue.then(async () => {
    state.readingFaults = [];
    await job();
    interrupted = state.readingFaults.some(isOutage) ? job : null;
    state.unread -= 1;
    tell("reading", "class", "sheet");
  });
}

/**
 * Puts these pupils in the place of those that the list gave before.
 * @param {Reading} reading
 * @param {Pupil[]} pupils
 */
function setAdded(reading, pupils) {
  const earlier = new Set(reading.added);
  const first = state.pupils.findIndex((pupil) => earlier.has(pupil));

  reading.added = pupils.map((pupil) => ({ ...pupil, leftOut: false }));
  state.pupils = state.pupils.filter((pupil) => !earlier.has(pupil));
  state.pupils.splice(first < 0 ? state.pupils.length : first, 0, ...reading.added);
}

/**
 * @param {Reading} reading
 * @param {Routes["table"][1]} table
 */
function take(reading, { pupils, notes, problems }) {
  reading.verdict = { problems, notes };
  setAdded(reading, pupils);
  if (pupils.length === 0) return;

  state.named = true;
  // More may have been typed while the maker was reading.
  if (state.typed.startsWith(reading.text)) state.typed = state.typed.slice(reading.text.length);
  reading.text = "";
}

/**
 * @param {Blob} list
 * @param {string} text What it is in the box, or nothing for a file.
 */
async function read(list, text) {
  const { value: data = "", problems } = await readFile(list);
  const reply = problems ? { problems } : await ask("table", { data });
  if (reply.problems) {
    state.readingFaults = reply.problems;
    return;
  }

  const { rows, columns } = reply.value;
  const verdict = { problems: [], notes: [] };
  state.reading = { data, text, rows, columns, verdict, added: [], wasNamed: state.named };
  take(state.reading, reply.value);
}

/** @param {Blob} list */
export function readList(list) {
  enqueue(() => read(list, ""));
}

export function readTyped() {
  enqueue(async () => {
    if (state.typed.trim()) await read(new Blob([state.typed]), state.typed);
  });
}

/** Names that were typed and never added are surely meant to be printed. */
export function finishReading() {
  const isAwaitingColumns = state.reading?.text === state.typed;
  if (state.named && state.typed.trim() && !isAwaitingColumns) readTyped();
  return queue;
}

export function resumeReading() {
  if (interrupted) enqueue(interrupted);
  interrupted = null;
}

/** @param {Partial<Columns>} choice */
export function chooseColumns(choice) {
  const { reading } = state;
  if (!reading) return;

  const columns = { ...reading.columns, ...choice };
  reading.columns = columns;

  enqueue(async () => {
    if (columns.name.length === 0) return setAdded(reading, []);

    const reply = await ask("table", { data: reading.data, columns });
    if (state.reading !== reading) return;

    if (reply.problems) state.readingFaults = reply.problems;
    else take(reading, reply.value);
  });
}

/** Its pupils stay, and the rest of it is let go. */
export function closeReading() {
  interrupted = null;
  state.reading = null;
  state.readingFaults = [];
  tell("reading");
}

export function undoReading() {
  if (!state.reading) return;

  setAdded(state.reading, []);
  state.named = state.reading.wasNamed;
  closeReading();
  tell("class", "sheet");
}
