// From a key and a heap of receipts to the class's marks.

import { box, button, element, enable, fill, helpText, section } from "../page/dom.js";
import { faultLine, faultSlot, isOutage, waysOut } from "../page/faults.js";
import { complainAt } from "../form/field.js";
import { keyField, receiptsField } from "./fields.js";
import { reveal } from "../form/form.js";
import { finishIntake, markingRequest } from "./intake.js";
import { loadingBar } from "../page/loading.js";
import { newestOnly } from "../maker/maker.js";
import { resultsPane } from "./results.js";
import { say } from "../state/setup.js";
import { state, watch } from "../state/state.js";

export function markingPanel() {
  const fields = { key: keyField(), receipts: receiptsField() };
  const start = button(say("mark"), mark, { class: "primary" });
  const trouble = faultSlot("studio-error");
  trouble.classList.add("studio-trouble");
  const waiting = element("p", { role: "status", class: "studio-help studio-waiting" });
  const results = resultsPane();

  const form = box(
    "studio-stack",
    section(say("tab-mark"), helpText(say("mark-help")), fields.key.root, fields.receipts.root),
    box("studio-line", start),
    waiting,
    trouble,
    helpText(say("mark-private")),
    loadingBar(),
  );

  const requests = newestOnly("mark");
  let isMarking = false;
  let isCutOff = false;
  /** What the results on show, or on their way, were made from. */
  let marked = { ...state.marking };

  /** @param {boolean} isBusy */
  function setMarking(isBusy) {
    isMarking = isBusy;
    enable(start, !isBusy);
    fill(waiting, isBusy ? say("mark-busy") : "");
    form.setAttribute("aria-busy", String(isBusy || state.marking.unread > 0));
  }

  /** @param {Fault[]} problems */
  function complain(problems) {
    const unplaced = complainAt(fields, [...state.marking.faults, ...problems]);
    isCutOff = unplaced.some(isOutage);
    fill(trouble, ...unplaced.map(faultLine), ...(isCutOff ? waysOut() : []));
  }

  /** @param {Fault[]} problems */
  function refuse(problems) {
    complain(problems);

    const blamed = Object.entries(fields).find(([key]) => problems.some(({ field }) => field === key));
    if (blamed && state.tab === "mark") reveal(blamed[1]);
  }

  async function mark() {
    // Files that are still being read were added before the press, and belong to it.
    await finishIntake();

    marked = { ...state.marking };
    results.clear();
    complain([]);

    const request = markingRequest();
    if (request.problems) return refuse(request.problems);

    setMarking(true);
    const reply = await requests.ask(request.value, 0);
    if (!reply) return;

    setMarking(false);
    if (reply.problems) refuse(reply.problems);
    else results.show(reply.value);
  }

  watch(["marking"], () => {
    const { key, files, pasted } = state.marking;
    const hasChanged = key !== marked.key || files !== marked.files || pasted !== marked.pasted;
    if (hasChanged) {
      requests.cancel();
      results.withdraw();
    }

    setMarking(isMarking && !hasChanged);
    complain([]);
  });

  watch(["retry"], () => {
    if (isCutOff) mark();
  });

  // Receipts are never stored, and may have taken a while to gather.
  addEventListener("beforeunload", (event) => {
    if (state.marking.files.length > 0 || state.marking.pasted.trim()) event.preventDefault();
  });

  setMarking(false);
  return box("studio-halves studio-marking", form, results.root);
}
