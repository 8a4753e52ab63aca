// What the page and the maker say to each other. The Rust side of it is in `src/maker/`.
//
// On a server, each route is a POST of JSON to `api/NAME?lang=LANG`; `lang` is the language of the replies. A request
// that cannot be met has status 422 (413 if it is too large) and a body of `Refusal`. The engine takes the same JSON.

/** In the page, as `<script type="application/json" id="setup">`. */
interface Setup {
  lang: string;
  /** The way from the page to the site's root: "", or such as "../". */
  root: string;
  /** Messages whose id starts with `studio-`, without that prefix. A variable stands in them as `{$name}`. */
  words: Record<string, Wording>;
  /** The languages that a sheet can be in. */
  languages: { code: string; name: string }[];
  kinds: Kind[];
  /** The games that are not played with a piece on a board. */
  games: Game[];
  /** The pieces that have a name. */
  pieces: { name: string; slides: Step[]; leaps: Step[] }[];
  /** Whole `<svg>` elements, one cell in size: cross, ring, wall, each named piece, and invented. */
  art: Record<string, string>;
  /** The site's own choices, for a first sheet. With no `paper`, the browser's region decides. */
  usual: Pick<Recipe, "notation" | "paper">;
  /** The most that the maker takes: squares along a side, pupils, bytes in a file, and a piece's numbers. */
  limits: { side: number; pupils: number; upload: number; step: number; reach: number; diagonal: number };
  /** Where to find the engine, or null if the page's own server has the maker. */
  engine: EngineFiles | null;
}

/** Squares to the left, then squares down. */
type Step = [number, number];

interface Game {
  name: string;
  title: string;
  /** An example, as an `<svg>` element. */
  picture: string;
  /** A solved example of each of its kinds, by name. */
  pictures: Record<string, string>;
  /** Examples of `at`: a position, and a game that has been played with a blunder in it. */
  example: string;
  played: string;
  /** Whether `size` limits it, and whether `up-to` gives its target. */
  takesSize: boolean;
  takesTarget: boolean;
  /** Whether `moves` gives its amounts. */
  takesMoves: boolean;
  /** The kinds that it has. It refuses the others that take a board or a `game`. */
  kinds: string[];
}

interface Kind {
  name: string;
  title: string;
  about: string;
  /** An example, as an `<svg>` element. */
  picture: string;
  /** Whether it takes `size`, `piece` and `wall-count`; `misere`; and the strips' games as `game`. */
  sized: boolean;
  misere: boolean;
  game: boolean;
  /** The least and most squares along a side, if it needs the plain queen on a whole square board. */
  sides: [number, number] | null;
  /** What a click sets besides walls, or null if it is only generated. */
  handSet: "walls" | "square" | "squares" | null;
  /**
   * What is typed to set it by hand, if it has no board: "heaps" in `at` (Nim, far); "strip", `moves` and perhaps a start
   * in `at`; "amounts", `moves` alone; "games", a sum in `at`, such as "queen 4,3 + nim 5 + takeaway 7 moves 1,2".
   */
  typedSet: "heaps" | "strip" | "amounts" | "games" | null;
}

/** In a table, or at the top for every table that lacks them. `lines` follow a written question, or `explain`. */
interface Scoring {
  marks?: number; explain?: boolean; lines?: number;
  /** "full", "short", "none", or the teacher's own text. */
  instruction?: string;
}

/**
 * `slides` and `leaps` are steps, as "2,1 1,2", added to those of `piece`, which may be "none". A table that names
 * `piece` takes none of the other four from the top.
 */
interface PieceKeys { piece?: string; slides?: string; leaps?: string; reach?: number; diagonal?: number }

/**
 * With `decoy`, a win in a few also has a slower winning move. With `winnable`, a Sprouts ending has a winning move.
 * Both change the draw, so they are off unless they are given.
 */
interface DrawOptions { decoy?: boolean; winnable?: boolean }

/**
 * One `[[puzzles]]` table of a recipe. With `at` (squares as "2,2 3,5") it is set by hand; so it is with `walls` or
 * `moves`, unless its kind's `handSet` is "square" or "squares". With a `size` of its own, it has no shape from the top.
 */
interface PuzzleOrder extends Scoring, PieceKeys, DrawOptions {
  /** A written question and its model answer, in markdown. Such a table needs no `kind`. */
  question?: string; answer?: string; moves?: string;
  kind?: string; level?: number; size?: string; shape?: string; count?: number; misere?: boolean;
  "wall-count"?: number; game?: string; "up-to"?: number; walls?: string; at?: string; code?: string; generator?: number;
}

