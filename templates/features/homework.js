// The homework page: one file that holds every sheet of a set.

import { findAll, say } from "./base/dom.js";
import { startAlone } from "./homework/alone.js";
import { startOnPlatform } from "./homework/platform.js";
import { findScormApi, openScormSession } from "./homework/scorm.js";
import { useLanguage } from "./homework/view.js";
import { watchWideThings } from "./page/wide.js";

function startHomework() {
  /** @type {HomeworkData} */
  const homework = JSON.parse(findAll(document, "#homework-data")[0].textContent);
  useLanguage(homework, homework.lang);

  const api = homework.platform ? findScormApi() : null;
  const session = api && openScormSession(api);
  if (session) startOnPlatform(homework, session);
  else startAlone(homework, api ? say("homework-platform-refused") : "");

  watchWideThings(findAll(document, "main")[0]);
}

document.addEventListener("DOMContentLoaded", startHomework);
