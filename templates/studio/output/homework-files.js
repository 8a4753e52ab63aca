// What follows the download of a set that has homework.

import { element } from "../page/dom.js";
import { say } from "../state/setup.js";
import { state, tell } from "../state/state.js";

/**
 * Says which files are for pupils, since the others would give away answers or names.
 * @param {MadeFile[]} files
 */
export function homeworkAdvice(files) {
  const savedAs = (/** @type {string} */ wanted) => files.find(({ name }) => name === wanted)?.saveAs ?? "";
  const names = { page: savedAs("homework.html"), scorm: savedAs("homework-scorm.zip"), key: savedAs("key.pdf") };
  const list = savedAs("homework-list.csv");

  const advice = list ? say("homework-made-list", { ...names, list }) : say("homework-made", names);
  return element("p", { class: "studio-advice" }, advice);
}

/**
 * Keeps the key at hand for marking.
 * @param {MadeFile[]} files
 */
export function offerKey(files) {
  const key = files.find(({ name }) => name === "key.pdf");
  if (!key) return;

  state.marking.downloadedKey = { name: key.saveAs, data: key.data };
  tell("marking");
}
