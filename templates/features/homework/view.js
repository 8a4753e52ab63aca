// What the page's two views share: the chooser and a sheet.

import { findAll, make } from "../base/dom.js";

/**
 * One pupil's sheet may be in another language than the set's.
 * @param {HomeworkData} homework
 * @param {string} lang
 */
export function useLanguage(homework, lang) {
  const { words, rightToLeft } = homework.languages[lang];
  window.wythoff.words = words;
  document.documentElement.lang = lang;
  document.documentElement.dir = rightToLeft ? "rtl" : "ltr";
}

/**
 * @param {string} title
 * @param {string} label
 * @param {...(Node | string)} nodes What follows the heading.
 */
export function showView(title, label, ...nodes) {
  const [main] = findAll(document, "main");
  const isFirstView = main.querySelector("h1") === null;
  const heading = make("h1", { tabindex: "-1" }, title, label && " ", label && make("span", { class: "sheet-label" }, label));

  document.title = label ? `${title} · ${label}` : title;
  main.replaceChildren(heading, ...nodes);
  if (isFirstView) return;

  // What had the focus has gone, and a screen reader must hear where it now is.
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * A line for something that needs the pupil's attention. It takes no room while it is empty.
 * @param {string} [words]
 */
export function makeNotice(words = "") {
  return make("p", { class: "notice", role: "status" }, words);
}

/**
 * A field for a short answer. It is in no form, since a sandboxed frame may submit none.
 * @param {string} id
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @param {() => void} enter
 */
export function makeField(id, label, attributes, enter) {
  const input = make("input", { id, type: "text", autocomplete: "off", "aria-describedby": `${id}-fault`, ...attributes });
  const fault = make("p", { id: `${id}-fault`, class: "field-fault", role: "alert" });

  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) enter();
  });
  input.addEventListener("input", () => {
    input.removeAttribute("aria-invalid");
    fault.textContent = "";
  });

  return {
    input,
    /** @param {HTMLElement} button */
    beside: (button) => make("div", { class: "field" }, make("label", { for: id }, label), make("div", { class: "actions" }, input, button), fault),
    /** @param {string} words */
    refuse(words) {
      fault.textContent = words;
      input.setAttribute("aria-invalid", "true");
      input.focus();
    },
  };
}
