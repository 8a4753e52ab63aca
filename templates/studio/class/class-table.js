// The class, a pupil to a row.

import { addPupil, removePupil, tickEveryone } from "./class-edits.js";
import { checkField } from "../form/controls.js";
import { box, button, element, enable, fill, helpText } from "../page/dom.js";
import { download, downloadButton } from "../output/download.js";
import { fault, faultSlot, showFaults } from "../page/faults.js";
import { bind, makeField } from "../form/field.js";
import { sheetFields } from "../form/form.js";
import { icon } from "../page/icons.js";
import { pupilRow } from "./pupil-row.js";
import { say } from "../state/setup.js";
import { previewedSheet, tickedSheets } from "../state/sheets.js";
import { keepPainted, state, tell } from "../state/state.js";

function tableHead() {
  /** @param {string} text */
  const unseen = (text) => element("span", { class: "visually-hidden" }, text);

  const titles = [
    unseen(say("pupil-printed")),
    say("pupil-name"),
    say("level"),
    say("pupil-language"),
    unseen(say("pupil-actions")),
  ];
  const cells = titles.map((title) => element("th", { scope: "col" }, title));
  return element("thead", {}, element("tr", {}, ...cells));
}

function headCount() {
  const count = state.pupils.length;
  const leftOut = state.pupils.filter((pupil) => pupil.leftOut).length;
  return leftOut ? say("class-left-out", { count, out: leftOut }) : say("class-size", { count });
}

/** In a long class, the pupil's own row may be out of sight. */
function unprintableFaults() {
  const names = state.pupils.map(({ name }) => name).filter((name) => state.unprintable.has(name));
  return names.length ? [fault(say("unprintable-names", { names: names.join(", ") }))] : [];
}

/** For printing a few pupils' sheets again. */
function tickTools() {
  const reprint = button(say("reprint-ticked"), () => download(tickedSheets()));
  reprint.prepend(icon("print"));

  keepPainted(["sheet"], () => enable(reprint, tickedSheets().length > 0));

  const all = button(say("tick-all"), () => tickEveryone(true));
  const none = button(say("tick-none"), () => tickEveryone(false));
  return box("studio-line studio-class-tools", all, none, reprint);
}

/** @param {Pupil} pupil */
function hasNeeds({ size, largePrint }) {
  return Boolean(size || largePrint);
}

export function classTable() {
  // Most classes have no use for a second line to each pupil.
  const view = { needs: false };
  const showNeeds = bind(() => view, "needs", () => tell("class", "sheet"));
  const needsChoice = checkField(say("needs"), showNeeds);

  const title = element("h2", { class: "studio-label" });
  const flagged = faultSlot("studio-note");
  const head = tableHead();
  const table = element("table", { class: "studio-pupils", "aria-label": say("tab-class") });
  const skip = button(say("skip-class"), () => downloadButton.focus(), { class: "studio-skip" });
  const tools = [tickTools(), needsChoice.root];
  const help = helpText(say("class-help"));
  const list = box("studio-class", title, help, ...tools, flagged, skip, table);

  /** @type {ReturnType<typeof pupilRow>[]} */
  let rows = [];

  const add = button(say("add-pupil"), () => {
    addPupil();
    rows.at(-1)?.name.focus();
  });
  add.prepend(icon("plus"));

  /** @param {number} index */
  function remove(index) {
    removePupil(index);
    (rows[index]?.name ?? add).focus();
  }

  keepPainted(["class"], () => {
    view.needs ||= state.pupils.some(hasNeeds);
    needsChoice.refresh();

    const classes = new Set(state.pupils.map((pupil) => pupil.class).filter(Boolean)).size > 1;
    rows = state.pupils.map((pupil, index) => {
      return pupilRow(pupil, index, { ...view, classes }, () => remove(index));
    });
    table.replaceChildren(head, ...rows.map(({ root }) => root));
    list.hidden = rows.length === 0;
  });

  const field = makeField({ content: [], controls: [add] });
  const root = box("studio-roll", field.root, list, add);
  sheetFields.set("class", { ...field, root });

  keepPainted(["sheet", "previewed", "unprintable", "verdicts", "dealt"], () => {
    root.hidden = !state.named;
    fill(title, headCount());
    // A setting that is in use stays in sight.
    needsChoice.controls[0].toggleAttribute("disabled", state.pupils.some(hasNeeds));
    showFaults(flagged, unprintableFaults());

    const previewed = previewedSheet();
    for (const row of rows) row.paint(previewed);
  });

  return root;
}
