// Everything that the user has set. A link holds exactly this.

export const START = {
  view: "odds",
  odds: {
    bonus: 7,
    ac: 18,
    dexterity: 3,
    damage: "1d8+4/19-20",
    sneak: "",
    ranged: false,
    attacker: ["flanking", "shaken"],
    defender: ["denied-dex", "prone"],
  },
  rules: { start: "edge+house", toml: "" },
  fight: {
    source: "example",
    example: "duel",
    party: "level-5",
    monster: "Troll",
    count: 2,
    block: "",
    creature: "",
    text: "",
    base: "flat+house",
    variant: "mine",
    trials: 1_000_000,
    seed: "0",
    log: "median",
  },
};

/** @typedef {typeof START} State */

export const state = structuredClone(START);

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {(state: State) => void} edit */
export function change(edit) {
  edit(state);
  listeners.forEach((listener) => listener());
}

/**
 * A rule set as the core takes it. `mine` is the user's own, and `mine-flat` its flat twin.
 * @param {string} name @returns {Core.Layers}
 */
export function layers(name) {
  const { start, toml } = state.rules;
  const file = toml.trim() && "+my.toml";
  if (name === "mine") return { spec: start + file, toml };
  if (name !== "mine-flat") return { spec: name, toml: "" };
  return { spec: file ? `${start}${file}+edge.mode=flat` : start.replace("edge", "flat"), toml };
}
