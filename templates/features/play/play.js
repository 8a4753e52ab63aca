// The play block and the playground.

/** @import { Slide } from "../slides/projector.js" */

import { dataElement, upTo } from "../base/dom.js";
import { keep } from "../base/kept.js";
import { HINT_LEVELS } from "./commentary.js";
import { keptFields, keptGameName, keptMatch, matchToKeep, restoreOnReturn } from "./kept-games.js";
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
  const name = keptGameName("game", games);
  const choice = games.length > 1 ? makeGameChoice(games) : null;

  function recall() {
    const fields = keptFields(name);
    const hints = upTo(HINT_LEVELS + 1).find((count) => count === fields.hints) ?? 0;
    return { match: keptMatch(choice?.choose(fields) ?? games[0], fields), hints };
  }

  function save() {
    choice?.show(table.match.game);
    keep(name, { ...choice?.read(), ...matchToKeep(table.match), hints: table.hints });
  }

  /** @param {ReturnType<typeof recall>} work */
  function restore({ match, hints }) {
    // Merely opening a page stores nothing.
    table.changed = () => {};
    table.open(match, hints);
    table.changed = save;
  }

  const work = recall();
  const table = new Table(work.match, explains);
  restore(work);
  restoreOnReturn(() => restore(recall()));

  if (choice) {
    choice.node.addEventListener("change", () => table.restart({ game: choice.choose(choice.read()) }));
    table.node.prepend(choice.node);
    figure.classList.add("playground");
  }
  source.after(table.node);
  figure.classList.add("live");

  return {
    conceal() {
      if (table.hints > 0 || table.review) table.resume();
    },
    step: (by) => table.review?.step(by) ?? false,
  };
}
