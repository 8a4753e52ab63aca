// Talking to a learning platform, by SCORM 1.2.

/** The most characters that `cmi.suspend_data` and `cmi.comments` may hold. */
export const SCORM_ROOM = 4096;

/**
 * The API of a window or of the nearest frame around it.
 * @param {Window | null} start
 */
function apiAround(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (frame.API?.LMSInitialize) return frame.API;
    } catch {
      // A frame of another origin cannot be read, but the one around it may be.
    }
  }
  return null;
}

export function findScormApi() {
  return apiAround(window) ?? apiAround(window.opener) ?? apiAround(window.top?.opener);
}

/**
 * A platform's window may have been closed, and then its functions can throw.
 * @param {() => unknown} call
 */
function answerOf(call) {
  try {
    return String(call() ?? "");
  } catch {
    return "";
  }
}

/** @typedef {NonNullable<ReturnType<typeof openScormSession>>} ScormSession */

/**
 * Null if the platform refuses. Whatever writes returns whether it worked.
 * @param {ScormApi} api
 */
export function openScormSession(api) {
  if (answerOf(() => api.LMSInitialize("")) !== "true") return null;
  let isOpen = true;

  /** @param {() => unknown} call */
  const succeeds = (call) => isOpen && answerOf(call) === "true";

  return {
    /** @param {string} name */
    get: (name) => (isOpen ? answerOf(() => api.LMSGetValue(`cmi.${name}`)) : ""),
    /**
     * @param {string} name
     * @param {string} value
     */
    set: (name, value) => succeeds(() => api.LMSSetValue(`cmi.${name}`, value)),
    commit: () => succeeds(() => api.LMSCommit("")),
    finish() {
      succeeds(() => api.LMSFinish(""));
      isOpen = false;
    },
  };
}
