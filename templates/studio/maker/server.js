// The maker on the page's own server. Everything travels in the body of a POST, so no name reaches
// an address or a log.

import { outage } from "../page/faults.js";
import { say } from "../state/setup.js";

/**
 * @param {Setup} setup
 * @returns {Maker}
 */
export function serverMaker({ root, lang }) {
  return {
    async ask(route, body, { signal } = {}) {
      const response = await fetch(`${root}api/${route}?${new URLSearchParams({ lang })}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
        signal,
      }).catch(() => null);
      if (!response) return { problems: [outage(say("unreachable"), say("unreachable-help"))] };

      const value = await response.json().catch(() => null);
      if (response.ok && value) return { value };
      if (value?.problems?.length) return { problems: value.problems };
      return { problems: [outage(say("failed", { status: response.status }), say("work-safe"))] };
    },
  };
}
