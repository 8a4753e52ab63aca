// A drawing shrinks to fit a phone, but the numbers along its axes must not shrink with it.

/** In pixels. */
const LEGIBLE_LABEL = 12;

/** The room that a label needs, in ems: along a line for each character and for the gap after it, and down a column. */
const LABEL_ROOM = { character: 0.47, gap: 0.25, line: 1 };

/**
 * How far a label's baseline drops as it grows, in ems. One beside a row keeps its middle where it was. One under a
 * column keeps its top, or it would run into the board.
 */
const LABEL_DROP = { beside: 0.31, under: 0.72 };

/**
 * @param {Element} label
 * @param {string} name
 */
function numberIn(label, name) {
  return Number(label.getAttribute(name));
}

/** @param {Element} label */
function isBesideRow(label) {
  return label.getAttribute("text-anchor") === "end";
}

/**
 * The labels of one group of a drawing, by the line or column that they stand in.
 * @param {Element} group
 */
function axesOf(group) {
  /** @type {Map<string, SVGTextElement[]>} */
  const axes = new Map();
  for (const label of group.querySelectorAll(":scope > text.faint")) {
    const key = isBesideRow(label) ? `x${numberIn(label, "x")}` : `y${numberIn(label, "y")}`;
    axes.set(key, [...(axes.get(key) ?? []), /** @type {SVGTextElement} */ (label)]);
  }
  return [...axes.values()];
}

/**
 * Where there is no longer room for every label, one in two stays, or one in three.
 * @param {SVGTextElement[]} labels
 * @param {number} size The least that is legible, in the drawing's units.
 */
function enlargeAxis(labels, size) {
  const growth = size - numberIn(labels[0], "font-size");
  const isUpright = isBesideRow(labels[0]);
  const places = labels.map((label) => numberIn(label, isUpright ? "y" : "x"));
  const pitch = Math.min(...places.slice(1).map((place, n) => Math.abs(place - places[n])));
  const longest = Math.max(...labels.map((label) => label.textContent.length));
  const room = size * (isUpright ? LABEL_ROOM.line : longest * LABEL_ROOM.character + LABEL_ROOM.gap);
  const stride = Math.max(1, Math.ceil(room / pitch));

  labels.forEach((label, n) => {
    label.classList.toggle("enlarged", growth > 0);
    label.classList.toggle("crowded-out", growth > 0 && n % stride !== 0);
    if (growth <= 0) return;
    label.style.setProperty("--size", `${size}px`);
    label.style.setProperty("--drop", `${growth * (isUpright ? LABEL_DROP.beside : LABEL_DROP.under)}px`);
  });
}

/** @param {Element} drawing */
function enlargeLabels(drawing) {
  for (const group of drawing.querySelectorAll("g")) {
    const scale = group.getScreenCTM()?.a;
    if (scale) for (const labels of axesOf(group)) enlargeAxis(labels, LEGIBLE_LABEL / scale);
  }
  drawing.classList.toggle("overhanging", drawing.querySelector(".enlarged") !== null);
}

const drawingSizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) if (contentRect.width > 0) enlargeLabels(target);
});

/**
 * Keeps a drawing's axes legible at every size that it takes from now on, in the page or on a slide.
 * @param {Element} drawing
 */
export function watchLabels(drawing) {
  drawingSizes.observe(drawing);
}
