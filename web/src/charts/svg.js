// The parts that charts share. Colours are attributes, for a download; classes let the page's
// style sheet swap them in dark mode.

/** Okabe and Ito's, which stay apart under the common kinds of colour blindness. */
export const COLOURS = ["#0072b2", "#e69f00", "#009e73"];
export const GRID = { class: "grid", stroke: "#e1e4e8" };
export const MARK = { class: "mark", stroke: "#59636e" };
export const INK = { class: "ink", fill: "#1f2328" };

/** The width of an average letter, for leaving room. */
export const LETTER = 7;

/**
 * @param {string} tag @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...children);
  return made;
}

/** @param {number} x @param {number} y @param {string} text */
export function label(x, y, text, anchor = "start", style = {}) {
  const attributes = { x, y, "text-anchor": anchor, class: "faint", fill: "#59636e", ...style };
  // XML has no way to write control characters.
  return shape("text", attributes, text.replace(/[\p{Cc}\ufffe\uffff]/gu, " "));
}

/** @param {string} text @param {number} width */
export function shortened(text, width) {
  const [letters, most] = [[...text], Math.floor(width / LETTER)];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** Round values that span `low` to `high`. @param {number} low @param {number} high */
export function ticks(low, high, about = 5) {
  const rough = (high - low || 1) / about;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const length = Math.max(2, Math.ceil(high / step - 1e-9) - first + 1);
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(10)));
}

/**
 * Maps the span of `values` onto `from` to `to`.
 * @param {number[]} values @param {number} from @param {number} to
 */
export function scale(values, from, to) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return (/** @type {number} */ value) =>
    Math.round(10 * (from + ((to - from) * (value - low)) / (high - low || 1))) / 10;
}
