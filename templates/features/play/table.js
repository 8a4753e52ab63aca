// A game ready to play: its view, what is said about it, and its controls.

/** @import { GameView } from "../boards/scene.js" */
/** @import { Opponent } from "./match.js" */

import { announce, findAll, make, makeButton, say, setEnabled } from "../base/dom.js";
import { makeView } from "../boards/views.js";
import { GENTLE_HINTS, HINT_LEVELS, describeLastMove, describeTurn, hintAt } from "./commentary.js";
import { makePlayerSettings, makeShiftingButton, makeZoom } from "./controls.js";
import { Match, computerMove, movesFrom } from "./match.js";
import { makeReview } from "./review.js";

/** Long enough to see one's own move land before the reply, in milliseconds. */
const THINKING_TIME = 700;
/** The tab in which a move was made replies to it. Another waits this long, in case that one has been closed. */
const FOLLOWING_TIME = 3 * THINKING_TIME;
/** A board with more columns than this needs the whole width of a lesson. */
const NARROW_BOARD = 12;

export class Table {
  /**
   * @param {Match} match
   * @param {boolean} explains Whether winning moves may be named, by the last hint and by the review.
   */
  constructor(match, explains) {
    this.match = match;
    this.explains = explains;
    this.hints = 0;
    this.choosing = false;
    this.timer = 0;
    /** @type {Match | null} An unfinished game that a new one replaced. It waits until the visitor moves. */
    this.setAside = null;
    /** @type {ReturnType<typeof makeReview> | null} */
    this.review = null;
    /** @type {GameView | null} */
    this.view = null;
    /** Hears of each change to the match or its hints. */
    this.changed = () => {};

    this.stage = make("div", { class: "stage" });
    this.zoom = makeZoom(this.stage);
    this.turn = make("b");
    this.lastMove = make("span");
    this.advice = make("p", { class: "advice", role: "status" });
    this.rules = make("p", { class: "rules" });
    this.buttons = {
      begin: makeShiftingButton("primary begin", () => this.resume(), say("start-here")),
      review: makeShiftingButton("primary open-review", () => this.openReview(), say("review")),
      hint: makeButton("take-hint", () => this.takeHint(), say("hint")),
      undo: makeButton("undo", () => this.replayFrom(this.match.lastHumanMove), say("undo")),
      restart: makeButton("restart", () => this.restart(), say("restart")),
      back: makeShiftingButton("back-to-game", () => this.setAside && this.open(this.setAside), say("back-to-game")),
    };
    this.actions = make("div", { class: "actions" }, ...Object.values(this.buttons));
    this.players = makePlayerSettings((opponent) => this.changeOpponent(opponent), (first) => this.restart({ first }));

    this.startChooser = makeShiftingButton("choose-start", () => this.chooseStart(), say("choose-start"));
    const news = make("p", { class: "game-status", role: "status" }, this.turn, " ", this.lastMove);
    const fields = make("div", {}, ...this.players.nodes, this.startChooser);
    const settings = make("details", { class: "game-settings" }, make("summary", {}, say("settings")), fields);
    this.node = make(
      "div",
      { class: "game" },
      this.stage,
      make("div", { class: "game-panel" }, this.zoom.node, news, this.actions, this.advice),
      make("div", { class: "game-foot" }, this.rules, settings),
    );
    this.seat(match);
  }

  get mostHints() {
    return this.explains ? HINT_LEVELS : GENTLE_HINTS;
  }

  /**
   * Lays out a match, without starting it.
   * @param {Match} match
   */
  seat(match) {
    const { game } = match;
    if (!this.view || game !== this.match.game) this.layOut(game);

    this.match = match;
    this.players.show(match);
  }

  /** @param {Graph} game */
  layOut(game) {
    this.view?.controls?.remove();
    this.view = makeView(game, (position) => this.pick(position), this.zoom.resized);
    this.stage.replaceChildren(this.view.node);
    if (this.view.controls) this.actions.before(this.view.controls);
    this.zoom.reset();
    this.rules.textContent = game.rules;

    const columns = "columns" in game.view ? game.view.columns.length : 0;
    this.node.classList.toggle("narrow", columns > 0 && columns <= NARROW_BOARD);
    // A token stands for a move, and not for a position that could be picked as the start.
    this.startChooser.hidden = game.view.type === "tokens";
  }

  /**
   * Goes on with a match from where it stands.
   * @param {Match} match
   */
  open(match, hints = 0) {
    this.setAside = null;
    this.seat(match);
    this.resume(hints);
  }

