// The tabs, and the panels that they show.

import { button, element, freshId, onKeys } from "./dom.js";
import { say } from "../state/setup.js";
import { keepPainted, showTab, state } from "../state/state.js";

/** @param {{ name: string, label: string, content: Node }[]} pages */
export function tabsFor(pages) {
  if (!pages.some(({ name }) => name === state.tab)) state.tab = pages[0].name;

  const tabs = pages.map(({ name, label, content }) => {
    const tab = button(label, () => showTab(name), { id: freshId(), role: "tab" });
    const panel = element("div", { id: freshId(), role: "tabpanel", "data-tab": name }, content);
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("aria-labelledby", tab.id);

    keepPainted(["tab"], () => {
      const isShown = state.tab === name;
      tab.setAttribute("aria-selected", String(isShown));
      tab.tabIndex = isShown ? 0 : -1;
      panel.hidden = !isShown;
    });
    return { tab, panel };
  });

  /** @param {number} index */
  function moveTo(index) {
    const { tab } = tabs[(index + tabs.length) % tabs.length];
    tab.click();
    tab.focus();
  }

  const list = element("div", { role: "tablist", class: "studio-tabs", "aria-label": say("tabs") });
  tabs.forEach(({ tab }, index) => {
    list.append(tab);
    onKeys(tab, {
      ArrowLeft: () => moveTo(index - 1),
      ArrowRight: () => moveTo(index + 1),
      Home: () => moveTo(0),
      End: () => moveTo(-1),
    });
  });

  return { list, panels: tabs.map(({ panel }) => panel) };
}

/**
 * For a control in another panel, which is about to be hidden with the focus in it.
 * @param {string} name
 */
export function openTab(name) {
  showTab(name);

  const tab = document.querySelector(".studio-tabs [aria-selected=true]");
  if (tab instanceof HTMLElement) tab.focus();
}
