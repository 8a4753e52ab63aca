// Has the maker read a class list. Its pupils join the end of the class, so a list never costs a
// name that was already there, nor changes that pupil's sheet.

/** @import { ListedPupil, Reading } from "../state/state.js" */

import { isOutage } from "../page/faults.js";
import { readFile } from "../page/files.js";
import { ask } from "./maker.js";
import { notify } from "../page/notices.js";
import { newMember } from "../state/dealt.js";
import { say } from "../state/setup.js";
import { state, tell } from "../state/state.js";

const LONGEST_CLASS = 40;
const NOBODY = { pupils: [], places: [] };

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
 * The list's own changes reach a pupil, and the teacher's stay.
 * @param {ListedPupil} listed
 * @param {Pupil} read
 */
function update(listed, read) {
  for (const key of /** @type {const} */ (["name", "class", "level", "lang", "size", "largePrint"])) {
    if (read[key] !== listed.read[key]) Object.assign(listed.member, { [key]: read[key] });
  }
  listed.read = read;
}

/**
 * Brings the class into line with what the list now gives. A pupil who was removed stays out.
 * @param {Reading} reading
 * @param {Pick<Routes["table"][1], "pupils" | "places">} table
 */
function setAdded(reading, { pupils, places }) {
  const inClass = new Set(state.pupils);
  for (const listed of reading.listed.values()) {
    if (inClass.has(listed.member)) listed.isRemoved = false;
    else listed.isRemoved ||= reading.added.includes(listed.member);
  }

  const now = pupils.map((pupil, index) => {
    const read = { ...pupil, class: pupil.class ?? reading.className };
    const listed = reading.listed.get(places[index]) ?? { member: newMember(read), read, isRemoved: false };
    update(listed, read);
    reading.listed.set(places[index], listed);
    return listed;
  });
  reading.added = now.map(({ member }) => member);

  const listed = new Set([...reading.listed.values()].map(({ member }) => member));
  const first = state.pupils.findIndex((pupil) => listed.has(pupil));
  const wanted = now.filter(({ isRemoved }) => !isRemoved).map(({ member }) => member);
  state.pupils = state.pupils.filter((pupil) => !listed.has(pupil));
  state.pupils.splice(first < 0 ? state.pupils.length : first, 0, ...wanted);
}

/**
 * @param {Reading} reading
 * @param {Routes["table"][1]} table
 */
function take(reading, table) {
  const { pupils, notes, problems } = table;
  reading.verdict = { problems, notes };
  setAdded(reading, table);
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
  const reply = problems ? { problems } : await ask("table", { data, messages: state.recipe.messages });
  if (reply.problems) {
    state.readingFaults = reply.problems;
    return;
  }

  const { rows, columns } = reply.value;
  const verdict = { problems: [], notes: [] };
  const className = list instanceof File ? list.name.replace(/\.\w+$/, "").slice(0, LONGEST_CLASS) : "";
  state.reading = { data, text, rows, columns, verdict, className, listed: new Map(), added: [], wasNamed: state.named };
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
    if (columns.name.length === 0) return setAdded(reading, NOBODY);

    const reply = await ask("table", { data: reading.data, columns, messages: state.recipe.messages });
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

/**
 * Names the class of the list's pupils, where their rows do not.
 * @param {string} name
 */
export function nameClass(name) {
  const { reading } = state;
  if (!reading) return;

  for (const listed of reading.listed.values()) {
    if (listed.read.class === reading.className) update(listed, { ...listed.read, class: name });
  }
  reading.className = name;
  tell("class", "sheet");
}

export function undoReading() {
  const { reading } = state;
  if (!reading) return;

  const added = new Set(reading.added);
  const discarded = state.pupils.filter((pupil) => added.has(pupil));
  state.pupils = state.pupils.filter((pupil) => !added.has(pupil));
  state.named = reading.wasNamed;
  closeReading();
  tell("class", "sheet");
  if (discarded.length === 0) return;

  notify(say("reading-undone"), () => {
    Object.assign(state, { pupils: [...new Set([...state.pupils, ...discarded])], named: true });
    state.reading ??= reading;
    tell("reading", "class", "sheet");
  });
}
