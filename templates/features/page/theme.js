// Light and dark. Until the reader chooses, the style sheet follows the system.

import { makeIconButton, say } from "../base/dom.js";

const THEME_KEY = "wythoff-theme";

/** Runs before the first paint, so that the other theme never flashes. */
export function restoreTheme() {
  try {
    const theme = localStorage.getItem(THEME_KEY);
    if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  } catch {
    // Storage can be refused, in private windows and on file://. The system's theme will do.
  }
}

/** @param {HTMLElement} tools */
export function addThemeToggle(tools) {
  const page = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.dataset.theme ? page.dataset.theme === "dark" : system.matches);
  const button = makeIconButton("moon", "quiet theme-toggle", say("theme-dark"), () => {
    const theme = isDark() ? "light" : "dark";
    page.dataset.theme = theme;
    show();
    try {
      localStorage.setItem(THEME_KEY, theme);
    } catch {
      // The choice still holds for this page.
    }
  });

  function show() {
    button.setAttribute("aria-pressed", String(isDark()));
  }

  system.addEventListener("change", show);
  // The Back button can bring back a page as it was before the theme changed on another.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    restoreTheme();
    show();
  });
  show();
  tools.append(button);
}
