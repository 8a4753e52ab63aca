// Puts the page together.

import { followAddress, openAddress } from "./address.js";
import { classPanel } from "./class-panel.js";
import { box } from "./dom.js";
import { ignoreDoubleClicks } from "./double-clicks.js";
import { drawPanel } from "./draw-panel.js";
import { acceptDrops, acceptPastes } from "./drops.js";
import { keepFaultsPlaced } from "./form.js";
import { keyPanel } from "./key-panel.js";
import { kitPanel } from "./kit-panel.js";
import { layoutPanel } from "./layout-panel.js";
import { keepNamesChecked } from "./names.js";
import { noticeBoard } from "./notices.js";
import { outputPane } from "./output.js";
import { puzzlesPanel } from "./puzzles-panel.js";
import { savePanel } from "./save-panel.js";
import { say } from "./setup.js";
import { state, tell } from "./state.js";
import { keepRememberedNames, keepWork, restoreWork } from "./storage.js";
import { tabsFor } from "./tabs.js";

const hasWork = restoreWork();

const sheetPages = [
  { name: "puzzles", label: say("puzzles"), content: puzzlesPanel() },
  { name: "class", label: say("tab-class"), content: classPanel() },
  { name: "layout", label: say("tab-layout"), content: layoutPanel() },
  { name: "save", label: say("tab-save"), content: savePanel() },
];
const otherPages = [
  { name: "draw", label: say("tab-editor"), content: drawPanel() },
  { name: "key", label: say("tab-code"), content: keyPanel() },
  { name: "kit", label: say("tab-kit"), content: kitPanel() },
];

const tabs = tabsFor([...sheetPages, ...otherPages]);
const output = outputPane(() => sheetPages.some(({ name }) => name === state.tab));
const desk = box("studio-desk", ...tabs.panels, output);
document.querySelector(".studio-fallback")?.replaceWith(tabs.list, desk, noticeBoard);

keepFaultsPlaced();
keepNamesChecked();
keepWork();
keepRememberedNames();
ignoreDoubleClicks();
acceptDrops(desk);
acceptPastes();
openAddress(hasWork);

// A panel asks the maker for nothing until it is shown.
tell("tab");

// Last, so that a first visit keeps its plain address until something is changed.
followAddress();
