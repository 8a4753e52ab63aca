// The play block and the playground.

/** @import { Slide } from "../slides/projector.js" */

import { dataElement, upTo } from "../base/dom.js";
import { watchWork } from "../base/kept.js";
import { HINT_LEVELS } from "./commentary.js";
import { keptGameName, keptMatch, makeGameRecord, matchToKeep } from "./kept-games.js";
import { makeGameChoice } from "./playground.js";
import { Table } from "./table.js";

/**
 * @param {HTMLElement} figure
 * @returns {Slide}
 */
export function startPlay(figure) {
  const source = dataElement(figure);
  if (!source) return {};

  const { games, explains } = /** @type {PlayData} */ (JSON.parse(source.textContent));
  const record = makeGameRecord(keptGameName("game", games));
  const choice = games.length > 1 ? makeGameChoice(games) : null;
  /** @type {"reader" | "nobody" | "class"} Whose game is on the table. On a slide, it is nobody's until the class moves. */
  let owner = "reader";

  function recall() {
    const fields = record.read();
    const hints = upTo(HINT_LEVELS + 1).find((count) => count === fields.hints) ?? 0;
    return { match: keptMatch(choice?.choose(fields) ?? games[0], fields), hints };
  }

  function restore() {
    const { match, hints } = recall();
    table.follow(match, hints);
  }

  /** Takes up a game that has gone on in another tab, and says whether there was one. A class keeps its own. */
  function catchUp() {
    const isBehind = owner === "reader" && record.isOutdated();
    if (isBehind) restore();
    return isBehind;
  }

  function save() {
    choice?.show(table.match.game);
    if (owner === "nobody" && table.match.lastHumanMove >= 0) owner = "class";
    // A tab that was asleep may act before it hears of the newer game.
    if (owner === "nobody" || catchUp()) return;
    record.write({ ...choice?.read(), ...matchToKeep(table.match), hints: table.hints });
  }

  const work = recall();
  const table = new Table(work.match, explains);
  table.open(work.match, work.hints);
  // Only now, so that merely opening a page stores nothing.
  table.changed = save;
  watchWork(catchUp);

  document.addEventListener("slides-closed", () => {
    if (owner === "nobody") restore();
    owner = "reader";
    catchUp();
  });

  if (choice) {
    choice.node.addEventListener("change", () => table.restart({ game: choice.choose(choice.read()) }));
    table.node.prepend(choice.node);
    figure.classList.add("playground");
  }
  source.after(table.node);
  figure.classList.add("live");

  return {
    conceal() {
      if (owner === "reader") {
        // The trail of a teacher's own game would give the winning moves away.
        owner = "nobody";
        table.restart();
      } else if (table.hints > 0 || table.review) {
        table.resume();
      }
    },
    step: (by) => table.review?.step(by) ?? false,
  };
}