/** A recipe, with the keys of its TOML file. The piece, and the keys from `level` to `shape`, are defaults for its tables. */
interface Recipe extends Scoring, PieceKeys, DrawOptions {
  title?: string; instructions?: string; seed?: string; lang?: string; notation?: "coordinates" | "chess" | "heaps";
  paper?: "a4" | "letter" | "a5" | "a3"; versions?: number; spares?: number; "blank-boards"?: number; hints?: boolean;
  "large-print"?: boolean; greyscale?: boolean; "two-sided"?: boolean; key?: "compact" | "explained" | "table";
  /** Left open, `landscape` is chosen by the boards. */
  landscape?: boolean; "two-up"?: boolean; example?: boolean;
  /** Left open, the codes are printed unless the sheet is a test or has marks. */
  codes?: boolean; test?: boolean; each?: boolean;
  /** Left open, there is `homework` if any of the other three is given. `address` is where its page will be put. */
  homework?: boolean; address?: string; "homework-check"?: boolean; "homework-hints"?: boolean;
  /** The words that right answers spell on paper, as "OTTER,BADGER,HERON". */
  secret?: string;
  /** "full", "short", "none", or the teacher's own markdown. */
  rules?: string;
  /** The names of a message file and of keys, among the `Enclosures`. */
  messages?: string; avoid?: string[];
  level?: number; size?: string; count?: number; misere?: boolean; "wall-count"?: number; game?: string; "up-to"?: number;
  /** Rows from the top, parted by "/": "." is a square, "#" a wall and "-" no square. A `size` beside it must agree. */
  shape?: string;
  /** No field shows it: stored work may carry it, to keep its puzzles. */
  generator?: number;
  puzzles?: PuzzleOrder[];
}

/** With an empty name, the sheet has a line to write it on. */
interface Pupil {
  name: string; class?: string; level?: number | null; lang?: string | null; size?: string | null; largePrint?: boolean;
  /** The number of the sheet that they have in the set that was `dealt`. Without it, they are looked for by name. */
  sheet?: number;
}

/** What a set needs of a file: an image in base64, the text of messages, or the codes of a key, or their digest. */
type Enclosure = { image: string } | { messages: string } | { key: string[] } | { withheld: string };
type EnclosureKind = "image" | "messages" | "key";
/** By the names that a recipe gives them. */
type Enclosures = Record<string, Enclosure>;

/** The record that a key carries. The page hands it back as it came, and reads only this much of it. */
interface SetRecord { sheets: { number: number; pupil?: Pupil; codes: string[] }[]; withdrawn: string[]; whole: boolean }

/** With `dealt`, and a recipe that still asks for its puzzles, pupils keep their sheets. */
interface SetOrder { recipe: Recipe; pupils: Pupil[]; files?: Enclosures; dealt?: SetRecord }

/** `square` is in millimetres, from 12 to 60, and `players` from 2 to 64. A side has up to 60 squares. */
interface KitOrder extends PieceKeys, Pick<Recipe, "title" | "lang" | "notation" | "paper" | "landscape" | "greyscale" | "messages"> {
  size?: string; shape?: string; walls?: string; misere?: boolean; square?: number; players?: number;
}

/** `paper` is the size of a page: a `booklet` has two on each side of a sheet, and US Letter is then the sheet. */
interface BookOrder extends Pick<Recipe, "seed" | "title" | "lang" | "notation" | "paper" | "greyscale" | "large-print"> {
  author?: string; pages?: number; booklet?: boolean;
}

/**
 * `field` is a key of `Recipe` or `PuzzleOrder`, or "class", when one is to blame; in marking, it is "key" or "receipts".
 * `puzzle` indexes `puzzles`, and `pupils` indexes the request's pupils.
 */
interface Fault { message: string; hint: string; field: string | null; puzzle: number | null; pupils: number[] }
interface Refusal { problems: Fault[] }

/** Which parts of a class list are used. `heading` indexes `rows`, and the others its columns. */
interface Columns {
  heading: number | null; name: number[]; level: number | null; lang: number | null;
  class?: number | null; size?: number | null; largePrint?: number | null;
}

/** A file for the maker, in base64. */
interface Upload { name: string; data: string }

/** A file from the maker, in base64: `name` is as the command has it, and `saveAs` is made from the title. */
interface MadeFile { name: string; saveAs: string; data: string }

/** `sheet` is the printed number. */
interface SheetOwner { sheet: number; name: string; class: string; namesake?: true }

interface PupilResult extends SheetOwner {
  /** For each question, or null where nothing is given automatically. */
  marks: (number | null)[];
  /** `toMark` counts the marks that are still for the teacher to give. */
  total: number; toMark: number;
  /** `question` is the question's `number`. */
  written: { question: number; text: string }[];
}

/** How many pupils left it out, and how many chose it wrongly. */
interface WrongSquare { name: string; missed: number; extra: number }

interface QuestionResult {
  number: number; title: string; outOf: number | null; written: boolean;
  /** Counts of pupils. A written question has only `blank`. */
  right: number; partly: number; wrong: number; blank: number;
  /** The most often wrong first. */
  squares: WrongSquare[];
}

/** What `wythoff mark --json` prints. `pupils` are those who handed in, and `outOf` is the most that a sheet can score. */
interface Results {
  title: string; outOf: number; pupils: PupilResult[]; missing: SheetOwner[]; questions: QuestionResult[];
  unscored: {
    file: string; sheet: number | null;
    reason: "damaged" | "newer" | "foreign" | "outdated" | "repeated" | "superseded" | "none";
  }[];
}

