// Finds the names that the fonts cannot print, as soon as they are in the class.

import { TYPING_PAUSE, newestOnly } from "../maker/maker.js";
import { state, tell, watch } from "../state/state.js";

export function keepNamesChecked() {
  const requests = newestOnly("names");
  /** The names that were checked last, or are being checked, as text. */
  let checked = "[]";

  watch(["sheet", "tab", "retry"], async () => {
    const names = state.pupils.map(({ name }) => name);
    if (JSON.stringify(names) === checked) return;

    checked = JSON.stringify(names);
    const reply = await requests.ask({ names }, TYPING_PAUSE);
    if (!reply) return;

    // The preview says what has gone wrong, and the names are checked again at the next chance.
    if (reply.problems) {
      checked = "";
      return;
    }

    state.unprintable = new Map(reply.value.unprintable.map((one) => [names[one.pupil], one]));
    tell("unprintable");
  });
}
