// Puts the page together.

import { followAddress, openAddress } from "./saving/address.js";
import { classPanel } from "./class/class-panel.js";
import { box } from "./page/dom.js";
import { ignoreDoubleClicks } from "./page/double-clicks.js";
import { drawPanel } from "./drawing/draw-panel.js";
import { acceptDrops, acceptPastes } from "./saving/drops.js";
import { keepFaultsPlaced } from "./form/form.js";
import { homeworkPanel } from "./sheet/homework-panel.js";
import { keyPanel } from "./drawing/key-panel.js";
import { layoutPanel } from "./sheet/layout-panel.js";
import { markingPanel } from "./marking/marking-panel.js";
import { keepNamesChecked } from "./class/names.js";
import { noticeBoard, warn } from "./page/notices.js";
import { ownGamePanel } from "./own-game/own-game-panel.js";
import { outputPane } from "./output/output.js";
import { printablesPanel } from "./output/printables-panel.js";
import { puzzlesPanel } from "./sheet/puzzles-panel.js";
import { savePanel } from "./saving/save-panel.js";
import { say } from "./state/setup.js";
import { state, tell } from "./state/state.js";
import { keepRememberedNames, keepWork, restoreWork } from "./state/storage.js";
import { tabsFor } from "./page/tabs.js";

const hasWork = restoreWork();

// First, so that a panel which hears of a verdict finds its faults in place.
keepFaultsPlaced();

const sheetPages = [
  { name: "puzzles", label: say("puzzles"), content: puzzlesPanel() },
  { name: "class", label: say("tab-class"), content: classPanel() },
  { name: "layout", label: say("tab-layout"), content: layoutPanel() },
  { name: "homework", label: say("tab-homework"), content: homeworkPanel() },
  { name: "save", label: say("tab-save"), content: savePanel() },
];
const otherPages = [
  { name: "mark", label: say("tab-mark"), content: markingPanel() },
  { name: "game", label: say("own-game"), content: ownGamePanel() },
  { name: "draw", label: say("tab-editor"), content: drawPanel() },
  { name: "key", label: say("tab-code"), content: keyPanel() },
  { name: "kit", label: say("tab-kit"), content: printablesPanel() },
];

const tabs = tabsFor([...sheetPages, ...otherPages]);
const output = outputPane(() => sheetPages.some(({ name }) => name === state.tab));
const desk = box("studio-desk", ...tabs.panels, output);
document.querySelector(".studio-fallback")?.replaceWith(tabs.list, desk, noticeBoard);

keepNamesChecked();
keepWork();
keepRememberedNames(() => warn(say("kept-elsewhere")));
ignoreDoubleClicks();
acceptDrops(desk);
acceptPastes();
openAddress(hasWork);

// A panel asks the maker for nothing until it is shown.
tell("tab");
followAddress();