  /**
   * Shows a match that was played elsewhere, which does not count as a change.
   * @param {Match} match
   * @param {number} hints
   */
  follow(match, hints) {
    this.setAside = null;
    this.choosing = false;
    this.seat(match);
    this.interrupt(hints);
    this.replyAfter(FOLLOWING_TIME);
  }

  /**
   * Begins a new match, which is like the present one but for the changes.
   * @param {{ game?: Graph, opponent?: Opponent, first?: number }} changes
   */
  restart({ game, opponent, first } = {}) {
    const old = this.match;
    if (old.isUnderWay) this.setAside = old;

    this.seat(new Match(game ?? old.game, game?.start ?? old.path[0], opponent ?? old.opponent, first ?? old.first));
    this.resume();
  }

  /** @param {Opponent} opponent */
  changeOpponent(opponent) {
    if (!this.match.isUnderWay) return this.restart({ opponent });

    this.match.opponent = opponent;
    this.open(this.match);
  }

  /** @param {number} position */
  pick(position) {
    if (this.choosing) {
      this.match.path = [position];
      this.show();
    } else {
      this.setAside = null;
      this.play(position);
    }
  }

  /** @param {number} position */
  play(position) {
    this.match.path.push(position);
    this.resume();
  }

  /** @param {number} move */
  replayFrom(move) {
    this.match.rewind(move);
    this.resume();
  }

  chooseStart() {
    const old = this.match;
    if (old.isUnderWay) this.setAside = old;

    this.match = new Match(old.game, old.path[0], old.opponent, old.first);
    this.choosing = true;
    this.interrupt();
    this.focusView();
  }

  takeHint() {
    this.hints += 1;
    this.show();
    this.changed();
  }

  openReview() {
    this.review = makeReview(this.match, (scene) => this.view?.show(scene), (move) => this.replayFrom(move));
    this.actions.before(this.review.node);
    this.buttons.review.hidden = true;
    this.node.classList.add("reviewing");

    this.review.centreList();
    this.review.node.focus({ preventScroll: true });
    // The words come last, since they matter more where the two do not fit together.
    for (const part of [this.stage, this.review.node]) part.scrollIntoView({ block: "nearest" });
  }

  focusView() {
    findAll(this.stage, '[tabindex="0"]')[0].focus();
  }

  /** Drops all that belonged to the last position, above all a reply that the computer has yet to make. */
  interrupt(hints = 0) {
    clearTimeout(this.timer);
    const focused = document.activeElement;
    const hadFocus = this.node.contains(focused);

    this.review?.node.remove();
    this.review = null;
    this.node.classList.remove("reviewing");
    this.hints = Math.min(hints, this.mostHints);
    this.show();

    // The button just pressed may have gone, which would send the keyboard back to the top of the page.
    if (hadFocus && focused?.getClientRects().length === 0) this.focusView();
  }

  resume(hints = 0) {
    this.choosing = false;
    this.interrupt(hints);
    this.replyAfter(THINKING_TIME);
    this.changed();
  }

  /** @param {number} delay In milliseconds. */
  replyAfter(delay) {
    const { match } = this;
    if (match.isOver || !match.isComputers(match.played)) return;
    this.timer = setTimeout(() => this.play(computerMove(match.game, match.position, match.opponent)), delay);
  }

  show() {
    const { match, choosing, buttons } = this;
    const { game, position } = match;
    const mayMove = !choosing && !match.isOver && !match.isComputers(match.played);
    const hint = mayMove && this.hints > 0 ? hintAt(game, position, this.hints) : null;
    const lit = new Set(mayMove ? movesFrom(game, position) : []);
    this.view?.show({ path: match.path, lit, marks: hint?.marks ?? new Map(), next: hint?.next, choosing });
    this.node.dataset.state = choosing ? "choosing" : match.isOver ? "over" : mayMove ? "playing" : "thinking";

    announce(this.advice, hint?.words ?? "");
    announce(this.turn, choosing ? say("choosing") : describeTurn(match));
    announce(this.lastMove, choosing ? say("chosen", { position: game.names[position] }) : describeLastMove(match));

    buttons.begin.hidden = !choosing;
    buttons.review.hidden = !this.explains || choosing || !match.isOver || match.played === 0;
    buttons.hint.hidden = choosing || match.isOver;
    buttons.undo.hidden = buttons.restart.hidden = choosing;
    buttons.back.hidden = !this.setAside;
    setEnabled(buttons.hint, mayMove && this.hints < this.mostHints);
    setEnabled(buttons.undo, match.lastHumanMove >= 0);
    setEnabled(buttons.restart, match.played > 0);
  }
}
