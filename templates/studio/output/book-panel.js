// A puzzle book, plain or as a booklet to fold: the settings beside their preview.

/** @import { Choice } from "../state/choices.js" */

import { bookOutput } from "./book-output.js";
import { LANGUAGES, NOTATIONS } from "../state/choices.js";
import { checkField, numberField, selectField, switchField, textField } from "../form/controls.js";
import { box, element, helpText, section } from "../page/dom.js";
import { bind } from "../form/field.js";
import { say, setup } from "../state/setup.js";
import { keepPainted, state, tell } from "../state/state.js";

/** @type {Choice[]} */
const FORMS = [
  [true, say("book-folded")],
  [false, say("book-plain")],
];

/**
 * The maker is told the size of a page, but a teacher thinks of what goes in the printer.
 * @type {Choice[]}
 */
const FOLDED_PAPERS = [
  ["a5", say("book-paper-a5")],
  ["letter", say("book-paper-letter")],
  ["a4", say("book-paper-a4")],
];

/** @type {Choice[]} */
const PLAIN_PAPERS = [
  ["a5", say("paper-a5")],
  ["letter", say("paper-letter")],
  ["a4", say("paper-a4")],
];

/** @param {keyof BookOrder} key */
function toBook(key) {
  return bind(() => state.book, key, () => tell("book"));
}

function bookFields() {
  const seedOptions = { help: say("book-seed-help"), ifEmpty: say("seed-missing"), keepsEmpty: true };

  return {
    booklet: switchField(say("book-form"), toBook("booklet"), FORMS, false),
    pages: numberField(say("book-pages"), toBook("pages"), 1),
    paper: selectField(say("paper"), toBook("paper"), () => (state.book.booklet ? FOLDED_PAPERS : PLAIN_PAPERS)),
    greyscale: checkField(say("greyscale"), toBook("greyscale")),
    "large-print": checkField(say("large-print"), toBook("large-print")),
    title: textField(say("sheet-title"), toBook("title")),
    author: textField(say("book-author"), toBook("author")),
    lang: selectField(say("pupil-language"), toBook("lang"), LANGUAGES, { usual: setup.lang }),
    notation: selectField(say("notation"), toBook("notation"), NOTATIONS, { usual: "coordinates" }),
    seed: textField(say("seed"), toBook("seed"), seedOptions),
  };
}

/** @param {ReturnType<typeof bookFields>} fields */
function bookForm(fields) {
  /** @param {(keyof typeof fields)[]} keys */
  const pairs = (...keys) => box("studio-pairs", ...keys.map((key) => fields[key].root));

  // Its words change with the form, so it is not the field's own help.
  const pagesHelp = helpText();
  const [pages] = fields.pages.controls;
  pages.after(pagesHelp);
  pages.setAttribute("aria-describedby", `${pagesHelp.id} ${pages.getAttribute("aria-describedby")}`);

  keepPainted(["book"], () => {
    pagesHelp.textContent = state.book.booklet ? say("book-pages-folded") : say("book-pages-plain");
    fields.paper.refresh();
  });

  const printing = element("div", {}, fields.greyscale.root, fields["large-print"].root);
  return box(
    "studio-stack",
    section(say("book"), helpText(say("book-help")), fields.booklet.root, pairs("pages", "paper"), printing),
    section(say("wording"), pairs("title", "author", "lang", "notation")),
    section(say("again"), fields.seed.root),
  );
}

export function bookPanel() {
  const fields = bookFields();
  return box("studio-halves", bookForm(fields), bookOutput(fields));
}
