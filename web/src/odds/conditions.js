// The conditions to tick: those of the user's rules, their own included.

import { desk } from "../engine/engine.js";
import { change, layers, state } from "../link/state.js";
import { byId, element } from "../page/dom.js";

let known = { rules: "", names: /** @type {string[]} */ ([]) };

/** @param {"attacker" | "defender"} side @param {string} name */
function chip(side, name) {
  const box = element("input", { type: "checkbox", value: name });
  box.onchange = () =>
    change(({ odds }) => {
      odds[side] = odds[side].filter((other) => other !== name).concat(box.checked ? [name] : []);
    });
  return element("label", {}, box, name);
}

export async function showConditions() {
  const mine = layers("mine");
  const rules = JSON.stringify(mine);
  if (known.rules !== rules) {
    known = { rules, names: Object.keys((await desk.ask("rules", mine)).keys.conditions) };
  }
  for (const side of /** @type {const} */ (["attacker", "defender"])) {
    const [group, ticked] = [byId(side), state.odds[side]];
    const boxes = () => [...group.querySelectorAll("input")];
    // One that the rules have lost stays while it is ticked, so that it can be unticked.
    const names = [...new Set([...known.names, ...ticked])];
    if (String(boxes().map((box) => box.value)) !== String(names)) {
      group.replaceChildren(...names.map((name) => chip(side, name)));
    }
    boxes().forEach((box) => (box.checked = ticked.includes(box.value)));
  }
}
