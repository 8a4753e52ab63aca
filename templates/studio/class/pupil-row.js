// One pupil in the table of the class.

/** @import { Member } from "../state/state.js" */

import { LEVELS, orUnset } from "../state/choices.js";
import { PRIVATE, dropDown } from "../form/controls.js";
import { box, button, element, fill, freshId, markInvalid } from "../page/dom.js";
import { download } from "../output/download.js";
import { fault, faultLine } from "../page/faults.js";
import { latestVerdict } from "../form/form.js";
import { iconButton } from "../page/icons.js";
import { currentSet, sheetNumberOf } from "../state/dealt.js";
import { languagesWith } from "../state/enclosures.js";
import { isBoardSize } from "../state/recipe.js";
import { say } from "../state/setup.js";
import { pupilLabel } from "../state/sheets.js";
import { state, tell } from "../state/state.js";

const CHOICES = {
  level: orUnset(say("as-class"), LEVELS.map(([level]) => [level, String(level)])),
  lang: () => orUnset(say("as-class"), languagesWith(state.recipe.messages)),
};

/**
 * @param {Member} pupil
 * @param {Partial<Member>} change
 */
function edit(pupil, change) {
  Object.assign(pupil, change);
  tell("sheet");
}

/**
 * @param {Member} pupil
 * @param {keyof typeof CHOICES} key
 */
function ownChoice(pupil, key) {
  const binding = {
    key,
    get: () => pupil[key] ?? undefined,
    /** @param {unknown} value */
    set: (value) => edit(pupil, { [key]: value ?? null }),
  };
  return dropDown(binding, CHOICES[key]).select;
}

/** @param {Member} pupil */
function ownSize(pupil) {
  const input = element("input", { name: "pupil-size", placeholder: say("as-class"), ...PRIVATE });
  input.value = pupil.size ?? "";
  input.addEventListener("input", () => edit(pupil, { size: input.value.trim() || null }));
  return input;
}

/** @param {Member} pupil */
function ownClass(pupil) {
  const input = element("input", { name: "pupil-class", ...PRIVATE });
  input.value = pupil.class ?? "";
  input.addEventListener("input", () => edit(pupil, { class: input.value }));
  return input;
}

/** @param {Member} pupil */
function ownPrint(pupil) {
  const input = element("input", { type: "checkbox" });
  input.checked = pupil.largePrint === true;
  input.addEventListener("change", () => edit(pupil, { largePrint: input.checked }));
  return input;
}

/**
 * The maker names the pupil, but not which of the pupil's settings is at fault.
 * @param {Member} pupil
 * @param {Fault} problem
 * @returns {{ blamed: string[], said: Fault }}
 */
function diagnose({ size }, problem) {
  if (size && !isBoardSize(size)) return { blamed: ["size"], said: problem };
  if (problem.puzzle === null) return { blamed: ["name"], said: problem };
  if (size) return { blamed: ["level", "size"], said: fault(say("size-blamed")) };
  return { blamed: ["level"], said: fault(say("level-blamed")) };
}

/**
 * Once a set is dealt, a sheet keeps its number, and a new pupil has none until the next download.
 * @param {Member} pupil
 * @param {number} place
 */
function printedNumber(pupil, place) {
  const isDealt = currentSet() && state.pupils.some(sheetNumberOf);
  return String(isDealt ? (sheetNumberOf(pupil) ?? "") : place);
}

