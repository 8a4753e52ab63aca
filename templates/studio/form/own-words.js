// Fields for a teacher's own words: a text in place of the usual one, an image, and a message file.

/** @import { Choice } from "../state/choices.js" */
/** @import { Binding } from "./field.js" */

import { WORDINGS } from "../state/choices.js";
import { labelled } from "./controls.js";
import { box, button, element, fill } from "../page/dom.js";
import { addImage, addMessages } from "../saving/enclosing.js";
import { firstReason } from "../page/faults.js";
import { makeField } from "./field.js";
import { fileButton, saveFile } from "../page/files.js";
import { ask } from "../maker/maker.js";
import { warn } from "../page/notices.js";
import { languageOfFile } from "../state/enclosures.js";
import { say, setup } from "../state/setup.js";
import { keepPainted, tell } from "../state/state.js";

const OWN = "own";

/**
 * Adds an image at the end of a text.
 * @param {HTMLElement} control
 */
export function imageButton(control) {
  const text = /** @type {HTMLTextAreaElement} */ (control);
  return fileButton(say("add-image"), "image/*", (file) => addImage(file, (markdown) => {
    text.value = `${text.value}\n\n${markdown}`.trim();
    text.dispatchEvent(new Event("input"));
  }));
}

/**
 * Full, short, none, or a text that is typed under the list.
 * @param {string} label
 * @param {Binding} binding
 * @param {{ unset: string, takesImages?: boolean }} options `unset` is what it means to choose nothing.
 */
export function wordingField(label, binding, { unset, takesImages }) {
  /** @type {Choice[]} */
  const choices = [["", unset], ...WORDINGS, [OWN, say("wording-own")]];
  const options = choices.map(([value, text]) => new Option(text, String(value)));
  const select = element("select", { name: binding.key, autocomplete: "off" }, ...options);
  const text = element("textarea", { rows: 2, autocomplete: "off", "aria-label": say("own-text", { label }) });
  const own = box("studio-own-text", text, ...(takesImages ? [imageButton(text)] : []));

  function change() {
    own.hidden = select.value !== OWN;
    binding.set(own.hidden ? select.value || undefined : text.value);
  }
  select.addEventListener("change", change);
  text.addEventListener("input", change);

  function refresh() {
    const value = binding.get();
    const isOwn = value !== undefined && !WORDINGS.some(([word]) => word === value);
    select.value = isOwn ? OWN : String(value ?? "");
    text.value = isOwn ? String(value) : "";
    own.hidden = !isOwn;
  }

  return makeField({ content: [...labelled(label, select), own], controls: [select, text], refresh });
}

/** @param {string} lang */
async function saveMessages(lang) {
  const reply = await ask("messages", { lang });
  if (reply.problems) return warn(firstReason(reply.problems));
  saveFile(`${say("messages-file")}.ftl`, new Blob([reply.value], { type: "application/octet-stream" }));
}

/** @param {() => Pick<Recipe, "messages" | "lang">} settings */
export function messagesField(settings) {
  const start = button(say("messages-save"), () => saveMessages(settings().lang ?? setup.lang));
  const choose = fileButton(say("messages-choose"), "", (file) => addMessages(file, settings()));

  const name = element("span", { role: "status" });
  const remove = button(say("messages-remove"), () => {
    const { messages, lang } = settings();
    const isOffered = setup.languages.some(({ code }) => code === lang);
    if (!isOffered && languageOfFile(messages)) settings().lang = setup.lang;
    delete settings().messages;
    tell("recipe", "class", "sheet", "kit");
    start.focus();
  });

  keepPainted(["recipe"], () => {
    const { messages } = settings();
    fill(name, messages ? say("messages-in-use", { file: messages }) : "");
    remove.hidden = !messages;
  });

  const title = element("p", { class: "studio-label" }, say("messages"));
  const content = [title, box("studio-line", start, choose, name, remove)];
  return makeField({ content, controls: [start], help: say("messages-help") });
}
