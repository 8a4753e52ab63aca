// The controls for each part of an answer.

/** @import { Attempt, Draft } from "./work.js" */

import { make, say } from "../base/dom.js";
import { followingOutcome } from "./implied.js";
import { layOver } from "./overlay.js";
import { isMild, typedNumber, wrongFields } from "./verdicts.js";
import { NONE, withItem } from "./work.js";

/**
 * @typedef {object} AnswerControls
 * @property {HTMLElement[]} nodes What goes under the part's label.
 * @property {(attempt: Attempt) => void} show
 * @property {() => void} [showFaults] Points out what is known to be wrong.
 */

/** Options with more characters than this are listed one to a line. */
const SHORT_OPTION = 24;

/** Radio buttons are grouped by name, across the whole page. */
let optionGroups = 0;

/**
 * @param {string} words
 * @param {Record<string, string>} attributes Those of its box.
 * @param {(isTicked: boolean) => void} changed
 */
function makeOption(words, attributes, changed) {
  const box = make("input", { autocomplete: "off", ...attributes });
  const node = make("label", { class: "option" }, box, words);
  box.addEventListener("change", () => changed(box.checked));

  return {
    node,
    /** @param {boolean} isTicked */
    show(isTicked) {
      box.checked = isTicked;
      node.classList.toggle("ticked", isTicked);
    },
  };
}

/**
 * Options to tick, and "None" if the question allows it. A part that is marked on the figure has only the latter.
 * @param {Exclude<Answer, { type: "fill" }>} part
 * @param {number} place The part's place in the answer.
 * @param {Draft} draft
 * @param {ExerciseData} data
 * @returns {AnswerControls}
 */
function makeOptions(part, place, draft, data) {
  const options = part.type === "mark" ? [] : part.options.map((words, value) => ({ words, value }));
  if (part.type !== "choose" && part.none) options.push({ words: say("answer-none"), value: NONE });

  const attributes = { type: part.type === "choose" ? "radio" : "checkbox", name: `options-${optionGroups++}` };
  const boxes = options.map(({ words, value }) => makeOption(words, attributes, (isTicked) => {
    const attempt = draft.now();
    const standsAlone = part.type === "choose" || value === NONE;
    const others = standsAlone ? [] : attempt.chosen[place].filter((other) => other !== value && other !== NONE);
    const chosen = isTicked ? [...others, value].sort((a, b) => a - b) : others;
    draft.change(followingOutcome(data, attempt, { ...attempt, chosen: withItem(attempt.chosen, place, chosen) }));
  }));

  return {
    nodes: boxes.map((box) => box.node),
    show: (attempt) => boxes.forEach((box, n) => box.show(attempt.chosen[place].includes(options[n].value))),
  };
}

/**
 * @param {Extract<Answer, { type: "fill" }>} part
 * @param {number} place
 * @param {Draft} draft
 * @param {SVGSVGElement | null} drawing
 * @returns {AnswerControls}
 */
function makeFields(part, place, draft, drawing) {
  // Not type="number": its arrow keys and wheel would change the answer.
  const fields = part.fields.map(() => make("input", { type: "text", inputmode: "numeric", autocomplete: "off", maxlength: "30" }));
  if (drawing && part.cells) layOver(drawing, part.label, part.side, part.cells, fields);

  /** @type {(texts: string[], run?: unknown) => void} */
  const write = (texts, run) => draft.change({ ...draft.now(), typed: withItem(draft.now().typed, place, texts) }, run);

  for (const field of fields) {
    field.addEventListener("input", () => {
      field.removeAttribute("aria-invalid");
      write(fields.map(({ value }) => value), field);
    });
  }

  // Here "none" is a short way to write 0 in every field.
  const none = makeOption(say("answer-none"), { type: "checkbox" }, (isTicked) => write(fields.map(() => (isTicked ? "0" : ""))));
  const labelled = drawing && part.cells ? [] : fields.map((field, n) => make("label", { class: "number-field" }, part.fields[n], field));

  // Where there may be none, each field is a move of its own, and not a share of one move.
  const apart = labelled.flatMap((node) => [node, make("span", { class: "or" }, say("answer-or"))]);

  return {
    nodes: part.none ? [...apart, none.node] : labelled,
    show(attempt) {
      none.show(attempt.typed[place].every((text) => typedNumber(text) === 0));
      attempt.typed[place].forEach((text, n) => {
        if (fields[n].value === text) return;
        fields[n].value = text;
        fields[n].removeAttribute("aria-invalid");
      });
    },
    showFaults() {
      for (const n of wrongFields(part, draft.now().typed[place])) fields[n].setAttribute("aria-invalid", "true");
    },
  };
}

/**
 * @param {ExerciseData} data
 * @param {number} place
 * @param {Draft} draft
 * @param {SVGSVGElement | null} drawing
 */
export function makeAnswerPart(data, place, draft, drawing) {
  const part = data.parts[place];
  const controls = part.type === "fill" ? makeFields(part, place, draft, drawing) : makeOptions(part, place, draft, data);
  const verdict = make("p", { class: "verdict", role: "status" });
  const choices = make("div", { class: "choices" }, ...controls.nodes);
  choices.classList.toggle("sentences", "options" in part && part.options.some((words) => words.length > SHORT_OPTION));
  choices.classList.toggle("alternatives", part.type === "fill" && part.none && !part.cells);
  const isOnFigure = "cells" in part && part.cells !== null;

  return {
    node: make("fieldset", isOnFigure ? { class: "on-figure" } : {}, make("legend", {}, part.label), choices, verdict),
    /** @param {Attempt} attempt */
    show(attempt) {
      controls.show(attempt);
      verdict.textContent = "";
    },
    /**
     * @param {string | null} fault
     * @param {boolean} isAllRight Only then is there praise, which beside another part's fault would contradict it.
     */
    showVerdict(fault, isAllRight) {
      controls.showFaults?.();
      verdict.textContent = fault ?? say(isAllRight ? "right" : "right-part");
      verdict.classList.toggle("correct", isAllRight);
      verdict.classList.toggle("partly", (fault === null && !isAllRight) || isMild(fault));
    },
  };
}
