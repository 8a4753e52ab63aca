// The data that the build hands to the site's scripts. The scripts hold no rules: all of it is computed.

/** Messages whose id starts with `script-`, without that prefix. A variable stands in them as `{$name}`. */
type Words = Record<string, Wording>;
/** A message, or its variants for each value or plural category of a variable. */
type Wording = string | { by: string; variants: Record<string, string>; usual: string };

/** Whole `<svg>` elements, one cell in size, so that scripts draw the same marks as the figures. */
type Art = Record<"cross" | "ring" | "wall" | BoardView["piece"], string>;

/** `assets/words-LANG.js` sets `window.wythoff`. Each data file sets its own entry of `files`, under its route. */
interface Window { wythoff: { words: Words; art: Art; files: Record<string, unknown> } }

/**
 * `PREFIXindex.js`, where `PREFIX` is `data-search` on `.tools`.
 * The texts are in `PREFIXN.js`, for N below `texts`, in the site's order.
 * The words are in `PREFIXwords-S.js`, for each S of `shards`. A small site has one shard, "all". A large one has a
 * shard for each first letter from a to z, "0" for digits and "other" for the rest.
 */
interface SearchIndex { texts: number; shards: string[] }

/**
 * A line for each word: its plain form, then, after a space each, the texts that hold it, rising. A text's number
 * is in base 36, as the difference from the one before (the first from 0), with "!" after it if the word is in a
 * page's title there, or else "#" if it is in a heading. A word is a run of letters and digits.
 */
type SearchWords = string;

/**
 * Address from the site's root (with its anchor), page title, heading (or ""), plain text with a line for each
 * paragraph, and keywords that the text does not show: board sizes such as "7x11", and codes without hyphens.
 */
type SearchEntry = [string, string, string, string, string];
type SearchText = SearchEntry[];

/** Cells are numbered along each row, from the bottom-left one: `row * columns.length + column`. */
interface BoardView {
  type: "board";
  piece: "queen" | "rook" | "king" | "maharaja" | "invented";
  /** Axis labels, from the left and from the bottom. */
  columns: string[];
  rows: string[];
  walls: number[];
  /** The cells where a shaped board has no square. Absent if there is none. */
  missing?: number[];
}
/** Position `n` is the number `n`. */
interface StripView { type: "strip" }
/** The heaps of each position. */
interface HeapsView { type: "heaps"; heaps: number[][] }
/** A game whose moves take tokens: those that go from a live look to one that is not. */
interface TokensView {
  type: "tokens";
  /** Axis labels, from the left and from the bottom. Both are empty if it has no axes. */
  columns: string[];
  rows: string[];
  /** Each token's column from the left and row from the top, its name, and the number to print above it. The grid can have gaps. */
  tokens: { x: number; y: number; name: string; label: string | null }[];
  /** `art` is a whole `<svg>`, one cell in size, and `name` says what it shows. */
  looks: { art: string; live: boolean; name: string }[];
  /** For each position, a digit for each token: its look. */
  states: string[];
  /**
   * With "one", picking a token makes the move that takes it and the fewest others. If several tokens would make the
   * same move, only the last does. With "all", the player picks every token that the move takes, then confirms.
   */
  picks: "one" | "all";
  /** A whole sentence on how to make a move. */
  prompt: string;
}

/** A game as a graph. Each array has an item for each position; on a board, position `n` is cell `n`. */
interface Graph {
  title: string;
  /** How to move and how the game ends, in a sentence or two. */
  rules: string;
  view: BoardView | StripView | HeapsView | TokensView;
  start: number;
  /** Positions with tokens can share a name. */
  names: string[];
  /** From position `n`, a step `s` leads to position `n - s`. A wall or a missing square has none, and is no position to start from. */
  steps: number[][];
  /** 1 if the player who must move wins. Where there is no step, the game is over and this says who won. */
  wins: number[];
  /** Moves left when the winner hurries and the loser delays. */
  lengths: number[];
}

/** In `.play`. With several games it is the playground: any bottom-left part of its boards is a game too. */
interface PlayData {
  games: Graph[];
  /** False in the pupils' edition, which has no review and no hint that names a move. */
  explains: boolean;
}

/**
 * In `.explorer`: a board for each piece, in normal play and then in misère play. It opens on the first piece. All
 * the boards have the same size, walls and missing squares.
 */
