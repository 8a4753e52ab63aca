// Takes in the key and the receipts, and makes the request of them.

import { fault, firstReason, isOutage } from "../page/faults.js";
import { readFile, textInBase64 } from "../page/files.js";
import { ask } from "../maker/maker.js";
import { freeName } from "../state/enclosures.js";
import { say, setup } from "../state/setup.js";
import { state, tell } from "../state/state.js";

/** Files are taken one lot at a time, so that the last key to be chosen is the one that stays. */
let queue = Promise.resolve();

/** @param {Partial<typeof state.marking>} changes */
export function editMarking(changes) {
  Object.assign(state.marking, { faults: [], ...changes });
  tell("marking");
}

/** @param {() => Promise<void>} take */
function inTurn(take) {
  editMarking({ unread: state.marking.unread + 1 });

  queue = queue.then(take).finally(() => {
    state.marking.unread -= 1;
    tell("marking");
  });
}

export function finishIntake() {
  return queue;
}

/**
 * @param {"key" | "receipts"} field
 * @param {string} file
 * @param {Fault[]} problems
 */
function refuse(field, file, problems) {
  state.marking.faults.push(fault(say("not-opened", { file, reason: firstReason(problems) }), { field }));
}

/**
 * The maker is asked at once, since the sheets' PDF is easily taken for the key's.
 * @param {File} file
 * @returns {Promise<Reply<Upload>>}
 */
async function readKey(file) {
  const content = await readFile(file);
  if (content.problems) return content;

  const key = { name: file.name, data: content.value };
  const reply = await ask("enclose", { kind: "key", ...key });
  return reply.problems ? reply : { value: key };
}

/** In bytes, of which base64 writes three as four letters. */
function roomLeft() {
  const { key, files } = state.marking;
  const letters = files.reduce((sum, { data }) => sum + data.length, key?.data.length ?? 0);
  return setup.limits.upload - (letters / 4) * 3;
}

/** @param {File} file */
async function takeReceipts(file) {
  if (file.size > roomLeft()) {
    const megabytes = Math.floor(setup.limits.upload / 2 ** 20);
    return refuse("receipts", file.name, [fault(say("receipts-over-limit", { megabytes }))]);
  }

  const content = await readFile(file);
  if (content.problems) return refuse("receipts", file.name, content.problems);

  const { files } = state.marking;
  const data = content.value;
  // Pupils' files often have one name. The very same file, added again, keeps its one place.
  const name = freeName(file.name, (name) => files.some((other) => other.name === name && other.data !== data));
  if (!files.some((other) => other.name === name)) state.marking.files = [...files, { name, data }];
}

/** @param {File} file */
export function chooseKey(file) {
  inTurn(async () => {
    const key = await readKey(file);
    if (key.problems) refuse("key", file.name, key.problems);
    else state.marking.key = key.value;
  });
}

/** @param {File[]} pdfs */
async function takePdfs(pdfs) {
  const others = [];
  for (const file of pdfs) {
    const key = await readKey(file);
    if (key.problems) others.push({ file, problems: key.problems });
    else state.marking.key = key.value;
  }

  // While there is no key, a PDF was most likely meant as one. Beside a key, it is from a pupil.
  for (const { file, problems } of others) {
    if (!state.marking.key || problems.some(isOutage)) refuse("key", file.name, problems);
    else await takeReceipts(file);
  }
}

/** @param {File} file */
function isPdf(file) {
  return /\.pdf$/i.test(file.name);
}

/**
 * A key among them becomes the key, and the rest are receipts.
 * @param {File[] | Promise<File[]>} coming
 */
export function addForMarking(coming) {
  inTurn(async () => {
    const files = await coming;
    await takePdfs(files.filter(isPdf));

    for (const file of files) {
      if (!isPdf(file)) await takeReceipts(file);
    }
  });
}

/** @returns {Reply<Routes["mark"][0]>} */
export function markingRequest() {
  const { key, files, pasted } = state.marking;
  const receipts = [...files];
  if (pasted.trim()) receipts.unshift({ name: say("receipts-pasted"), data: textInBase64(pasted) });

  const problems = [];
  if (!key) problems.push(fault(say("mark-key-missing"), { field: "key" }));
  if (receipts.length === 0) problems.push(fault(say("receipts-missing"), { field: "receipts" }));

  if (!key || problems.length) return { problems };
  return { value: { key, receipts } };
}
