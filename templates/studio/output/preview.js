// Asks for the preview again after every change.

/** @import { Verdict } from "../state/state.js" */
/** @import { Sides } from "./viewer.js" */

import { isOutage } from "../page/faults.js";
import { mistypedField } from "../form/form.js";
import { TYPING_PAUSE, newestOnly } from "../maker/maker.js";
import { previewedSheet, setRequest } from "../state/sheets.js";
import { state, tell, watch } from "../state/state.js";
import { drawSides, pageViewer, release } from "./viewer.js";

/** @param {Verdict} verdict */
function report(verdict) {
  state.verdicts.preview = verdict;
  tell("verdicts");
}

/** @param {() => boolean} isShown */
export function preview(isShown) {
  const { root, show } = pageViewer();
  const requests = newestOnly("preview");
  /** The request that is on show or on its way, as text. */
  let wanted = "";

  /**
   * @param {Sides | null} drawn
   * @param {Verdict} verdict
   * @param {string[]} [codes]
   */
  function finish(drawn, verdict, codes = []) {
    show(drawn);
    state.codes = codes;
    tell("codes");
    root.setAttribute("aria-busy", "false");
    report(verdict);
  }

  /** @param {number} pause */
  async function refresh(pause) {
    if (!isShown()) return;

    if (mistypedField()) {
      wanted = "";
      requests.cancel();
      return finish(null, { problems: [], notes: [] });
    }

    const request = { ...setRequest(), number: previewedSheet() };
    const mine = JSON.stringify(request);
    if (mine === wanted) return;

    wanted = mine;
    root.setAttribute("aria-busy", "true");
    // Other faults stay until the reply, so that they do not blink at every keystroke.
    if (state.verdicts.preview.problems.some(isOutage)) report({ problems: [], notes: [] });

    const reply = await requests.ask(request, pause);
    if (!reply) return;

    if (reply.problems) {
      if (reply.problems.some(isOutage)) wanted = "";
      return finish(null, { problems: reply.problems, notes: [] });
    }

    const drawn = await drawSides(reply.value);
    if (mine !== wanted) return release(drawn);

    finish(drawn, { problems: [], notes: reply.value.notes }, reply.value.codes);
  }

  watch(["sheet"], () => refresh(TYPING_PAUSE));
  watch(["tab", "previewed", "retry"], () => refresh(0));
  return root;
}
