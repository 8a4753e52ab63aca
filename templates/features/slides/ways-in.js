// The ways into the slides: a button under the title, one on each block, a clicker's F5, and a reload.

/** @import { Slide } from "./projector.js" */

import { findAll, makeButton, makeIcon, makeIconButton, say } from "../base/dom.js";
import { cutIntoPieces } from "./deck.js";
import { Projector, setFullScreen } from "./projector.js";

/** Lists of pages or of sheets have nothing to show a class, and a page that is one large tool has its own button. */
function isLesson() {
  const isCatalogue = findAll(document, "main > .handouts").length > 2 && !document.querySelector("main > .exercise");
  const isTool = document.querySelector("#_studio, .opening + :is(.playground, .explorer, .practice)");
  return document.body.matches(".inner") && !isCatalogue && !isTool && !document.querySelector("main > .pages");
}

/**
 * @param {HTMLElement} main
 * @param {Map<HTMLElement, Slide>} blocks
 */
export function addProjector(main, blocks) {
  const pieces = cutIntoPieces(main, (node) => blocks.has(node));
  const hasButton = isLesson() && pieces.length > 2;
  if (!hasButton && blocks.size === 0) return;
  const projector = new Projector(pieces, blocks);

  if (hasButton) {
    const button = makeButton("open-slides", () => projector.open(pieces[0], button), makeIcon("projector"), say("slides-open"));
    main.querySelector(".opening")?.append(button);
  }

  for (const piece of pieces.filter(({ node }) => blocks.has(node))) {
    const button = makeIconButton("projector", "project", say("projector"), () => projector.open(piece, button));
    piece.node.prepend(button);
  }

  // A clicker has one button that sends F5 and Escape by turns. Until slides have been shown, F5 reloads as usual.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "F5" || event.ctrlKey || event.metaKey || projector.slides.length === 0) return;
    event.preventDefault();
    projector.open(projector.ownPiece(), null);
    setFullScreen(true);
  });

  const noted = history.state?.slides;
  const piece = noted?.v === 1 && Number.isInteger(noted.piece) ? pieces[noted.piece] : undefined;
  if (piece) document.fonts.ready.then(() => projector.open(piece, null));
}
