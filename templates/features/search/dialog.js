// The search button and its dialog. Safari 15.0 has no <dialog>, so this one holds the focus itself.

/** @import { OpenIndex, SearchSection } from "./index-files.js" */

import { findAll, make, makeButton, makeIconButton, say, upTo } from "../base/dom.js";
import { followWithinPage } from "./arrival.js";
import { openSearchIndex } from "./index-files.js";
import { termsOf } from "./passages.js";
import { startSearch, withApostrophes } from "./ranking.js";
import { makeResult } from "./results.js";

const RESULTS_AT_ONCE = 20;

/** In a large site, a search may load this share of the texts while it is typed, and again for more results. */
const TEXT_ALLOWANCE = { share: 0.03, least: 4 };

/** In milliseconds. A large site's files are not worth loading for a word that is still being typed. */
const TYPING_PAUSE = 120;

/** In milliseconds. */
const SEARCH_DOUBLE_TAP = 500;

class SearchDialog {
  /** @param {string} prefix */
  constructor(prefix) {
    const label = say("search");
    this.prefix = prefix;
    this.field = make("input", {
      type: "search", "aria-label": label, placeholder: say("search-prompt"),
      autocomplete: "off", autocapitalize: "off", autocorrect: "off", enterkeyhint: "search", maxlength: "1250",
    });
    this.report = make("p", { class: "search-report", role: "status" });
    this.results = make("ol", { class: "search-results" });
    this.more = makeButton("search-more", () => this.showMore(), say("search-more"));
    this.more.hidden = true;
    this.list = make("div", { class: "search-list" }, this.results, this.more);

    const bar = make("div", { class: "search-bar" }, this.field, makeIconButton("close", "quiet", say("close"), () => this.dismiss()));
    const box = make("div", { role: "dialog", "aria-modal": "true", "aria-label": label, tabindex: "-1" }, bar, this.report, this.list);
    this.node = make("div", { class: "search" }, box);

    /** @type {OpenIndex | undefined} */
    this.index = undefined;
    /** @type {Awaited<ReturnType<typeof startSearch>> | undefined} */
    this.search = undefined;
    /** @type {Set<SearchSection>} */
    this.shown = new Set();
    /** @type {Element | null} */
    this.opener = null;
    this.openedAt = 0;
    /** Counts the queries, so that a slow answer never replaces a later one. */
    this.turn = 0;
    /** Settles when the list answers what is in the field. */
    this.answered = Promise.resolve();
    /** The last query, and how many texts were loaded before its first letter was typed. */
    this.typing = { query: "", loadedBefore: 0 };

    this.field.addEventListener("input", () => (this.answered = this.update()));
    this.node.addEventListener("keydown", (event) => this.onKey(event));
    this.node.addEventListener("click", (event) => this.onClick(event));
  }

  /** @param {HTMLElement} button Takes the focus afterwards, unless something else had it. */
  open(button) {
    if (!this.node.isConnected) {
      this.opener = document.activeElement === document.body ? button : document.activeElement;
      this.openedAt = performance.now();
      document.body.append(this.node);
    }
    this.field.focus();
    this.field.select();
    if (!this.search) this.answered = this.update();
  }

  /** The second tap of a double one on the search button lands on the backdrop, or on the button that closes. */
  dismiss() {
    if (performance.now() - this.openedAt < SEARCH_DOUBLE_TAP) this.field.focus();
    else this.close();
  }

  close() {
    this.node.remove();
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
  }

  /**
   * Does some work that a later query outdates, and reports a file that fails to load.
   * @param {(isCurrent: () => boolean) => Promise<void>} work
   */
  async attempt(work) {
    const turn = ++this.turn;
    const isCurrent = () => turn === this.turn;
    this.list.setAttribute("aria-busy", "true");

    try {
      await work(isCurrent);
    } catch {
      if (isCurrent()) this.reset(say("search-failed"));
    }
    if (isCurrent()) this.list.removeAttribute("aria-busy");
  }

  /** @param {string} report */
  reset(report) {
    this.search = undefined;
    this.shown.clear();
    this.results.replaceChildren();
    this.more.hidden = true;
    this.report.textContent = report;
  }

