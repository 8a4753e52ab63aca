// Makes the PDFs, the mark book and any homework, and hands them to the browser.

/** @import { Verdict } from "../state/state.js" */

import { button, element, enable } from "../page/dom.js";
import { fault, isOutage } from "../page/faults.js";
import { downloadLink, madeFile, releaseLink } from "../page/files.js";
import { fieldToBlame, mistypedField, reveal } from "../form/form.js";
import { homeworkAdvice, offerKey } from "./homework-files.js";
import { icon } from "../page/icons.js";
import { progressLine } from "../page/loading.js";
import { dismissNotice } from "../page/notices.js";
import { ask } from "../maker/maker.js";
import { finishReading } from "../maker/reading.js";
import { currentSet, keepSet } from "../state/dealt.js";
import { hasHomework } from "../state/recipe.js";
import { say } from "../state/setup.js";
import { pupilsOfSet, setRequest, sheetsToPrint } from "../state/sheets.js";
import { keepPainted, state, tell, watch } from "../state/state.js";

/** More numbers than this would make a file's name too long to read. */
const MOST_NUMBERS_NAMED = 6;

const downloadWords = new Text();

export const downloadButton = button("", () => download(), { class: "primary" });
downloadButton.append(icon("download"), downloadWords);

/** How the download is going, and then a link to each file. */
export const downloadStatus = element("div", { class: "studio-made", role: "status" });

/**
 * The download under way, or the last one.
 * `asked` is its request as text, for as long as the maker has it.
 * @type {{ reprinted?: number[], stopper: AbortController, asked?: string } | null}
 */
let latest = null;

/**
 * What would make the download pointless, and the maker cannot know.
 * @param {number[] | undefined} only
 */
function classFaults(only) {
  if (!state.named) return [];
  if (state.typed.trim()) return [fault(say("names-unread"), { field: "class" })];
  if (state.pupils.length === 0) return [fault(say("names-missing"), { field: "class" })];
  if (only?.length === 0) return [fault(say("all-left-out"), { field: "class" })];
  return [];
}

/** @param {Verdict | null} verdict */
function report(verdict) {
  state.verdicts.download = verdict;
  tell("verdicts");
}

/** @param {Fault[]} problems */
function refuse(problems) {
  report({ problems, notes: [] });

  const field = problems.map(fieldToBlame).find(Boolean);
  if (field) reveal(field);
}

function clearStatus() {
  downloadStatus.querySelectorAll("a").forEach(releaseLink);
  downloadStatus.replaceChildren();
}

/**
 * A reprint has names of its own, so that it does not replace the files of the whole class.
 * @param {string} fileName
 * @param {number[]} reprinted
 */
function reprintName(fileName, reprinted) {
  const ending = reprinted.length > MOST_NUMBERS_NAMED ? say("reprint-name") : reprinted.join("-");
  return fileName.replace(/\.\w+$/, (extension) => `-${ending}${extension}`);
}

/**
 * @param {Routes["make"][1]} made
 * @param {number[]} [reprinted] Places in the class.
 */
function handOver({ files: plain, dealt, isKeyWhole }, reprinted) {
  const numbers = reprinted?.map((place) => dealt.sheets[place - 1].number);
  const files = plain.map((file) => {
    // A key that has gained a pupil is the one to keep, so it has the class's own name.
    const keepsName = !numbers || (isKeyWhole && file.name === "key.pdf");
    return keepsName ? file : { ...file, saveAs: reprintName(file.saveAs, numbers) };
  });
  const links = files.map(({ name, saveAs, data }) => downloadLink(saveAs, madeFile(name, data)));
  for (const link of links) link.click();

  // A browser may hold back all but the first of several downloads.
  const list = element("ul", {}, ...links.map((link) => element("li", {}, link)));
  downloadStatus.append(element("p", {}, say("made")), list);

  if (files.some(({ name }) => name === "homework.html")) {
    downloadStatus.append(homeworkAdvice(files));
    offerKey(files);
  }
}

/**
 * @param {number[] | undefined} reprinted
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Reply<Routes["make"][1]>>}
 */
async function make(reprinted, signal, onProgress) {
  const only = reprinted ?? sheetsToPrint();
  const problems = classFaults(only);
  if (problems.length) return { problems };
  return ask("make", { ...setRequest(), only, reprint: Boolean(reprinted) }, { signal, onProgress });
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  clearStatus();
  enable(downloadButton, !isBusy);
  downloadButton.setAttribute("aria-busy", String(isBusy));
}

/** @param {number[]} [reprinted] The sheets to print. Without it, all that are not left out. */
export async function download(reprinted) {
  const mistyped = mistypedField();
  if (mistyped) return reveal(mistyped);

  latest?.stopper.abort();
  const stopper = new AbortController();
  const { signal } = stopper;
  const job = { reprinted, stopper, asked: "" };
  latest = job;

  report(null);
  setBusy(true);
  signal.addEventListener("abort", () => setBusy(false));
  const { root, onProgress } = progressLine(say("making"), stopper, downloadButton);
  downloadStatus.append(root);

  await finishReading();
  if (signal.aborted) return;

  job.asked = JSON.stringify(setRequest());
  const reply = await make(reprinted, signal, onProgress);
  job.asked = "";
  if (signal.aborted) return;

  setBusy(false);
  if (reply.problems) return refuse(reply.problems);

  const { files, dealt, notes } = reply.value;
  // Once a new list has taken over the sheets, bringing the old names back would deal those pupils new ones.
  const numbers = currentSet()?.numbers;
  if (numbers && pupilsOfSet().some(({ id }) => !(id in numbers))) dismissNotice();

  const keyName = files.find(({ name }) => name === "key.pdf")?.saveAs ?? "";
  if (keepSet(dealt, pupilsOfSet(), keyName)) tell("class");
  handOver(reply.value, reprinted);
  report({ problems: [], notes });
  tell("dealt", "retry");
}

export function keepDownloadCurrent() {
  keepPainted(["sheet"], () => {
    downloadWords.data = hasHomework(state.recipe) ? say("download-homework") : say("download");
  });

  watch(["sheet"], () => {
    if (downloadStatus.querySelector("a")) clearStatus();
    if (!latest?.asked || latest.asked === JSON.stringify(setRequest())) return;

    // Files that came now would not be those of the preview beside them.
    latest.asked = "";
    latest.stopper.abort();
    downloadStatus.append(element("p", {}, say("download-stopped")));
  });

  watch(["sheet", "previewed"], () => report(null));

  watch(["retry"], () => {
    if (state.verdicts.download?.problems.some(isOutage)) download(latest?.reprinted);
  });
}
