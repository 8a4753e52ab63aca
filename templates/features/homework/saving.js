// Sends a learner's work to the platform as they go, and says how that stands.

/** @import { ScormSession } from "./scorm.js" */
/** @import { SheetWork } from "./sheet-work.js" */

import { announce, make, say } from "../base/dom.js";
import { hasUnsavedWork } from "../base/kept.js";
import { packWork } from "./suspend-data.js";

/** In milliseconds. A commit can hold up the page until the server answers, so one covers several changes. */
const COMMIT_DELAY = 3000;
const RETRY_DELAY = 20_000;

/**
 * Whether the platform opened the page only to be looked at. It may then drop what it is given, without a word.
 * @param {ScormSession} session
 */
export function isOnlyShown(session) {
  return ["browse", "review"].includes(session.get("core.lesson_mode"));
}

/**
 * @param {ScormSession} session
 * @param {SheetWork} work
 */
export function startSaving(session, work) {
  const node = make("p", { role: "status" });
  const isShown = isOnlyShown(session);
  let isWhole = true;
  let hasFailed = false;
  let timer = 0;

  function warning() {
    if (hasFailed) return say(hasUnsavedWork() ? "homework-save-failed-not-kept" : "homework-save-failed");
    if (!isWhole) return say(hasUnsavedWork() ? "homework-too-long-not-kept" : "homework-too-long");
    return "";
  }

  function show() {
    node.className = warning() ? "notice urgent" : "aside keeping";
    announce(node, warning() || say(isShown ? "homework-only-shown" : "homework-kept-by-platform"));
  }

  function write() {
    const packed = packWork(work);
    isWhole = packed.isWhole;
    return session.set("suspend_data", packed.data);
  }

  /** Returns whether the platform has the work. */
  function commit() {
    hasFailed = [write(), session.commit()].includes(false);
    clearTimeout(timer);
    timer = hasFailed ? setTimeout(commit, RETRY_DELAY) : 0;

    show();
    return !hasFailed;
  }

  document.addEventListener("work-kept", () => {
    // Another device's clock may be ahead of this one's.
    work.keepCover({ changed: Math.max(Date.now(), work.cover().changed + 1) });

    // At once, since a platform that is being closed may commit before this page hears of it.
    write();
    timer ||= setTimeout(commit, COMMIT_DELAY);
    show();
  });

  // A phone may close a page that is out of sight, with no further event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && timer) commit();
  });
  addEventListener("pagehide", () => {
    if (timer) commit();
    session.finish();
  });
  // A session that has been finished cannot go on.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) location.reload();
  });

  commit();
  return { node, commit };
}