  update(isThorough = false) {
    const query = this.field.value.trim();
    return this.attempt(async (isCurrent) => {
      if (termsOf(query).length === 0) return this.reset(query ? say("search-none", { query }) : say("search-advice"));
      if (!this.search) this.report.textContent = say("search-loading");

      const index = (this.index ??= await openSearchIndex(this.prefix));
      if (!index.isSmall) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
      if (!isCurrent()) return;

      /** @type {(words: string, isLenient: boolean) => ReturnType<typeof startSearch>} */
      const searchFor = async (words, isLenient) => {
        const search = await startSearch(index, words, { isLenient, isThorough });
        if (isCurrent()) await search.advance(RESULTS_AT_ONCE, this.allowance(index, query), isCurrent);
        return search;
      };

      let search = await searchFor(query, false);
      const mended = isCurrent() && !search.hasPhrase() && (await withApostrophes(index, query));
      const other = mended ? await searchFor(mended, false) : null;
      if (other?.hasPhrase()) search = other;
      if (isCurrent() && search.hits().length === 0 && search.isComplete()) search = await searchFor(query, true);

      if (!isCurrent()) return;
      this.reset("");
      this.show(search);
    });
  }

  /**
   * Each letter typed may load half of what is left.
   * @param {OpenIndex} index
   * @param {string} query
   */
  allowance(index, query) {
    const loaded = upTo(index.texts).filter(index.has).length;
    const last = this.typing.query;
    const goesOn = query.length > 1 && last !== "" && (query.startsWith(last) || last.startsWith(query));
    this.typing = { query, loadedBefore: goesOn ? this.typing.loadedBefore : loaded };

    return (wholeAllowance(index) - (loaded - this.typing.loadedBefore)) / 2;
  }

  showMore() {
    const { search, index } = this;
    if (!search || !index || this.list.hasAttribute("aria-busy")) return;

    if (search.lacksWords) {
      this.field.focus();
      this.answered = this.update(true);
      return;
    }

    this.attempt(async (isCurrent) => {
      const count = this.shown.size;
      await search.advance(count + RESULTS_AT_ONCE, wholeAllowance(index), isCurrent);
      if (!isCurrent()) return;

      this.show(search);
      (findAll(this.results, "a")[count] ?? (this.more.hidden ? this.field : this.more)).focus();
    });
  }

  /**
   * Adds the best hits that are not yet listed. Those that are keep their places.
   * @param {NonNullable<SearchDialog["search"]>} search
   */
  show(search) {
    const waiting = search.hits().filter(({ section }) => !this.shown.has(section));
    for (const hit of waiting.slice(0, RESULTS_AT_ONCE)) {
      this.shown.add(hit.section);
      this.results.append(makeResult(hit, search.query));
    }

    const count = this.shown.size;
    const left = Math.max(0, waiting.length - RESULTS_AT_ONCE);
    this.search = search;
    this.more.hidden = left === 0 && search.isComplete();

    if (!search.isComplete()) this.report.textContent = say("search-so-far", { count });
    else if (left > 0) this.report.textContent = say("search-many", { shown: count, count: count + left });
    else this.report.textContent = say(count > 0 ? "search-count" : "search-none", { count, query: search.query });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.isComposing) return;

    const isTab = event.key === "Tab";
    const stops = findAll(this.node, isTab ? "input, a, button" : "input, a, .search-more").filter((stop) => !stop.hidden);
    const at = Math.max(0, stops.findIndex((stop) => stop === document.activeElement));
    const go = (/** @type {number} */ by) => stops[(at + by + stops.length) % stops.length].focus();

    if (isTab) go(event.shiftKey ? -1 : 1);
    else if (event.key === "ArrowDown") go(1);
    else if (event.key === "ArrowUp") go(-1);
    else if (event.key === "Escape") this.close();
    else if (event.key === "Enter" && event.target === this.field) this.answered.then(() => findAll(this.results, "a")[0]?.click());
    else return;
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    if (event.target === this.node) this.dismiss();

    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;

    this.close();
    if (followWithinPage(link)) event.preventDefault();
  }
}

/** @param {OpenIndex} index */
function wholeAllowance({ texts }) {
  return Math.max(TEXT_ALLOWANCE.least, texts * TEXT_ALLOWANCE.share);
}

/** @param {HTMLElement} tools */
export function addSearch(tools) {
  if (!tools.dataset.search) return;

  const dialog = new SearchDialog(tools.dataset.search);
  const button = makeIconButton("search", "quiet search-button", say("search"), () => dialog.open(button));
  button.setAttribute("aria-haspopup", "dialog");
  button.setAttribute("aria-keyshortcuts", "Control+K Meta+K");
  tools.append(button);

  document.addEventListener("keydown", (event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
    if (findAll(document, ".projector").some((projector) => projector.getClientRects().length > 0)) return;

    event.preventDefault();
    dialog.open(button);
  });
}
