// Controls for the rules, made from the core's schema. Each one writes its key into my.toml.

import { desk } from "../engine/engine.js";
import { change, state } from "../link/state.js";
import { button, byId, capitalised, element, hint } from "../page/dom.js";
import { showProblem } from "../page/messages.js";
import { signed } from "../page/numbers.js";

/** Rules that neither an attack nor a fight can show. */
const BETWEEN_FIGHTS = ["restudy", "identify", "recharge", "humans"];

/** @type {((keys: any) => void)[]} */
const updates = [];
let edits = Promise.resolve();

/**
 * Edits wait their turn, so that each starts from the last.
 * @param {string[]} tables @param {string} key @param {unknown} value
 */
function set(tables, key, value) {
  edits = edits.then(async () => {
    try {
      const toml = state.rules.toml;
      const edited = await desk.ask("edit", { toml, tables, key, value });
      // Anything typed meanwhile is kept.
      if (toml !== state.rules.toml) return set(tables, key, value);
      change(({ rules }) => (rules.toml = edited));
    } catch (problem) {
      showProblem(byId("rules-problem"), /** @type {Problem} */ (problem));
      byId("rules-problem").scrollIntoView({ block: "nearest" });
    }
  });
}

/** @param {Schema} schema */
function numberBox({ minimum = -1000, maximum = 1000 }) {
  return element("input", { type: "number", required: true, min: `${minimum}`, max: `${maximum}` });
}

/** A die or a formula. @param {Schema} schema */
const isText = ({ type }) => [type].flat().includes("string");

/** @param {string[]} tables @param {string} key @param {Schema} schema */
function control(tables, key, schema) {
  /** @type {any} */
  let input = element("input", { type: "checkbox" });
  if (schema.type === "integer") input = numberBox(schema);
  if (isText(schema)) input = element("input", { type: "text", required: true, spellcheck: false });
  if (schema.enum) input = element("select", {}, ...schema.enum.map((word) => new Option(word)));
  const property = { integer: "valueAsNumber", boolean: "checked" }[schema.type] ?? "value";
  input.name = [...tables, key].join(".");
  // A formula that is a bare number is written as one.
  const value = () => (/^-?\d+$/.test(input[property]) ? Number(input[property]) : input[property]);
  input.onchange = () => input.reportValidity() && set(tables, key, value());
  updates.push((keys) => {
    if (["number", "text"].includes(input.type) && input === document.activeElement) return;
    input[property] = tables.reduce((table, name) => table[name], keys)[key];
  });
  return input;
}

/**
 * A section's other keys, folded away.
 * @param {string} section @param {Schema} schema @param {string} summary
 */
function settings(section, schema, summary) {
  const rows = Object.entries(schema.properties)
    .filter(([key, { type }]) => key !== "enabled" && type !== "array")
    .map(([key, it]) => {
      const words = element("span", {}, element("code", {}, key), meaning(it));
      return element("label", { className: "setting" }, words, control([section], key, it));
    });
  return rows.length ? [element("details", {}, element("summary", {}, summary), ...rows)] : [];
}

/** @param {Schema} schema */
const meaning = ({ description = "" }) => capitalised(description.replace(/^House: /, ""));

/** One side of the ladder. @param {"gain" | "lose"} key @param {Schema} schema */
function rungs(key, schema) {
  const [sign, title, kept] =
    key === "gain" ? [1, "Gaining edge", "higher"] : [-1, "Losing edge", "lower"];
  const row = element("div", { className: "rungs" });
  const boxes = () => [...row.querySelectorAll("input")];
  const write = (/** @type {(offsets: number[]) => number[]} */ edit) =>
    boxes().every((box) => box.reportValidity()) &&
    set(["edge"], key, edit(boxes().map((box) => box.valueAsNumber)));
  const add = button("Add a step", () => write((offsets) => [...offsets, offsets.at(-1) ?? 0]));
  const remove = button("Remove a step", () => write((offsets) => offsets.slice(0, -1)));
  row.onchange = () => write((offsets) => offsets);
  updates.push((keys) => {
    /** @type {number[]} */
    const offsets = keys.edge[key];
    while (row.children.length > offsets.length) row.lastChild?.remove();
    for (let step = row.children.length + 1; step <= offsets.length; step++) {
      const name = `Edge ${signed(sign * step)}`;
      row.append(element("label", { className: "field" }, name, numberBox(schema.items)));
    }
    boxes().forEach((box, index) => {
      if (box !== document.activeElement) box.valueAsNumber = offsets[index];
    });
    [add.disabled, remove.disabled] = [offsets.length >= schema.maxItems, !offsets.length];
  });
  const about = hint(`Roll a second die, add this to it, and keep the ${kept}.`);
  const buttons = element("div", { className: "row" }, add, remove);
  return element(
    "div",
    { role: "group", ariaLabel: title },
    element("h3", {}, title),
    about,
    row,
    buttons,
  );
}

/** @param {Schema} schema */
export function buildControls({ properties: sections }) {
  const { gain, lose } = sections.edge.properties;
  const more = settings("edge", sections.edge, "More about how edge works");
  const roll = control(["die"], "roll", sections.die.properties.roll);
  const die = element("label", { className: "field" }, "The die", roll);
  byId("ladder").append(die, rungs("gain", gain), rungs("lose", lose), ...more);
  for (const [name, section] of Object.entries(sections)) {
    const enabled = section.properties?.enabled;
    if (!enabled || BETWEEN_FIGHTS.includes(name)) continue;
    const title = capitalised(name.replaceAll("_", " "));
    const tick = element(
      "label",
      { className: "tick" },
      control([name], "enabled", enabled),
      title,
    );
    const about = meaning(enabled.description?.startsWith("House") ? enabled : section);
    const numbers = settings(name, section, "Its numbers");
    byId("house").append(element("div", { className: "rule" }, tick, hint(about), ...numbers));
  }
}

/** @param {unknown} keys The rules as they now stand. */
export function updateControls(keys) {
  updates.forEach((update) => update(keys));
}
