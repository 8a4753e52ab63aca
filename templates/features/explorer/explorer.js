// The explorer block: a solved board to point at, and to build up round by round.

/** @import { Slide } from "../slides/projector.js" */

import { announce, dataElement, make, makeArt, makeButton, makeIconButton, say, setEnabled } from "../base/dom.js";
import { keep } from "../base/kept.js";
import { keptFields, keptGameName, restoreOnReturn } from "../play/kept-games.js";
import { makeExplorerBoard } from "./board.js";
import { makeExplorerSettings, makeRoundControls, printAlone } from "./controls.js";
import { describeRound, describeSquare } from "./words.js";

function makeExplorerLegend() {
  return make(
    "p",
    { class: "mark-legend" },
    make("span", {}, makeArt("cross"), say("explorer-losing")),
    make("span", {}, makeArt("ring"), say("explorer-winning")),
  );
}

class Explorer {
  /** @param {ExplorerData} data */
  constructor(data) {
    this.name = keptGameName("explorer", data.games);
    /** From 0, the empty board. Infinity is the finished picture, whatever the board. */
    this.round = Infinity;
    /** @type {number | null} */
    this.chosen = null;
    /** @type {number | null} The square under the mouse, which is shown instead of the chosen one. */
    this.hovered = null;

    this.settings = makeExplorerSettings(data, () => {
      this.layOut();
      this.save();
    });
    this.rounds = makeRoundControls((round) => this.goTo(round));
    this.title = make("p", { class: "explorer-title" });
    this.stage = make("div", { class: "stage" });
    this.roundWords = make("p", { class: "round-words", role: "status" });
    this.squareWords = make("p", { class: "square-words", role: "status" });
    this.rules = make("p", { class: "rules" });
    this.letGo = makeIconButton("close", "quiet let-go", say("explorer-let-go"), () => this.choose(null));

    const printButton = makeButton("print", () => this.print(), say("explorer-print"));
    const panel = make(
      "div",
      { class: "explorer-panel" },
      make("div", { class: "explorer-square" }, this.squareWords, this.letGo),
      this.rounds.node,
      this.roundWords,
      make("div", { class: "actions" }, this.rounds.jump, printButton),
    );
    const key = make("div", { class: "explorer-key" }, makeExplorerLegend(), this.settings.ringsNode);
    this.node = make("div", { class: "explorer-body" }, this.title, this.settings.node, this.stage, key, panel, this.rules);

    this.settings.write({});
    this.board = this.settings.board();
    /** @type {ReturnType<typeof makeExplorerBoard> | null} */
    this.picture = null;
    this.restore();
  }

  restore() {
    const fields = keptFields(this.name);
    const { round, square } = fields;
    this.settings.write(fields);
    this.round = typeof round === "number" && Number.isInteger(round) && round >= 0 ? round : Infinity;
    this.chosen = typeof square === "number" ? square : null;
    this.layOut();
  }

  save() {
    keep(this.name, { ...this.settings.read(), round: this.round === Infinity ? null : this.round, square: this.chosen });
  }

  /** Draws the board that the settings ask for. */
  layOut() {
    const board = this.settings.board();
    const { game, width, height } = board;
    this.board = board;
    this.hovered = null;
    if (this.chosen !== null && !board.squares.includes(this.chosen)) this.chosen = null;

    this.picture = makeExplorerBoard(board, (square) => this.hover(square), (square) => this.choose(square));
    this.stage.replaceChildren(this.picture.node);
    this.title.textContent = say("explorer-title", { game: game.title, width, height });
    this.rules.textContent = game.rules;
    this.node.classList.toggle("ringless", !this.settings.read().rings);
    this.showRound(this.round);
  }

  /** @param {number} round */
  showRound(round) {
    this.round = round > this.board.lastRound ? Infinity : round;
    this.picture?.showRound(this.round);
    this.rounds.show(this.round, this.board.lastRound);
    announce(this.roundWords, describeRound(this.board, this.round));
    this.showSquare();
  }

  showSquare() {
    const square = this.hovered ?? this.chosen;
    this.picture?.showMoves(square, this.round);
    setEnabled(this.letGo, this.chosen !== null);
    this.squareWords.classList.toggle("invitation", square === null);
    announce(this.squareWords, square === null ? say("explorer-point") : describeSquare(this.board, square, this.round));
  }

  /** @param {number} round */
  goTo(round) {
    this.showRound(round);
    this.save();
  }

  /** @param {number | null} square */
  hover(square) {
    if (square === this.hovered) return;
    this.hovered = square;
    this.showSquare();
  }

  /** @param {number | null} square */
  choose(square) {
    if (square === this.chosen && this.hovered === null) return;
    this.chosen = square;
    this.hovered = null;
    this.showSquare();
    this.save();
  }

  /** @param {number} by */
  step(by) {
    const { lastRound } = this.board;
    const round = Math.min(this.round, lastRound + 1) + by;
    if (round < 0 || round > lastRound + 1) return false;

    this.goTo(round);
    return true;
  }

  conceal() {
    this.chosen = this.hovered = null;
    this.showRound(0);
  }

  print() {
    printAlone(make("div", {}, this.node.cloneNode(true)));
  }
}

/**
 * @param {HTMLElement} figure
 * @returns {Slide}
 */
export function startExplorer(figure) {
  const source = dataElement(figure);
  if (!source) return {};

  const explorer = new Explorer(JSON.parse(source.textContent));
  restoreOnReturn(() => explorer.restore());
  source.after(explorer.node);
  figure.classList.add("live");
  return { conceal: () => explorer.conceal(), step: (by) => explorer.step(by) };
}
