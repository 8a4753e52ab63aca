// The two things that marking needs: the key, and the receipts.

import { PRIVATE, group, labelled } from "../form/controls.js";
import { box, button, element, fill, helpText } from "../page/dom.js";
import { makeField } from "../form/field.js";
import { fileButton, filesButton } from "../page/files.js";
import { iconButton } from "../page/icons.js";
import { addForMarking, chooseKey, editMarking } from "./intake.js";
import { notify } from "../page/notices.js";
import { say } from "../state/setup.js";
import { keepPainted, state } from "../state/state.js";

/**
 * @param {string} file
 * @param {() => void} remove
 * @param {HTMLElement} home Takes the focus from the button that goes away.
 */
function fileItem(file, remove, home) {
  const control = iconButton("close", say("mark-remove", { file }), () => {
    remove();
    home.focus({ preventScroll: true });
  });
  return element("li", {}, file, control);
}

export function keyField() {
  const choose = fileButton(say("mark-key-choose"), ".pdf", chooseKey);
  const chooser = /** @type {HTMLElement} */ (choose.firstElementChild);
  const offer = button("", () => {
    editMarking({ key: state.marking.downloadedKey });
    chooser.focus();
  });
  const chosen = element("ul", { class: "studio-files studio-added", "aria-live": "polite" });

  keepPainted(["marking"], () => {
    const { key, downloadedKey } = state.marking;
    if (key) fill(chosen, fileItem(key.name, () => editMarking({ key: null }), chooser));
    else fill(chosen);

    offer.hidden = !downloadedKey || downloadedKey.data === key?.data;
    fill(offer, say("mark-key-downloaded", { file: downloadedKey?.name ?? "" }));
  });

  const content = group(say("mark-key"), element("div", {}, chosen, box("studio-line", offer, choose)));
  return makeField({ content: [content], controls: [chooser], help: say("mark-key-help") });
}

function removeAllFiles() {
  const earlier = state.marking.files;
  editMarking({ files: [] });

  notify(say("receipts-removed"), () => {
    const since = state.marking.files.filter(({ name }) => !earlier.some((file) => file.name === name));
    editMarking({ files: [...earlier, ...since] });
  });
}

/** @param {HTMLElement} home Takes the focus from a button that goes away. */
function addedFiles(home) {
  const count = element("p", { role: "status", class: "studio-count" });
  const removeAll = button(say("receipts-remove-all"), () => {
    removeAllFiles();
    home.focus();
  });
  const list = element("ul", { class: "studio-files studio-added" });

  /** @param {string} name */
  function remove(name) {
    editMarking({ files: state.marking.files.filter((file) => file.name !== name) });
  }

  keepPainted(["marking"], () => {
    const { files, unread } = state.marking;
    fill(list, ...files.map(({ name }) => fileItem(name, () => remove(name), home)));
    removeAll.hidden = files.length < 2;

    if (unread > 0) fill(count, say("receipts-reading"));
    else if (files.length > 0) fill(count, say("receipts-added", { count: files.length }));
    else fill(count);
  });
  return [box("studio-line", count, removeAll), list];
}

export function receiptsField() {
  const input = element("textarea", { name: "receipts", rows: 5, ...PRIVATE });
  input.addEventListener("input", () => editMarking({ pasted: input.value }));

  const choose = filesButton(say("receipts-choose"), addForMarking);
  const chooser = /** @type {HTMLElement} */ (choose.firstElementChild);
  const line = box("studio-line", choose, helpText(say("receipts-drop")));

  const content = [...labelled(say("receipts"), input), line, ...addedFiles(chooser)];
  return makeField({ content, controls: [input] });
}
