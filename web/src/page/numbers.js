// How figures are written. The digits are the command line's.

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

/** @param {Estimate} estimate */
export const margin = ({ low, high }, scale = 1, decimals = 2) =>
  `±${(((high - low) * scale) / 2).toFixed(decimals)}`;

/** @param {Estimate} it */
export const chance = (it) => `${percent(it.value)} ${margin(it, 100)}`;

/** @param {Estimate} it */
export const mean = (it) => `${it.value.toFixed(2)} ${margin(it)}`;

/** A difference of chances. @param {Estimate} it */
export const points = (it) => `${signed(100 * it.value, 2)} ${margin(it, 100)}`;

/** A difference of means. @param {Estimate} it */
export const shift = (it) => `${signed(it.value, 3)} ${margin(it, 1, 3)}`;

/** @param {number} number */
export const count = (number) => number.toLocaleString("en-GB");
