// Choosing who fights, and under which rules.

import { desk } from "../engine/engine.js";
import { change, layers, state } from "../link/state.js";
import { all, byId, capitalised, fillMenu } from "../page/dom.js";
import { openFiles, replaceText } from "../page/files.js";
import { showProblem } from "../page/messages.js";
import { count } from "../page/numbers.js";

const BUILT_IN = [
  ["edge+house", "edge+house: the ladder, house rules"],
  ["flat+house", "flat+house: flat steps, house rules"],
  ["srd+house", "srd+house: 3.5, house rules"],
  ["edge", "edge: the ladder alone"],
  ["flat", "flat: flat steps alone"],
  ["srd", "srd: 3.5 as published"],
];
const TRIALS = [1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

/** @param {Core.Catalogue} catalogue */
export function showSetup({ examples, parties, monsters }) {
  const { fight } = state;
  for (const part of all("[data-source]"))
    part.hidden = !part.dataset.source.includes(fight.source);
  if (fight.source !== "block") byId("creature-field").hidden = true;
  const rated = [...monsters].sort((a, b) => a.challenge_rating - b.challenge_rating);
  const sets = [
    ["mine", `Your rules: ${layers("mine").spec}`],
    ["mine-flat", "Your rules, with flat steps"],
    ...BUILT_IN,
  ];
  const menus = {
    example: examples.map(({ name, title }) => [name, title]),
    party: parties.map((name) => [name, capitalised(name.replace("-", " "))]),
    monster: rated.map(({ name, challenge_rating }) => [
      name,
      `${name} (CR ${rating(challenge_rating)})`,
    ]),
    base: sets,
    variant: sets,
    trials: TRIALS.map((trials) => [String(trials), count(trials)]),
  };
  for (const [key, options] of Object.entries(menus)) {
    fillMenu(byId(key), options, String(fight[/** @type {keyof menus} */ (key)]));
  }
  byId("about").textContent = examples.find(({ name }) => name === fight.example)?.about ?? "";
}

/** @param {number} value */
const rating = (value) => (value && value < 1 ? `1/${Math.round(1 / value)}` : value);

/** The core refuses a `source` that it does not know. @param {typeof state.fight} choice */
const read = (choice) => desk.ask("scenario", /** @type {Core.Choice} */ (choice));

/**
 * The text of the chosen scenario; or null, and the reason is on show.
 * @returns {Promise<string | null>}
 */
export async function chosenScenario() {
  const { fight } = state;
  const box = byId("scenario-problem");
  const editor = byId({ block: "block", text: "scenario" }[fight.source] ?? "");
  if (editor && !editor.value.trim()) {
    showProblem(box, null, editor);
    return null;
  }
  try {
    const { text, read: names, skipped } = await read(fight);
    byId("creature-field").hidden = names.length < 2;
    fillMenu(
      byId("creature"),
      names.map((name) => [name, name]),
      names.includes(fight.creature) ? fight.creature : (names[0] ?? ""),
    );
    showProblem(box, skipped[0] ?? null, editor);
    return text;
  } catch (problem) {
    showProblem(box, /** @type {Problem} */ (problem), editor);
    return null;
  }
}

byId("edit-scenario").onclick = async () => {
  const text = await chosenScenario();
  if (text === null) return;
  replaceText(byId("scenario"), text);
  change(({ fight }) => (fight.source = "text"));
  byId("scenario").focus();
};
openFiles(byId("scenario-file"), byId("scenario"), (text) => read({ ...state.fight, text }));
openFiles(byId("block-file"), byId("block"), (block) => read({ ...state.fight, block }));
