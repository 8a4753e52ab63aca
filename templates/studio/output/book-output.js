// The book's first pages, and its download. It takes seconds to make, so only a button asks for it.

/** @import { Field } from "../form/field.js" */

import { box, button, element, enable, fill } from "../page/dom.js";
import { faultLine, faultSlot, isOutage, showFaults, waysOut } from "../page/faults.js";
import { complainAt } from "../form/field.js";
import { pdfFile, saveFile } from "../page/files.js";
import { reveal } from "../form/form.js";
import { icon } from "../page/icons.js";
import { progressLine } from "../page/loading.js";
import { ask } from "../maker/maker.js";
import { notify } from "../page/notices.js";
import { freshSeed } from "../state/recipe.js";
import { say, setup } from "../state/setup.js";
import { state, tell, watch } from "../state/state.js";
import { drawSide, plainViewer, release } from "./viewer.js";

/** @param {Record<string, Field>} fields */
export function bookOutput(fields) {
  const viewer = plainViewer(say("book-unmade"));
  const status = element("div", { class: "studio-made", role: "status" });
  const trouble = faultSlot("studio-error");
  trouble.classList.add("studio-trouble");
  const notes = faultSlot("studio-note");

  const save = button(say("book-download"), download, { class: "primary studio-whole-line" });
  const look = button(say("book-preview"), make);
  const renew = button(say("new-puzzles"), renewPuzzles);
  save.prepend(icon("download"));
  renew.prepend(icon("renew"));

  /**
   * The book of the present settings, once it has come.
   * @type {Routes["book"][1] | null}
   */
  let made = null;
  /**
   * Stops the request that is under way.
   * @type {AbortController | null}
   */
  let running = null;

  /** @param {AbortController | null} stopper */
  function setRunning(stopper) {
    running = stopper;
    status.replaceChildren();
    viewer.root.setAttribute("aria-busy", String(stopper !== null));
    for (const control of [save, look]) enable(control, stopper === null);
  }

  /** @param {Fault[]} problems */
  function complain(problems) {
    const unplaced = complainAt(fields, problems);
    fill(trouble, ...unplaced.map(faultLine), ...(unplaced.some(isOutage) ? waysOut() : []));
  }

  /**
   * @param {Fault[]} problems
   * @returns {null}
   */
  function refuse(problems) {
    complain(problems);

    const faulty = Object.values(fields).find(({ root }) => root.querySelector("[aria-invalid]"));
    if (faulty) reveal(faulty);
    return null;
  }

  /** Gives the book, or null if it was refused or stopped. */
  async function make() {
    if (made) return made;
    if (Object.values(fields).some((field) => field.check().length > 0)) return refuse([]);

    const stopper = new AbortController();
    const { signal } = stopper;
    const { root, onProgress } = progressLine(say("book-making"), stopper, save);
    complain([]);
    setRunning(stopper);
    status.append(root);
    signal.addEventListener("abort", () => setRunning(null));

    const reply = await ask("book", { lang: setup.lang, ...state.book }, { signal, onProgress });
    if (signal.aborted) return null;
    if (reply.problems) {
      setRunning(null);
      return refuse(reply.problems);
    }

    const book = reply.value;
    const drawn = await drawSide(book.preview, book.pages, (values) => say("book-page", values));
    if (signal.aborted) {
      release({ drawn });
      return null;
    }

    made = book;
    setRunning(null);
    viewer.show(drawn);
    showFaults(notes, book.notes);
    if (book.advice) status.append(element("p", { class: "studio-advice" }, book.advice));
    return book;
  }

  async function download() {
    const book = await make();
    if (book) saveFile(book.file.saveAs, pdfFile(book.file.data));
  }

  /** @param {string | undefined} seed */
  function setSeed(seed) {
    state.book.seed = seed;
    fields.seed.refresh();
    tell("book");
  }

  /** Copies may have been printed already, and only their seed makes more of them. */
  function renewPuzzles() {
    const { seed = "" } = state.book;
    setSeed(freshSeed());
    if (seed.trim()) notify(say("book-renewed", { seed }), () => setSeed(seed));
    make();
  }

  watch(["book"], () => {
    const wasRunning = running !== null;
    running?.abort();
    made = null;

    viewer.show(null);
    complain([]);
    showFaults(notes, []);
    fill(status, wasRunning ? say("book-stopped") : "");
  });

  // Any download of sheets also tells of a retry, which must not start a book that nobody asked for.
  watch(["retry"], () => {
    if (trouble.querySelector("button") && !running) make();
  });

  const attributes = { class: "studio-output", "aria-label": say("preview") };
  return element("section", attributes, box("studio-actions", save, look, renew), status, trouble, notes, viewer.root);
}
