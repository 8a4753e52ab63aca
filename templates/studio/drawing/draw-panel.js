// The teacher's own puzzle, drawn or typed beside its solution.

/** @import { Choice } from "../state/choices.js" */
/** @import { Field } from "../form/field.js" */
/** @import { Draft } from "../state/state.js" */

import { ENDINGS, PIECES } from "../state/choices.js";
import { selectField, sizeField, switchField, textField } from "../form/controls.js";
import { box, button, helpText, section } from "../page/dom.js";
import { draftMarks, draftOrder, draftSets, pressSquare, typedOrder } from "./draft.js";
import { bind, complainAt, makeField } from "../form/field.js";
import { squareGrid } from "./grid.js";
import { TYPING_PAUSE } from "../maker/maker.js";
import { notify } from "../page/notices.js";
import { USUAL_SIZE, sidesOf } from "../state/recipe.js";
import { kindNamed, say, setup } from "../state/setup.js";
import { solutionPane } from "./solution.js";
import { state, tell, watch } from "../state/state.js";
import { entriesOf, entryName } from "../state/typed-sets.js";

/** Short enough to feel immediate, long enough to skip the clicks of a quick run. */
const CLICKING_PAUSE = 80;

/** @type {Choice[]} */
const KINDS = setup.kinds
  .filter(({ handSet, typedSet }) => handSet || typedSet)
  .map(({ name, title }) => [name, title]);

/** @type {Choice[]} */
const TOOLS = [
  ["piece", say("tool-piece")],
  ["wall", say("tool-wall")],
];

/** @param {keyof Draft} key */
function toDraft(key) {
  return bind(() => state.draft, key, () => tell("draft"));
}

/** @param {Pick<Draft, "walls" | "at">} marks */
function setMarks(marks) {
  Object.assign(state.draft, marks);
  tell("draft");
}

function clearBoard() {
  const { walls, at } = state.draft;
  if (walls.length + at.length === 0) return;

  setMarks({ walls: [], at: [] });
  notify(say("board-cleared"), () => setMarks({ walls, at }));
}

function boardField() {
  const frame = box("studio-frame");
  /** @type {{ shape: string, grid: ReturnType<typeof squareGrid> } | undefined} */
  let drawn;

  function paint() {
    const [width, height] = sidesOf(state.draft.size).map(Number);
    const { notation } = state.recipe;
    const shape = `${width} ${height} ${notation}`;

    if (drawn?.shape !== shape) {
      const grid = squareGrid(width, height, notation, (square) => {
        pressSquare(square);
        tell("draft");
      });
      frame.replaceChildren(grid.table);
      drawn = { shape, grid };
    }
    drawn.grid.paint(draftMarks(), state.draft.piece);
  }

  return { ...makeField({ content: [frame], controls: [], help: say("grid-help") }), paint };
}

/** What must still be done before there is anything to solve. */
function nextStep() {
  if (draftSets() === "walls" || draftMarks().at.length > 0) return null;
  return draftSets() === "squares" ? say("place-pieces") : say("place-piece");
}

/** @param {Kind} kind */
function typedForm(kind) {
  /** @type {Record<string, Field>} */
  const fields = {};
  for (const { key, label, help } of entriesOf(kind)) {
    const binding = bind(() => state.entries, entryName(kind, key), () => tell("draft"));
    fields[key] = textField(label, binding, { help, keepsEmpty: true });
  }

  const root = box("studio-stack", ...Object.values(fields).map((field) => field.root));
  return { kind, fields, root };
}

export function drawPanel() {
  const solution = solutionPane();
  const board = boardField();
  const typedForms = setup.kinds.filter(({ typedSet }) => typedSet).map(typedForm);
  const about = helpText();
  const tool = switchField(say("tool"), toDraft("tool"), TOOLS);
  const clear = button(say("clear-board"), clearBoard);
  const settings = {
    kind: selectField(say("kind"), toDraft("kind"), KINDS),
    size: sizeField(toDraft("size"), USUAL_SIZE),
    piece: selectField(say("piece"), toDraft("piece"), PIECES),
    misere: selectField(say("ending"), toDraft("misere"), ENDINGS),
  };

  async function solveDrawn() {
    const isSized = settings.size.check().length === 0;
    if (isSized) board.paint();

    const obstacle = isSized ? nextStep() : say("nothing-solved");
    if (obstacle) {
      board.complain(complainAt(settings, []));
      return solution.clear(obstacle);
    }

    const problems = await solution.solve(draftOrder(), state.recipe.notation, CLICKING_PAUSE);
    if (problems) board.complain(complainAt(settings, problems));
  }

  /** @param {ReturnType<typeof typedForm>} form */
  async function solveTyped({ kind, fields }) {
    const order = typedOrder(kind);
    const [first] = entriesOf(kind);
    const shown = { ...fields, kind: settings.kind, misere: settings.misere };

    if (!order[first.key]) {
      complainAt(shown, []);
      return solution.clear(say("type-position"));
    }

    const problems = await solution.solve(order, state.recipe.notation, TYPING_PAUSE);
    if (!problems) return;

    const placed = problems.map((problem) => {
      return String(problem.field) in shown ? problem : { ...problem, field: first.key };
    });
    complainAt(shown, placed);
  }

  watch(["draft", "tab", "retry"], () => {
    if (state.tab !== "draw") return;

    const kind = kindNamed(state.draft.kind);
    const typed = typedForms.find((form) => form.kind === kind);
    about.textContent = kind?.about ?? "";

    for (const form of typedForms) form.root.hidden = form !== typed;
    for (const part of [settings.size.root, settings.piece.root, board.root, clear]) {
      part.hidden = typed !== undefined;
    }
    tool.root.hidden = typed !== undefined || draftSets() === "walls";
    settings.misere.root.hidden = typed?.kind.misere === false;

    if (typed) solveTyped(typed);
    else solveDrawn();
  });

  const editor = section(
    say("own-puzzle"),
    box("studio-settings", settings.kind.root, settings.size.root, tool.root),
    about,
    board.root,
    ...typedForms.map(({ root }) => root),
    box("studio-settings", settings.piece.root, settings.misere.root, clear),
  );
  return box("studio-halves", editor, solution.root);
}
