// Where names come in: a box to paste or type them in, a file, and a report of what was read.

import { earlierPupils, removeEarlierPupils, repeatedNames } from "./class-edits.js";
import { columnChooser } from "./columns.js";
import { PRIVATE, labelled, textField } from "../form/controls.js";
import { box, button, element, fill, helpText } from "../page/dom.js";
import { fault, faultSlot, showFaults } from "../page/faults.js";
import { makeField } from "../form/field.js";
import { fileButton } from "../page/files.js";
import { closeReading, nameClass, readList, readTyped, resumeReading, undoReading } from "../maker/reading.js";
import { say } from "../state/setup.js";
import { keepPainted, state, tell, watch } from "../state/state.js";

const LIST_TYPES = ".csv,.tsv,.txt,.xlsx,.ods";

function namesBox() {
  const input = element("textarea", { name: "names", rows: 3, ...PRIVATE });
  input.addEventListener("input", (event) => {
    state.typed = input.value;
    state.named = true;
    tell("reading", "sheet");

    const isWholeList = event instanceof InputEvent && /Paste|Drop/.test(event.inputType);
    if (isWholeList) readTyped();
  });

  const line = box(
    "studio-line",
    button(say("add-names"), readTyped),
    fileButton(say("choose-class"), LIST_TYPES, readList),
    helpText(say("drop-class")),
  );
  const field = makeField({ content: [...labelled(say("names"), input), line], controls: [input] });

  keepPainted(["reading"], () => {
    if (input.value !== state.typed) input.value = state.typed;
    field.complain(state.readingFaults);
  });
  return { root: field.root, input };
}

/**
 * Two pupils may share a name, so it is for the teacher to say whether this is a mistake.
 * @param {string[]} names
 */
function repeatsFault(names) {
  const message = say("names-repeated", { count: names.length, names: names.join(", ") });
  return fault(message, { hint: say("names-repeated-help") });
}

/** @param {HTMLElement} home Takes the focus from a button that goes away. */
function readingReport(home) {
  /**
   * @param {string} label
   * @param {() => void} action
   */
  function closer(label, action) {
    return button(label, () => {
      action();
      home.focus({ preventScroll: true });
    });
  }

  const count = element("p", { role: "status", class: "studio-count" });
  const notes = faultSlot("studio-note");
  const problems = faultSlot("studio-error");
  const columns = element("div");
  const replace = closer(say("earlier-remove"), removeEarlierPupils);
  const done = closer(say("reading-done"), closeReading);
  const actions = box("studio-line", replace, closer(say("reading-undo"), undoReading), done);
  const repeats = faultSlot("studio-note");
  const undo = closer(say("undo"), undoReading);
  undo.setAttribute("aria-label", say("names-repeated-undo"));
  // Messages come and go under the columns, so that the buttons stay put between two clicks.
  const messages = [box("studio-repeats", repeats, undo), problems, notes];
  const className = textField(say("class-name"), {
    key: "class-name",
    get: () => state.reading?.className,
    set: (name) => nameClass(String(name ?? "")),
  }, { help: say("class-name-help") });
  const root = box("studio-reading", box("studio-line", count, actions), className.root, columns, ...messages);

  /** @type {ReturnType<typeof columnChooser> | null} */
  let chooser = null;

  keepPainted(["reading", "class", "sheet"], () => {
    const { reading } = state;
    root.hidden = !reading;

    const isNew = reading !== chooser?.reading;
    if (isNew) {
      chooser = reading && columnChooser(reading);
      columns.replaceChildren(chooser?.root ?? "");
      className.refresh();
    }
    chooser?.paint();

    const tally = { count: reading?.added.length ?? 0, earlier: earlierPupils().length };
    const hasJoined = tally.count > 0 && tally.earlier > 0;
    fill(count, hasJoined ? say("names-read-after", tally) : say("names-read", tally));

    const repeated = repeatedNames();
    const hasRepeats = repeated.length > 0;
    showFaults(repeats, hasRepeats ? [repeatsFault(repeated)] : []);
    undo.hidden = !hasRepeats;

    count.classList.toggle("studio-good", tally.count > 0 && !hasRepeats);
    count.classList.toggle("studio-doubtful", hasRepeats);
    replace.hidden = !hasJoined;
    className.root.hidden = tally.count === 0 || typeof reading?.columns.class === "number";
    done.hidden = tally.count === 0;
    showFaults(problems, reading?.verdict.problems ?? []);
    showFaults(notes, reading?.verdict.notes ?? []);

    if (isNew && reading) root.scrollIntoView({ block: "nearest" });
  });
  return root;
}

export function classList() {
  const names = namesBox();
  const waiting = element("p", { role: "status", class: "studio-help studio-waiting" });
  const root = box("studio-stack", names.root, waiting, readingReport(names.input));

  keepPainted(["reading"], () => {
    root.setAttribute("aria-busy", String(state.unread > 0));
    fill(waiting, state.unread > 0 ? say("reading") : "");
  });
  watch(["retry"], resumeReading);
  return root;
}
