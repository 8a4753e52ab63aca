// Turns one of the maker's SVG documents into a PNG.

import { element } from "../page/dom.js";
import { svgFile } from "../page/files.js";

/** About 300 dots to the inch, at the picture's own size. */
const SCALE = 3;

/** Phones refuse a canvas with more pixels than a square of this side. */
const LONGEST_SIDE = 4096;

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function pngFile(svg) {
  const image = element("img", { src: URL.createObjectURL(svgFile(svg)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));

  const scale = Math.min(SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = element("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("there is no canvas");

  // Some programs paste what is transparent as black.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);

  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the canvas gave no PNG"))));
  });
}
