// Chances against a whole number, one line a series.

import { COLOURS, GRID, INK, LETTER, MARK, label, scale, shape, shortened, ticks } from "./svg.js";

/** @typedef {{name: string, points: number[][], colour?: string, dashes?: string}} Series */

const [LEFT, RIGHT, BOTTOM] = [42, 10, 38];

/** @param {Series} series @param {number} index */
function pen({ colour, dashes = "none" }, index) {
  const line = { fill: "none", "stroke-width": 2.5, "stroke-linejoin": "round" };
  return { ...line, stroke: colour ?? COLOURS[index], "stroke-dasharray": dashes };
}

/** @param {Series[]} series @param {number} width */
function legend(series, width) {
  let [x, y] = [0, 12];
  const shapes = series.flatMap((one, index) => {
    const name = shortened(one.name, width - 30);
    const room = 40 + LETTER * name.length;
    if (x && x + room > width) [x, y] = [0, y + 18];
    const start = (x += room) - room;
    const sample = shape("path", { d: `M${start} ${y - 4}h20`, ...pen(one, index) });
    return [sample, label(start + 25, y, name, "start", INK)];
  });
  return { shapes, bottom: y };
}

/**
 * @param {Series[]} series @param {string} axis @param {number} [marked] An x to point out.
 * @returns {import("./card.js").Drawing}
 */
export const lines = (series, axis, marked) => (width) => {
  const { shapes, bottom } = legend(series, width);
  const height = bottom + (width < 500 ? 220 : 260);
  const points = series.flatMap((one) => one.points);
  const xs = points.map(([x]) => x);
  const ys = ticks(0, 100 * Math.max(...points.map(([, y]) => y)));
  const [across, up] = [scale(xs, LEFT, width - RIGHT), scale(ys, height - BOTTOM, bottom + 18)];

  for (const y of ys) {
    shapes.push(shape("path", { d: `M${LEFT} ${up(y)}H${width - RIGHT}`, ...GRID }));
    shapes.push(label(LEFT - 6, up(y) + 4, `${y}%`, "end"));
  }
  for (const x of ticks(Math.min(...xs), Math.max(...xs), width / 50)) {
    if (xs.includes(x)) shapes.push(label(across(x), height - BOTTOM + 16, String(x), "middle"));
  }
  shapes.push(label((LEFT + width) / 2, height - 4, axis, "middle"));
  if (marked !== undefined) {
    const d = `M${across(marked)} ${bottom + 18}V${height - BOTTOM}`;
    shapes.push(shape("path", { d, ...MARK, "stroke-dasharray": "2 3" }));
  }
  // The first series is the user's own, so it goes on top.
  for (const [index, one] of [...series.entries()].reverse()) {
    const style = pen(one, index);
    const path = one.points.map(([x, y]) => `${across(x)},${up(100 * y)}`).join(" ");
    shapes.push(shape("polyline", { points: path, ...style }));
    for (const [x, y] of one.points.filter(([x]) => x === marked || one.points.length === 1)) {
      shapes.push(shape("circle", { cx: across(x), cy: up(100 * y), r: 4.5, fill: style.stroke }));
    }
  }
  return { height, shapes };
};
