// The top of a class list as it came, with buttons to say what each column holds.

/** @import { Choice } from "../state/choices.js" */
/** @import { Reading } from "../state/state.js" */

import { orUnset } from "../state/choices.js";
import { selectField } from "../form/controls.js";
import { box, button, element, fold, helpText } from "../page/dom.js";
import { chooseColumns } from "../maker/reading.js";
import { say } from "../state/setup.js";

/** Enough to reach the headings under a few lines of titles. */
const ROWS_SHOWN = 16;
const COLUMNS_SHOWN = 100;
const LONGEST_EXCERPT = 40;

/** @typedef {"name" | "class" | "level" | "lang" | "size" | "largePrint"} Role */

/** @type {[Role, string][]} */
const ROLES = [
  ["name", say("pupil-name")],
  ["class", say("tab-class")],
  ["level", say("level")],
  ["lang", say("pupil-language")],
  ["size", say("pupil-size")],
  ["largePrint", say("large-print")],
];

/**
 * @param {Columns} columns
 * @param {number} column
 * @returns {Role | undefined}
 */
function roleOf(columns, column) {
  if (columns.name.includes(column)) return "name";
  return ROLES.map(([role]) => role).find((role) => columns[role] === column);
}

/**
 * A column has one role at most. The parts of a name are printed in the order of the clicks.
 * @param {Columns} columns
 * @param {number} column
 * @param {Role} role
 */
function toggleRole(columns, column, role) {
  const before = roleOf(columns, column);
  const choice = { ...columns, name: columns.name.filter((other) => other !== column) };
  if (before && before !== "name") choice[before] = null;

  if (before !== role) {
    if (role === "name") choice.name.push(column);
    else choice[role] = column;
  }
  chooseColumns(choice);
}

/**
 * @param {Reading} reading
 * @param {number} column
 */
function columnHead(reading, column) {
  const buttons = ROLES.map(([role, label]) => {
    const attributes = { "aria-label": say("column-role", { role: label, column: column + 1 }) };
    return button(label, () => toggleRole(reading.columns, column, role), attributes);
  });

  function paint() {
    const { name } = reading.columns;
    ROLES.forEach(([role], index) => {
      buttons[index].setAttribute("aria-pressed", String(roleOf(reading.columns, column) === role));
    });
    buttons[0].dataset.turn = name.length > 1 ? String(name.indexOf(column) + 1 || "") : "";
  }

  return { root: element("th", { scope: "col" }, box("studio-roles", ...buttons)), paint };
}

/**
 * @param {Reading} reading
 * @param {string[][]} rows
 */
function headingField(reading, rows) {
  /** @type {Choice[]} */
  const choices = rows.map((cells, index) => {
    return [index, cells.filter(Boolean).join(", ").slice(0, LONGEST_EXCERPT)];
  });

  const binding = {
    key: "heading",
    get: () => reading.columns.heading ?? undefined,
    /** @param {unknown} row */
    set: (row) => chooseColumns({ heading: typeof row === "number" ? row : null }),
  };
  return selectField(say("heading-row"), binding, orUnset(say("heading-none"), choices));
}

/** @param {Reading} reading */
export function columnChooser(reading) {
  const rows = reading.rows.slice(0, ROWS_SHOWN);
  const width = Math.min(Math.max(0, ...rows.map((cells) => cells.length)), COLUMNS_SHOWN);
  const heads = Array.from({ length: width }, (_, column) => columnHead(reading, column));
  const lines = rows.map((cells) => {
    return element("tr", {}, ...heads.map((_, column) => element("td", {}, cells[column] ?? "")));
  });

  const table = element(
    "table",
    { "aria-label": say("list-as-given") },
    element("thead", {}, element("tr", {}, ...heads.map(({ root }) => root))),
    element("tbody", {}, ...lines),
  );
  const root = fold(
    say("choose-columns"),
    helpText(say("choose-columns-help")),
    box("studio-columns", table),
    headingField(reading, rows).root,
  );
  const isGuessed = width > 1 && reading.columns.heading === null;
  root.open = isGuessed || reading.verdict.notes.length > 0 || reading.added.length === 0;

  function paint() {
    const { columns } = reading;
    for (const head of heads) head.paint();

    lines.forEach((line, row) => {
      const isPupil = row > (columns.heading ?? -1);
      line.classList.toggle("studio-heading", row === columns.heading);
      for (const cell of line.cells) {
        cell.classList.toggle("studio-used", isPupil && !!roleOf(columns, cell.cellIndex));
      }
    });
  }

  return { reading, root, paint };
}
