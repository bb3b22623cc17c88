// The state as a link: `#v1.` and then its JSON, deflated, in URL-safe base 64.
// Deflate's checksum is what catches a link that was cut short or altered.

import { START } from "./state.js";

const FORMAT = 1;
const MOST_BYTES = 8 << 20;

/** What the state's shape alone does not settle. The core checks the rest. */
const ALLOWED = /** @type {Record<string, (value: any) => boolean>} */ ({
  view: (view) => ["odds", "rules", "fight"].includes(view),
  start: (start) => ["edge", "edge+house"].includes(start),
  source: (source) => ["example", "monster", "block", "text"].includes(source),
  trials: (trials) => trials >= 1 && trials <= 1e12,
});

/** @param {import("./state.js").State} state @param {number} dice_version */
export async function toLink(state, dice_version) {
  const json = new Blob([JSON.stringify({ dice_version, ...state })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${FORMAT}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Rejects with a Problem.
 * @param {string} hash
 * @returns {Promise<{state: import("./state.js").State, dice_version: unknown}>}
 */
export async function fromLink(hash) {
  // A forum may take the punctuation after a link to be part of it.
  const [, format, text] = hash.match(/^#v(\d+)\.(.*?)[.,;:!?)\]]{0,4}$/) ?? [];
  if (Number(format) > FORMAT) {
    throw {
      cause: `this link has format ${format}, and this page reads format ${FORMAT}`,
      fix: "open it in a newer copy of the page",
    };
  }
  try {
    const saved = JSON.parse(await unpack(text));
    return { state: shaped(START, saved), dice_version: saved.dice_version };
  } catch {
    throw {
      cause: "this link is damaged, so nothing was loaded from it",
      fix: "it may have been cut short; copy the whole of it again",
    };
  }
}

/** @param {string} text */
async function unpack(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
  const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited);
  return new Response(unpacked).text();
}

/**
 * `value`, if it has the shape of `model`. What an older link leaves out comes from the model.
 * @param {any} model @param {any} value @returns {any}
 */
function shaped(model, value, key = "") {
  if (value === undefined) return structuredClone(model);
  const fits =
    typeof value === typeof model &&
    Array.isArray(value) === Array.isArray(model) &&
    (typeof value !== "number" || Number.isSafeInteger(value)) &&
    (ALLOWED[key]?.(value) ?? true);
  if (!fits) throw new TypeError(key);
  if (Array.isArray(model)) return value.map((/** @type {any} */ item) => shaped("", item));
  if (typeof model !== "object") return value;
  return Object.fromEntries(Object.keys(model).map((k) => [k, shaped(model[k], value[k], k)]));
}
