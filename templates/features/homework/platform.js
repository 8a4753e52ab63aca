// The page inside a learning platform, which says who the learner is and keeps their work.

/** @import { ScormSession } from "./scorm.js" */

import { say } from "../base/dom.js";
import { sealDigest } from "../exercises/seals.js";
import { sheetForLearner } from "./dealing.js";
import { makePlatformHandIn } from "./platform-hand-in.js";
import { makeInstructions, startQuestions, unpackSheet } from "./questions.js";
import { hasEnded } from "./report.js";
import { startSaving } from "./saving.js";
import { readSuspended, resumeWork } from "./suspend-data.js";
import { makeNotice, showView, useLanguage } from "./view.js";

/**
 * @param {HomeworkData} homework
 * @param {ScormSession} session
 */
export function startOnPlatform(homework, session) {
  // A learner with no id could be anybody, and must not be shown the last such learner's work.
  const learner = session.get("core.student_id") || crypto.getRandomValues(new Uint32Array(2)).join();
  const pupil = session.get("core.student_name").trim() || session.get("core.student_id");

  // The package may have been replaced since, by one with other questions.
  const suspended = readSuspended(session.get("suspend_data"));
  const sheet = homework.sheets.find(({ number }) => number === suspended?.number) ?? sheetForLearner(homework, learner);
  const earlier = suspended?.print === sheet.print ? suspended : null;
  useLanguage(homework, sheet.lang);

  const { questions, work } = unpackSheet(homework, sheet, `learner-${sealDigest(`${learner}:${pupil}`)}`);
  const isAnyElsewhere = earlier !== null && resumeWork(work, earlier);
  // Only the platform knows whether it has been handed in, since a teacher may have allowed a new attempt.
  work.keepCover({ pupil, handedIn: earlier?.handedIn ?? null });

  if (!hasEnded(session)) session.set("core.lesson_status", "incomplete");
  session.set("core.exit", "suspend");

  const saving = startSaving(session, work);
  const notice = makeNotice(isAnyElsewhere ? say("homework-elsewhere") : "");
  startQuestions(questions, work, homework.checks);

  const handIn = makePlatformHandIn(homework, work, questions, session, saving.commit);
  showView(sheet.title, sheet.label, notice, makeInstructions(sheet), saving.node, questions, handIn);
}