/** @param {number} number */
function showSheet(number) {
  state.previewed = number;
  tell("previewed");
  document.querySelector(".studio-preview-bar")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {{ letters: string, spelling: string }} unprintable
 * @param {(name: string) => void} rename
 */
function waysToPrint({ letters, spelling }, rename) {
  const ways = box("studio-line", button(say("name-by-hand"), () => rename("")));
  if (spelling) ways.prepend(button(say("name-respell", { spelling }), () => rename(spelling)));

  const message = element("span", { class: "studio-message" }, say("unprintable", { letters }));
  return [element("p", {}, message, " ", say("unprintable-help")), ways];
}

/**
 * @param {Member} pupil
 * @param {number} index
 * @param {{ needs: boolean, classes: boolean }} shown Whether it has board size and large print, and a class.
 * @param {() => void} onRemove
 */
export function pupilRow(pupil, index, shown, onRemove) {
  const number = index + 1;
  const trouble = element("td", { id: freshId(), class: "studio-error", colspan: 5 });

  const printed = element("input", { type: "checkbox" });
  printed.checked = !pupil.leftOut;
  printed.addEventListener("change", () => edit(pupil, { leftOut: !printed.checked }));

  const name = element("input", { name: "pupil", placeholder: say("name-blank"), ...PRIVATE });
  name.value = pupil.name;
  name.setAttribute("aria-label", say("name-of", { number }));
  name.addEventListener("input", () => edit(pupil, { name: name.value }));

  const level = ownChoice(pupil, "level");
  const lang = ownChoice(pupil, "lang");
  const className = ownClass(pupil);
  const size = ownSize(pupil);
  const largePrint = ownPrint(pupil);
  for (const control of [name, level, size]) control.setAttribute("aria-describedby", trouble.id);

  const show = iconButton("eye", say("preview"), () => showSheet(number));
  const reprint = iconButton("print", say("reprint"), () => download([number]));
  const remove = iconButton("close", say("remove"), onRemove);

  const sheetNumber = element("span");
  const tick = element("label", { class: "studio-tick" }, printed, sheetNumber);
  const cells = [tick, name, level, lang, box("studio-tools", show, reprint, remove)];
  const line = element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  const troubleLine = element("tr", { class: "studio-pupil-trouble" }, trouble);
  const root = element("tbody", {}, line, troubleLine);

  const extras = [];
  if (shown.classes) extras.push(element("label", {}, say("tab-class"), className));
  if (shown.needs) extras.push(element("label", {}, say("pupil-size"), size), element("label", {}, largePrint, say("large-print")));
  if (extras.length) line.after(element("tr", { class: "studio-pupil-needs" }, element("td", { colspan: 5 }, ...extras)));

  /** @param {string} spelling */
  function rename(spelling) {
    name.value = spelling;
    name.focus();
    edit(pupil, { name: spelling });
  }

  let labelledAs = "";

  function paintLabels() {
    const values = { name: pupilLabel(index) };
    if (values.name === labelledAs) return;

    labelledAs = values.name;
    printed.setAttribute("aria-label", say("print-for", values));
    level.setAttribute("aria-label", say("level-for", values));
    lang.setAttribute("aria-label", say("language-for", values));
    className.setAttribute("aria-label", say("class-for", values));
    size.setAttribute("aria-label", say("size-for", values));
    largePrint.setAttribute("aria-label", say("large-print-for", values));
    show.setAttribute("aria-label", say("preview-for", values));
    reprint.setAttribute("aria-label", say("reprint-for", values));
    remove.setAttribute("aria-label", say("remove-for", values));
  }

  function paintTrouble() {
    const unprintable = state.unprintable.get(pupil.name);
    const problem = latestVerdict().problems.find(({ pupils }) => pupils.includes(index));
    const diagnosis = problem && diagnose(pupil, problem);
    const blamed = unprintable ? ["name"] : (diagnosis?.blamed ?? []);
    troubleLine.hidden = blamed.length === 0;
    for (const [key, control] of Object.entries({ name, level, size })) {
      markInvalid(control, blamed.includes(key));
    }

    if (unprintable) fill(trouble, ...waysToPrint(unprintable, rename));
    else if (diagnosis) fill(trouble, faultLine(diagnosis.said));
    else fill(trouble);
  }

  /** @param {number} previewed */
  function paint(previewed) {
    root.classList.toggle("studio-left-out", pupil.leftOut);
    show.setAttribute("aria-pressed", String(previewed === number));
    fill(sheetNumber, printedNumber(pupil, number));
    paintLabels();
    paintTrouble();
  }

  return { root, name, paint };
}
