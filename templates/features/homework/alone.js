// The page on its own, with no platform: a pupil finds their sheet, and the browser keeps their work.

/** @import { SheetWork } from "./sheet-work.js" */

import { makeConfirming } from "../base/confirming.js";
import { announce, make, makeButton, say } from "../base/dom.js";
import { hasUnsavedWork, keep, kept } from "../base/kept.js";
import { makeSavingFold } from "../saving/fold.js";
import { linkedSheet, writeAddress } from "./address.js";
import { makeChooser } from "./chooser.js";
import { makeHandIn } from "./hand-in.js";
import { makeInstructions, startQuestions, unpackSheet } from "./questions.js";
import { followWork } from "./sheet-work.js";
import { makeNotice, showView, useLanguage } from "./view.js";

/** Says where the work is kept, or that it is not. */
function makeKeeping() {
  const node = make("p", { role: "status" });
  followWork(node, () => {
    node.className = hasUnsavedWork() ? "notice urgent" : "aside keeping";
    announce(node, say(hasUnsavedWork() ? "homework-not-kept" : "homework-kept"));
  });
  return node;
}

/** @param {() => void} forget */
function makeForgetting(forget) {
  const opener = makeButton("quiet", () => {}, say("forget"));
  const consent = makeButton("forget-yes", forget, say("forget-yes"));
  const words = say(hasUnsavedWork() ? "forget-question-not-kept" : "homework-forget-question");
  return make("div", { class: "forgetting" }, opener, makeConfirming(opener, words, consent, say("forget-no")));
}

/**
 * @param {HomeworkData} homework
 * @param {string} firstNotice
 */
export function startAlone(homework, firstNotice) {
  const lastName = `homework-last:${homework.set}`;
  const onlySheet = homework.sheets.length === 1 ? homework.sheets[0] : undefined;

  /** @param {string} notice */
  function showChooser(notice) {
    const last = homework.sheets.find(({ number }) => number === kept(lastName));
    useLanguage(homework, homework.lang);
    showView(homework.title, "", makeNotice(notice), makeChooser(homework, last, open));
  }

  /**
   * @param {HomeworkSheet} sheet
   * @param {string} notice
   */
  function showSheet(sheet, notice) {
    useLanguage(homework, sheet.lang);
    // This also finds out, before any work is done, whether the browser keeps anything.
    keep(lastName, sheet.number);

    const { questions, work } = unpackSheet(homework, sheet, String(sheet.number));
    const change = onlySheet ? "" : makeButton("quiet change-sheet", () => leave(""), say("homework-change"));
    // The sheet is built again, since its text boxes and its hints are read only once.
    const saving = makeSavingFold((name) => work.names.includes(name), (outcome) => showSheet(sheet, outcome));
    const ending = [makeHandIn(homework, work), saving.node, makeForgetting(() => forget(work))];
    startQuestions(questions, work, homework.checks);
    showView(sheet.title, sheet.label, change, makeNotice(notice), makeInstructions(sheet), makeKeeping(), questions, ...ending);
  }

  /** @param {HomeworkSheet} sheet */
  function open(sheet) {
    writeAddress(homework, sheet);
    showSheet(sheet, "");
  }

  /** @param {string} notice */
  function leave(notice) {
    writeAddress(homework, null);
    if (onlySheet) showSheet(onlySheet, notice);
    else showChooser(notice);
  }

  /** @param {SheetWork} work */
  function forget(work) {
    work.forget();
    keep(lastName, undefined);
    leave(say("homework-forgotten"));
  }

  /** @param {string} notice */
  function followAddress(notice) {
    useLanguage(homework, homework.lang);
    const { sheet = onlySheet, fault } = linkedSheet(homework);

    if (fault || !sheet) showChooser(fault ?? notice);
    else showSheet(sheet, notice);
  }

  addEventListener("hashchange", () => followAddress(""));
  followAddress(firstNotice);
}
