// A puzzle or its answer as a picture, to copy or save for a teacher's own documents.

import { checkField, switchField } from "../form/controls.js";
import { box, button, element, enable, fill, fold } from "../page/dom.js";
import { faultLine, faultSlot, isOutage, waysOut } from "../page/faults.js";
import { bind } from "../form/field.js";
import { pdfFile, saveFile, svgFile } from "../page/files.js";
import { icon } from "../page/icons.js";
import { newestOnly } from "../maker/maker.js";
import { pngFile } from "./png.js";
import { filesNamedIn } from "../state/enclosures.js";
import { say } from "../state/setup.js";
import { state, watch } from "../state/state.js";

/** @typedef {Pick<Routes["picture"][0], "code" | "notation">} Subject */
/** @typedef {Routes["picture"][1]} Picture */

/** @param {Picture} picture */
async function copy({ svg }) {
  try {
    // Safari only takes what is offered during the click, so it is offered a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": pngFile(svg) })]);
    return say("picture-copied");
  } catch {
    // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
    return say("picture-not-copied");
  }
}

/**
 * @param {Picture} picture
 * @param {"svg" | "png" | "pdf"} format
 */
async function save({ svg, pdf, saveAs }, format) {
  const makers = { svg: () => svgFile(svg), png: () => pngFile(svg), pdf: () => pdfFile(pdf) };
  const file = saveAs.replace(/svg$/, format);

  try {
    saveFile(file, await makers[format]());
    return say("picture-saved", { file });
  } catch {
    return say("picture-not-saved");
  }
}

/** @param {() => Picture | null} current */
function pictureActions(current) {
  const outcome = element("p", { role: "status", class: "studio-help" });

  /**
   * @param {string} label
   * @param {(picture: Picture) => Promise<string>} act Says how it went.
   */
  function action(label, act) {
    return button(label, async () => {
      const picture = current();
      if (picture) outcome.textContent = await act(picture);
    });
  }

  const formats = /** @type {const} */ (["png", "svg", "pdf"]);
  const savers = formats.map((format) => {
    const label = say("picture-save", { format: format.toUpperCase() });
    return action(label, (picture) => save(picture, format));
  });
  const copier = action(say("picture-copy"), copy);
  copier.prepend(icon("copy"));

  function refresh() {
    outcome.textContent = "";
    for (const control of [copier, ...savers]) enable(control, current() !== null);
  }

  return { root: element("div", {}, box("studio-line", copier, ...savers), outcome), refresh };
}

/**
 * The maker is asked for nothing until the fold is opened.
 * @param {Node[]} choosers Controls to go first in it.
 */
export function pictureFold(...choosers) {
  const view = { answer: false, bare: false };
  const requests = newestOnly("picture");
  /** @type {Subject | null} */
  let subject = null;
  /** @type {Picture | null} */
  let picture = null;
  /** The request that is on show or on its way, as text. */
  let wanted = "";

  const side = switchField(say("picture-of"), bind(() => view, "answer", refresh), [
    [false, say("picture-puzzle")],
    [true, say("picture-answer")],
  ]);
  const bare = checkField(say("picture-bare"), bind(() => view, "bare", refresh));
  const actions = pictureActions(() => picture);
  const trouble = faultSlot("studio-error");
  const image = element("img", { class: "studio-picture", hidden: "" });

  const choices = box("studio-pairs", ...choosers, side.root);
  const root = fold(say("picture"), choices, bare.root, actions.root, trouble, image);
  root.hidden = true;

  /** @param {Reply<Picture>} reply */
  function paint({ value, problems = [] }) {
    const isOut = problems.some(isOutage);
    if (isOut) wanted = "";
    fill(trouble, ...problems.map(faultLine), ...(isOut ? waysOut() : []));

    picture = value ?? null;
    actions.refresh();
    image.hidden = !value;
    if (!value) return;

    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(svgFile(value.svg));
    image.alt = view.answer ? say("picture-answer") : say("picture-puzzle");
  }

  async function refresh() {
    if (!subject || !root.open) return;

    const { lang, greyscale, messages } = state.recipe;
    const request = { lang, greyscale, messages, ...subject, ...view };
    if (JSON.stringify(request) === wanted) return;

    // Until the reply comes, what is on show is not what was asked for.
    wanted = JSON.stringify(request);
    picture = null;
    actions.refresh();
    root.setAttribute("aria-busy", "true");

    const reply = await requests.ask({ ...request, files: filesNamedIn(request) }, 0);
    if (!reply) return;

    root.setAttribute("aria-busy", "false");
    paint(reply);
  }

  /** @param {Subject | null} chosen */
  function show(chosen) {
    subject = chosen;
    root.hidden = !chosen;
    refresh();
  }

  actions.refresh();
  root.addEventListener("toggle", refresh);
  watch(["retry"], refresh);
  return { root, show };
}
