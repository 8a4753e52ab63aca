// Links to a sheet, such as `#v=1&set=03A9F2C0&sheet=7`. They are printed as QR codes, so their form is fixed.

import { say } from "../base/dom.js";

const LINK_VERSION = 1;

/**
 * The sheet that the page's address names, or what is wrong with the link. Neither, if it is no link to a sheet.
 * @param {HomeworkData} homework
 * @returns {{ sheet?: HomeworkSheet, fault?: string }}
 */
export function linkedSheet(homework) {
  const fields = new URLSearchParams(location.hash.replace(/^#(\d+)$/, "#sheet=$1").slice(1));
  if (!["v", "set", "sheet"].some((key) => fields.has(key))) return {};

  if (Number(fields.get("v")) > LINK_VERSION) return { fault: say("homework-link-newer") };

  const number = fields.get("sheet") ?? "";
  if (!/^\d+$/.test(number)) return { fault: say("homework-link-unknown") };

  const set = fields.get("set") ?? homework.set;
  if (set.toUpperCase() !== homework.set) return { fault: say("homework-link-foreign") };

  const sheet = homework.sheets.find((sheet) => sheet.number === Number(number));
  return sheet ? { sheet } : { fault: say("homework-link-unknown") };
}

/**
 * Puts a sheet in the address, or takes it out, so that Reload and Back do what is expected.
 * @param {HomeworkData} homework
 * @param {HomeworkSheet | null} sheet
 */
export function writeAddress(homework, sheet) {
  const [page] = location.href.split("#");
  const link = sheet ? `#v=${LINK_VERSION}&set=${homework.set}&sheet=${sheet.number}` : "";

  try {
    history.pushState(null, "", page + link);
  } catch {
    // Some frames may not change their address. The page does without.
  }
}
