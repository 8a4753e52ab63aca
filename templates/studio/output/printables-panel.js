// The tab that the kit and the book share: what is printed whole, and is no part of the sheet.

import { bookPanel } from "./book-panel.js";
import { switchField } from "../form/controls.js";
import { box, element } from "../page/dom.js";
import { bind } from "../form/field.js";
import { kitPanel } from "./kit-panel.js";
import { say } from "../state/setup.js";
import { state, tell, watch } from "../state/state.js";

/**
 * Most visits never come here, so it is built when it is first shown.
 * @param {() => boolean} isChosen
 * @param {() => HTMLElement} build
 */
function builtOnDemand(isChosen, build) {
  const root = element("div");

  watch(["tab"], () => {
    root.hidden = !isChosen();
    if (state.tab === "kit" && isChosen() && !root.hasChildNodes()) root.append(build());
  });
  return root;
}

export function printablesPanel() {
  const choice = switchField(say("printable"), bind(() => state, "printable", () => tell("tab")), [
    ["kit", say("printable-kit")],
    ["book", say("printable-book")],
  ]);
  choice.root.classList.add("studio-printable");

  const kit = builtOnDemand(() => state.printable !== "book", kitPanel);
  const book = builtOnDemand(() => state.printable === "book", bookPanel);
  return box("studio-stack", choice.root, kit, book);
}
