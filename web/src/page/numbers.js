// How exact figures are written. Sampled ones come from the core as text, with their intervals.

/** What rounds to nothing has no sign. @param {number} value */
export function signed(value, decimals = 0) {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : (value < 0 ? "−" : "+") + size;
}

/** With enough decimals that a rare thing never reads as impossible. @param {number} chance */
export function percent(chance) {
  const gap = 100 * Math.min(chance, 1 - chance);
  const decimals = gap > 1e-10 && gap < 0.01 ? 1 - Math.floor(Math.log10(gap)) : 2;
  return `${(100 * chance).toFixed(decimals)}%`;
}

/** A figure that the core wrote, with true minus signs and none on 0. @param {string} text */
export const typeset = (text) => text.replace(/^[+-](?=[0.]+( |$))/, "").replaceAll("-", "−");

/** @param {number} number */
export const count = (number) => number.toLocaleString("en-GB");
