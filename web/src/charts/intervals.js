// Differences of chances, in points: a bar from zero and a whisker for the interval.

import { signed } from "../page/numbers.js";
import { COLOURS, GRID, INK, LETTER, MARK, label, scale, shape, shortened, ticks } from "./svg.js";

const [ROW, VALUE_WIDTH] = [26, 56];

/**
 * @param {[string, Core.Estimate][]} rows @param {string} axis
 * @returns {import("./card.js").Drawing}
 */
export const intervals = (rows, axis) => (width) => {
  const left = 12 + Math.min(width * 0.36, LETTER * Math.max(...rows.map(([name]) => name.length)));
  const right = width - VALUE_WIDTH;
  const ends = rows.flatMap(([, { low, high }]) => [100 * low, 100 * high]);
  const xs = ticks(Math.min(0, ...ends), Math.max(0, ...ends), Math.max(2, (right - left) / 80));
  const [across, bottom] = [scale(xs, left, right), ROW * rows.length + 4];

  const shapes = xs.flatMap((x) => [
    shape("path", { d: `M${across(x)} 0V${bottom}`, ...(x ? GRID : MARK) }),
    label(across(x), bottom + 15, `${x > 0 ? "+" : ""}${x}`.replace("-", "−"), "middle"),
  ]);
  rows.forEach(([name, { value, low, high }], index) => {
    const y = ROW * (index + 0.5) + 2;
    const [from, to] = [across(low * 100), across(high * 100)];
    const bar = { stroke: COLOURS[0], "stroke-width": 14, opacity: 0.6 };
    shapes.push(
      label(left - 10, y + 4, shortened(name, left - 10), "end", INK),
      shape("path", { d: `M${across(0)} ${y}H${across(value * 100)}`, ...bar }),
      shape("path", { d: `M${from} ${y - 5}v10m0 -5H${to}m0 -5v10`, ...MARK, "stroke-width": 1.5 }),
      label(width, y + 4, signed(100 * value, 2), "end", INK),
    );
  });
  shapes.push(label(width < 500 ? width / 2 : (left + right) / 2, bottom + 34, axis, "middle"));
  return { height: bottom + 38, shapes };
};
