// What came of the marking: first what was not scored, then the files, the pupils and the questions.

import { box, element, fill, helpText, section } from "../page/dom.js";
import { faultLine } from "../page/faults.js";
import { downloadLink, madeFile, releaseLink } from "../page/files.js";
import { say } from "../state/setup.js";
import { ownerName, pupilsTable, questionsTable } from "./tables.js";

/**
 * Notes that read alike are about different receipts, so all are shown. Their advice is given once.
 * @param {Fault[]} notes
 */
function notesSection(notes) {
  const items = notes.map((note, index) => {
    const isAdvised = notes.slice(0, index).some(({ hint }) => hint === note.hint);
    return element("li", {}, faultLine(isAdvised ? { ...note, hint: "" } : note));
  });

  const title = element("h3", {}, say("results-notes"));
  return element("section", { class: "studio-doubts" }, title, element("ul", {}, ...items));
}

/** @param {string} name */
function purposeOf(name) {
  if (name.endsWith("feedback.pdf")) return say("results-feedback");
  if (name.endsWith("report.pdf")) return say("results-report");
  return say("results-book");
}

/** @param {MadeFile[]} files */
function fileList(files) {
  const items = files.map(({ name, saveAs, data }) => {
    return element("li", {}, downloadLink(saveAs, madeFile(name, data)), helpText(purposeOf(name)));
  });
  return element("ul", { class: "studio-marked-files" }, ...items);
}

/** @param {Results["missing"]} missing */
function missingSection(missing) {
  const items = missing.map((owner) => element("li", {}, ownerName(owner)));
  const list = element("ul", { class: "studio-missing" }, ...items);
  return section(say("results-missing", { count: missing.length }), list);
}

/**
 * By question, since a teacher marks one for the whole class before the next.
 * @param {Results} results
 */
function writtenSection({ pupils, questions }) {
  const parts = questions.flatMap(({ number, title }) => {
    const answers = pupils.flatMap((pupil) => {
      const answer = pupil.written.find(({ question }) => question === number);
      if (!answer) return [];
      return [element("dt", {}, ownerName(pupil)), element("dd", { dir: "auto" }, answer.text)];
    });
    if (answers.length === 0) return [];

    const heading = element("h3", {}, say("results-question-titled", { number, title }));
    return [heading, element("dl", { class: "studio-written-answers" }, ...answers)];
  });
  return section(say("results-written"), helpText(say("results-written-help")), ...parts);
}

/** @param {Results} results */
function tally({ pupils, missing, unscored }) {
  const counts = [say("results-handed-in", { count: pupils.length })];
  if (missing.length) counts.push(say("results-missing", { count: missing.length }));
  if (unscored.length) counts.push(say("results-unscored", { count: unscored.length }));
  return element("p", { class: "studio-tally" }, counts.join(" · "));
}

/** @param {Routes["mark"][1]} reply */
function sectionsOf({ results, files, notes }) {
  const summary = section(say("results", { title: results.title }), tally(results));
  if (notes.length) summary.append(notesSection(notes));
  summary.append(fileList(files));

  const sections = [summary, section(say("results-pupils"), ...pupilsTable(results))];
  if (results.missing.length) sections.push(missingSection(results.missing));
  sections.push(section(say("results-questions"), questionsTable(results)));
  if (results.pupils.some(({ written }) => written.length > 0)) sections.push(writtenSection(results));
  return sections;
}

export function resultsPane() {
  const absence = element("p", { role: "status", class: "studio-help studio-waiting" });
  const content = box("studio-stack");

  function clear() {
    content.querySelectorAll("a").forEach(releaseLink);
    content.replaceChildren();
    fill(absence, say("results-none"));
  }

  /** The marks of other receipts would be taken for those of the present ones. */
  function withdraw() {
    if (!content.hasChildNodes()) return;

    clear();
    fill(absence, say("results-withdrawn"));
  }

  /** @param {Routes["mark"][1]} reply */
  function show(reply) {
    content.replaceChildren(...sectionsOf(reply));
    fill(absence);

    // On a phone the results start below the screen, and a screen reader would not know of them.
    const heading = /** @type {HTMLElement} */ (content.querySelector("h2"));
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ block: "start" });
  }

  clear();
  return { root: box("studio-results", absence, content), clear, withdraw, show };
}
