// One game in progress, and the computer's choices. All of it is read from the graph that the build computed.

/** @typedef {"fallible" | "perfect" | "friend"} Opponent */

/** @type {Opponent[]} The first is the usual one. */
export const OPPONENTS = ["fallible", "perfect", "friend"];

/** The fallible computer always sees a win this many moves away, so that it never seems to lose on purpose. */
const FALLIBLE_SIGHT = 2;
const FALLIBLE_ACCURACY = 0.5;

/**
 * @param {Graph} game
 * @param {number} position
 */
export function movesFrom(game, position) {
  return game.steps[position].map((step) => position - step);
}

/**
 * The quickest wins or, where there is none, the slowest defeats.
 * @param {Graph} game
 * @param {number} position
 */
export function bestMoves(game, position) {
  const moves = movesFrom(game, position);
  const winning = moves.filter((to) => !game.wins[to]);
  const candidates = winning.length > 0 ? winning : moves;
  const lengths = candidates.map((to) => game.lengths[to]);
  const wanted = winning.length > 0 ? Math.min(...lengths) : Math.max(...lengths);
  return candidates.filter((to) => game.lengths[to] === wanted);
}

/**
 * @param {Graph} game
 * @param {number} position
 * @param {Opponent} opponent
 */
export function computerMove(game, position, opponent) {
  const isPlainWin = (/** @type {number} */ at) => game.wins[at] && game.lengths[at] <= FALLIBLE_SIGHT;
  const careful = opponent === "perfect" || isPlainWin(position) || Math.random() < FALLIBLE_ACCURACY;
  const plausible = careful ? [] : movesFrom(game, position).filter((to) => !isPlainWin(to));
  const moves = plausible.length > 0 ? plausible : bestMoves(game, position);
  return moves[Math.floor(Math.random() * moves.length)];
}

/** Player 0 is the visitor; player 1 is the computer or a friend. Move `n` leads from `path[n]` to `path[n + 1]`. */
export class Match {
  /**
   * @param {Graph} game
   * @param {number} start
   * @param {Opponent} opponent
   * @param {number} first The player who begins.
   */
  constructor(game, start, opponent, first) {
    this.game = game;
    this.opponent = opponent;
    this.first = first;
    this.path = [start];
  }

  get played() {
    return this.path.length - 1;
  }

  get position() {
    return this.path[this.played];
  }

  get isOver() {
    return this.game.steps[this.position].length === 0;
  }

  /** Whether someone would be sorry to lose it. */
  get isUnderWay() {
    return this.lastHumanMove >= 0 && !this.isOver;
  }

  /** Who wins with best play from here, and so, at the end, who has won. */
  get winner() {
    return this.playerOf(this.game.wins[this.position] ? this.played : this.played + 1);
  }

  /** @param {number} move */
  playerOf(move) {
    return (this.first + move) % 2;
  }

  /** @param {number} move */
  isComputers(move) {
    return this.opponent !== "friend" && this.playerOf(move) === 1;
  }

  /** The move that Undo goes back to, or -1. It passes over the computer's, which would only be played again. */
  get lastHumanMove() {
    const last = this.played - 1;
    return last >= 0 && this.isComputers(last) ? last - 1 : last;
  }

  /**
   * Whether a move handed a won game to the other player.
   * @param {number} move
   */
  isSlip(move) {
    return Boolean(this.game.wins[this.path[move]] && this.game.wins[this.path[move + 1]]);
  }

  /**
   * Takes back a move and all that followed it.
   * @param {number} move
   */
  rewind(move) {
    this.path.length = move + 1;
  }
}