/** Sheets are counted from 1: the pupils or the versions in order, then the spares. That need not be their printed number. */
interface Routes {
  /** The first six pages of one sheet (the first, unless `number` says) and of its key, as SVG documents, and its puzzles' codes. */
  preview: [
    SetOrder & { number?: number },
    { sheet: string[]; key: string[]; sheetPages: number; keyPages: number; codes: string[]; notes: Fault[] },
  ];
  /**
   * The command's files, with a zip file for a folder.
   * The whole set is always dealt, so printing `only` some of its sheets changes none of them. The key is for all of it,
   * unless this is a `reprint` that changes nothing.
   */
  make: [
    SetOrder & { only?: number[]; reprint?: boolean },
    {
      files: MadeFile[];
      sheets: { name: string | null; codes: string[] }[];
      dealt: SetRecord;
      isKeyWhole: boolean;
      notes: Fault[];
    },
  ];
  /** The files are the mark book, the feedback slips and the report. `notes` words every unscored receipt and every doubt. */
  mark: [{ key: Upload; receipts: Upload[] }, { results: Results; files: MadeFile[]; notes: Fault[] }];
  /** The key of a hand-set puzzle, or of `{ code }`. `notes` says why it is not `sound`. Figures are SVG elements. */
  solve: [
    PuzzleOrder & Pick<Recipe, "notation">,
    { code: string; title: string; prompt: string; answer: string; steps: string[]; figure: string | null; sound: boolean; notes: Fault[] },
  ];
  /**
   * What a piece does on a board: its rules in words, its moves as an SVG element, the losing squares as "column,row",
   * and every step up to `limits.step` that it can move by on an open board.
   */
  pattern: [
    PieceKeys & Pick<Recipe, "size" | "shape" | "misere" | "notation">,
    { rules: string; diagram: string; crosses: string[]; reached: Step[] },
  ];
  /** A puzzle or its answer: an SVG document, a PDF in base64, and a name for the SVG. `bare` leaves out the words. */
  picture: [
    { code: string; answer?: boolean; bare?: boolean; files?: Enclosures } & Pick<Recipe, "lang" | "notation" | "greyscale" | "messages">,
    { svg: string; pdf: string; saveAs: string },
  ];
  /** Its first twelve pages as SVG documents, and its PDF in base64. */
  kit: [KitOrder & { files?: Enclosures }, { pages: string[]; pageCount: number; saveAs: string; data: string; notes: Fault[] }];
  /** The default puzzle book, and its first four pages in reading order, as SVG documents. Only a booklet has `advice` on printing. */
  book: [BookOrder, { file: MadeFile; pages: number; advice: string; preview: string[]; notes: Fault[] }];
  /** What `wythoff puzzle --json` prints. */
  puzzle: [PuzzleOrder & Pick<Recipe, "seed">, object[]];
  /**
   * A class list's bytes in base64 (pasted names as UTF-8), as its rows, the pupils in them, and each one's row.
   * Without `columns`
   * they are worked out. Where that fails `pupils` is empty, and `problems` says why. Only a file that is no table at
   * all is refused.
   */
  table: [
    { data: string; columns?: Columns; messages?: string },
    { rows: string[][]; columns: Columns; pupils: Pupil[]; places: number[]; notes: Fault[]; problems: Fault[] },
  ];
  /** The names that the fonts cannot print, by index, each with a spelling in Latin letters. */
  names: [{ names: string[] }, { unprintable: { pupil: number; letters: string; spelling: string }[] }];
  save: [{ recipe: Recipe }, { toml: string; saveAs: string }];
  /**
   * The bytes of a recipe or of a key, in base64. `form` gives the same sheets, with every puzzle in a table of one kind.
   * Only a key has `files`, and a set that was `dealt`.
   */
  open: [{ name: string; data: string }, { form: Recipe; files: Enclosures; dealt: SetRecord | null }];
  enclose: [{ kind: EnclosureKind; name: string; data: string }, { file: Enclosure; notes: Fault[] }];
  /** The messages of sheets and kits, to translate or reword. */
  messages: [{ lang: string }, string];
}

type Reply<Value> = { value: Value; problems?: undefined } | { value?: undefined; problems: Fault[] };

/** What a maker is busy with. While it is loading, `done` and `total` count bytes. */
interface Progress { stage: "loading" | "dealing" | "typesetting"; done: number; total: number }

interface AskOptions { signal?: AbortSignal; onProgress?: (progress: Progress) => void }

/** The page's one seam. A request whose signal is aborted stops, and its reply means nothing. It never rejects. */
interface Maker {
  ask<Name extends keyof Routes>(
    route: Name,
    body: Routes[Name][0],
    options?: AskOptions,
  ): Promise<Reply<Routes[Name][1]>>;
}

/** A message, or its variants for each value or plural category of a variable. */
type Wording = string | { by: string; variants: Record<string, string>; usual: string };
