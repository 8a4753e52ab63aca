// Where a pupil says which sheet is theirs.

import { make, makeButton, say } from "../base/dom.js";
import { makeField } from "./view.js";

/**
 * @param {HomeworkSheet[]} sheets
 * @param {(sheet: HomeworkSheet) => void} open
 */
function makeNumberField(sheets, open) {
  const field = makeField("_sheet", say("homework-number"), { inputmode: "numeric", enterkeyhint: "go", maxlength: "12" }, enter);

  function enter() {
    // A pupil may copy the whole label, as in "No. 7".
    const [, digits] = field.input.value.normalize("NFKC").match(/^\D*(\d+)\D*$/) ?? [];
    const sheet = sheets.find(({ number }) => number === Number(digits));

    if (sheet) open(sheet);
    else if (digits) field.refuse(say("homework-number-unknown", { number: digits }));
    else field.refuse(say("homework-number-missing"));
  }

  const node = field.beside(makeButton("primary", enter, say("homework-open")));
  node.append(make("p", { class: "aside" }, say("homework-number-where")));
  return node;
}

/**
 * @param {HomeworkData} homework
 * @param {HomeworkSheet | undefined} last The sheet that was last open in this browser.
 * @param {(sheet: HomeworkSheet) => void} open
 */
export function makeChooser(homework, last, open) {
  const numbered = homework.sheets.filter((sheet) => sheet.numbered);
  const labelled = homework.sheets.filter((sheet) => !sheet.numbered);
  const node = make("div", { class: "chooser panel" });

  if (last?.label) node.append(makeButton("carry-on", () => open(last), say("homework-carry-on", { label: last.label })));
  if (numbered.length > 0) node.append(makeNumberField(numbered, open));

  if (labelled.length > 0) {
    const legend = make("legend", {}, say(numbered.length > 0 ? "homework-choose-other" : "homework-choose"));
    const buttons = labelled.map((sheet) => makeButton("", () => open(sheet), sheet.label || sheet.title));
    node.append(make("fieldset", {}, legend, make("div", { class: "actions" }, ...buttons)));
  }
  return node;
}