interface ExplorerData {
  games: (Graph & {
    /** The round of working backwards that settles each position, from 1. It is 0 for a wall or a missing square. */
    rounds: number[];
  })[];
  /** The width and height to open at. */
  size: [number, number];
}

/** In `.practice`: the route of its `Shelf[]`. */
interface PracticeData { catalogue: string }

/** Puzzles of one kind, level and size. Its `file` holds a string of HTML for each code: a whole `.exercise`. */
interface Shelf {
  /** "start" for the newcomer's path, which comes first. */
  kind: string;
  title: string;
  about: string;
  /** A small solved example of the kind, as a whole `<svg>`. Only the first shelf of a kind has one. */
  picture: string | null;
  level: 1 | 2 | 3;
  /** Such as "8x8", or null for a kind with no board. */
  size: string | null;
  file: string;
  /** The same in every language. */
  codes: string[];
}

/** A place to mark on an exercise's figure: its centre in the units of the SVG's viewBox, and its name. */
type Cell = [number, number, string];

/**
 * The piece whose move is asked for, by its index in `cells`. The answer is every square that she can reach, every
 * winning move, or just one move.
 */
interface PieceToMove { cell: number; asks: "reach" | "moves" | "move" }

/** One part of an answer. `accepted` is null in the pupils' edition. */
type Answer =
  /** Mark cells, each `side` units wide. Any one of the accepted sets (sorted indexes into `cells`) is right. */
  /** `none` says that the question allows "none" as an answer, which is the empty set. */
  | { type: "mark"; label: string; mark: "cross" | "wall" | "dot"; side: number; cells: Cell[]; piece?: PieceToMove | null; none: boolean; accepted: number[][] | null }
  /** Tick every right option. With `none`, the question allows "none" as an answer. */
  | { type: "pick"; label: string; options: string[]; none: boolean; accepted: number[] | null }
  /** Choose one option. Any of the accepted ones is right. `losing` is the option which says that there is no winning move. */
  | { type: "choose"; label: string; options: string[]; losing?: number | null; accepted: number[] | null }
  /** A whole number for each field. With `cells`, field `n` lies over cell `n` of the figure. "None" is all zeros. */
  | { type: "fill"; label: string; fields: string[]; side: number; cells: Cell[] | null; none: boolean; accepted: number[] | null };

/** The digest of `SALT:1,2,3` for each right answer: the indexes that are chosen, rising, or the fields' numbers. */
interface Seal { salt: string; digests: string[] }

/**
 * In `.exercise`, unless it is for paper only. At most one part lies over the figure. The pupils' edition has a seal
 * for each part.
 */
interface ExerciseData { parts: Answer[]; seals?: Seal[] }

/** In `#homework-data`, on the homework page. */
interface HomeworkData {
  /** The set's short name: eight hexadecimal digits. */
  set: string;
  title: string;
  lang: string;
  /** Whether pupils may check as they go. Exercises have seals only with this or `platform`. */
  checks: boolean;
  /** True in the SCORM package's copy. */
  platform: boolean;
  /** The set's language and each sheet's. */
  languages: Record<string, { words: Words; rightToLeft: boolean }>;
  /** The stretches of HTML that the sheets are made of. */
  pieces: string[];
  sheets: HomeworkSheet[];
}

interface HomeworkSheet {
  /** The numbers can have gaps. */
  number: number;
  /** As on paper, such as "No. 7" or "Version A". It is empty if one sheet is for everyone. */
  label: string;
  /** Whether it is one pupil's own, and so is opened by its number. The others are offered by label. */
  numbered: boolean;
  /** A fingerprint of its questions. */
  print: string;
  lang: string;
  title: string;
  instructions: string;
  /** Places in `pieces`. Together they are the rules, and then an `.exercise` for each question. */
  html: number[];
  questions: HomeworkQuestion[];
}

interface HomeworkQuestion {
  marks: number | null;
  /** What it adds to a platform's score if it is wholly right. It is 0 for a written question. */
  sealedMarks: number;
  /** If it has a text box: the question above that, which is empty for a written question. */
  box: string | null;
}

/** What a SCORM 1.2 platform offers as `API`. It should answer with strings, but some give booleans. */
interface ScormApi {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}
interface Window { API?: ScormApi }
