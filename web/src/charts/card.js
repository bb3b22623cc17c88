// A chart in a card: drawn to fit, and downloadable as an SVG file with its title.

import { button, element, hint } from "../page/dom.js";
import { download } from "../page/files.js";
import { INK, label, shape, shortened } from "./svg.js";

/** @typedef {(width: number) => {height: number, shapes: Element[]}} Drawing */

const FILE_WIDTH = 760;

/** @param {number} width @param {number} height @param {string} title @param {Element[]} shapes */
function picture(width, height, title, shapes) {
  const font = { "font-family": "system-ui, sans-serif", "font-size": 12 };
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const paper = shape("rect", { class: "paper", width, height, fill: "#fff" });
  return shape("svg", { ...size, ...font, role: "img", "aria-label": title }, paper, ...shapes);
}

/** @param {string} title @param {string[]} notes @param {Drawing} drawing */
function file(title, notes, drawing) {
  const { height, shapes } = drawing(FILE_WIDTH - 32);
  const lines = notes.flatMap((note) => note.match(/\S.{0,104}(?=\s|$)|\S{105}/g) ?? []);
  const top = 40 + 16 * lines.length;
  const svg = picture(FILE_WIDTH, top + height + 12, title, [
    label(16, 26, title, "start", { ...INK, "font-size": 16, "font-weight": 600 }),
    ...lines.map((line, index) => label(16, 44 + 16 * index, shortened(line, FILE_WIDTH))),
    shape("g", { transform: `translate(16 ${top})` }, ...shapes),
  ]);
  return new XMLSerializer().serializeToString(svg);
}

/**
 * Returns the function that fills the card.
 * @param {HTMLElement} card @param {string} title
 */
export function chartCard(card, title) {
  /** @type {Drawing} */
  let drawing;
  /** @type {string[]} */
  let notes = [];
  let width = 0;
  const [holder, note] = [element("div", { className: "chart" }), hint("")];
  const name = `${title.toLowerCase().replace(/\W+/g, "-")}.svg`;
  const save = button("Download SVG", () => download(name, file(title, notes, drawing)));

  function draw() {
    width = holder.clientWidth;
    if (!width) return;
    const { height, shapes } = drawing(width);
    holder.replaceChildren(picture(width, height, title, shapes));
  }
  new ResizeObserver(() => holder.clientWidth !== width && requestAnimationFrame(draw)).observe(
    holder,
  );

  /**
   * The page shows `caveats` once, by the headline. A file stands alone, so it carries them.
   * @param {Drawing} latest @param {string} caption @param {string[]} caveats
   */
  return (latest, caption, caveats = []) => {
    if (!card.firstChild) {
      card.append(
        element("div", { className: "heading" }, element("h2", {}, title), save),
        holder,
        note,
      );
    }
    [drawing, note.textContent, notes] = [latest, caption, [caption, ...caveats]];
    draw();
  };
}
