// Which sheet a platform's learner gets. No learner's page knows of any other, so two may get the same.

import { sealDigest } from "../exercises/seals.js";

/** 2⁶⁴ over the golden ratio. Its multiples spread evenly, whether ids go up in ones or in tens. */
const GOLDEN_STEP = 0x9e3779b97f4a7c15n;

/**
 * @param {HomeworkData} homework
 * @param {string} learner The platform's id for them.
 */
export function sheetForLearner(homework, learner) {
  const numbered = homework.sheets.filter((sheet) => sheet.numbered);
  const sheets = numbered.length > 0 ? numbered : homework.sheets;

  const start = BigInt(`0x${sealDigest(`${homework.set}:${learner.replace(/\d/g, "")}`)}`);
  const steps = BigInt(`0${learner.replace(/\D/g, "")}`);
  const share = BigInt.asUintN(64, start + steps * GOLDEN_STEP);
  return sheets[Number((share * BigInt(sheets.length)) >> 64n)];
}
