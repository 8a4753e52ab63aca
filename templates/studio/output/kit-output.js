// The kit's pages, made again after every change, and its download.

/** @import { Field } from "../form/field.js" */
/** @import { Side } from "./viewer.js" */

import { box, button, element, fill } from "../page/dom.js";
import { faultLine, faultSlot, isOutage, showFaults, waysOut } from "../page/faults.js";
import { complainAt, onShow } from "../form/field.js";
import { pdfFile, saveFile } from "../page/files.js";
import { reveal } from "../form/form.js";
import { borrowedGame } from "../state/games.js";
import { icon } from "../page/icons.js";
import { TYPING_PAUSE, newestOnly } from "../maker/maker.js";
import { filesNamedIn } from "../state/enclosures.js";
import { say, setup } from "../state/setup.js";
import { state, watch } from "../state/state.js";
import { drawSide, plainViewer, release } from "./viewer.js";

/** @param {Record<string, Field>} fields */
export function kitOutput(fields) {
  const viewer = plainViewer();
  const trouble = faultSlot("studio-error");
  trouble.classList.add("studio-trouble");
  const notes = faultSlot("studio-note");

  const requests = newestOnly("kit");
  /**
   * The kit of the present settings, once it has come.
   * @type {Routes["kit"][1] | null}
   */
  let made = null;
  /** What it takes from the sheet, as text. */
  let borrowed = "";

  /**
   * @param {Side | null} drawn
   * @param {Fault[]} problems
   */
  function finish(drawn, problems) {
    viewer.show(drawn);
    showFaults(notes, made?.notes ?? []);
    viewer.root.setAttribute("aria-busy", "false");

    const unplaced = complainAt(onShow(fields), problems);
    fill(trouble, ...unplaced.map(faultLine), ...(unplaced.some(isOutage) ? waysOut() : []));
  }

  /**
   * Gives the kit, or null if there is none or a newer request has taken its place.
   * @param {number} pause
   */
  async function refresh(pause) {
    made = null;
    borrowed = JSON.stringify(borrowedGame("kit"));
    if (Object.values(onShow(fields)).some((field) => field.check().length > 0)) {
      requests.cancel();
      finish(null, []);
      return null;
    }

    viewer.root.setAttribute("aria-busy", "true");
    const order = { lang: setup.lang, ...state.kit, ...borrowedGame("kit") };
    const reply = await requests.ask({ ...order, files: filesNamedIn(state.kit) }, pause);
    if (reply?.problems) finish(null, reply.problems);
    if (!reply?.value) return null;

    const kit = reply.value;
    made = kit;
    const drawn = await drawSide(kit.pages, kit.pageCount, (values) => say("kit-page", values));
    if (made === kit) finish(drawn, []);
    else release({ drawn });
    return kit;
  }

  async function download() {
    const kit = made ?? (await refresh(0));
    if (kit) return saveFile(kit.saveAs, pdfFile(kit.data));

    const faulty = Object.values(onShow(fields)).find(({ root }) => root.querySelector("[aria-invalid]"));
    if (faulty) reveal(faulty);
  }

  watch(["kit"], () => refresh(TYPING_PAUSE));
  watch(["tab", "sheet"], () => {
    if (state.tab === "kit" && borrowed !== JSON.stringify(borrowedGame("kit"))) refresh(0);
  });
  watch(["retry"], () => {
    if (!made) refresh(0);
  });
  refresh(0);

  const save = button(say("kit-download"), download, { class: "primary" });
  save.prepend(icon("download"));

  const attributes = { class: "studio-output", "aria-label": say("preview") };
  return element("section", attributes, box("studio-actions", save), trouble, notes, viewer.root);
}
