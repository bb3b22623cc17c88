// One fight, told under each rule set.

import { Engine } from "../engine/engine.js";
import { change, state } from "../link/state.js";
import { byId, element, fillMenu } from "../page/dom.js";
import { showProblem } from "../page/messages.js";

/** How far a search for a death or a disagreement goes. */
const MOST_SEARCHED = 1_000_000;

const narrator = new Engine();
const [menu, number] = [byId("wanted"), byId("trial")];
let shown = "";

/** @param {Core.Log} log */
function story({ rules, lines }) {
  const text = element("pre", { tabIndex: 0 }, lines.join("\n"));
  return element("div", {}, element("h3", {}, rules), text);
}

/** @param {Core.FightRequest} fight @param {string[]} creatures */
export async function showLog(fight, creatures) {
  const wanted = state.fight.log;
  const question = { fight, wanted, trials: Math.min(state.fight.trials, MOST_SEARCHED) };
  if (shown === JSON.stringify(question)) return;
  shown = JSON.stringify(question);
  const options = [
    ["median", "A typical fight"],
    ["disagree", "The first whose winner differs"],
    ...creatures.map((name) => [`dies:${name}`, `The first in which ${name} dies`]),
    [/^\d+$/.test(wanted) ? wanted : "0", "A fight by its number"],
  ];
  fillMenu(menu, options, wanted);
  narrator.interrupt();
  byId("logs").classList.add("stale");
  try {
    const logs = await narrator.ask("log", question);
    if (number !== document.activeElement) number.value = logs[0].trial;
    byId("logs").replaceChildren(...logs.map(story).reverse());
    byId("logs").classList.remove("stale");
    showProblem(byId("log-problem"), null);
  } catch (error) {
    const problem = /** @type {Problem} */ (error);
    if (problem.cancelled) return;
    // The core's fix names a flag of the command line.
    showProblem(byId("log-problem"), { ...problem, fix: null });
    byId("logs").replaceChildren();
  }
}

menu.onchange = () => change(({ fight }) => (fight.log = menu.value));
number.oninput = () => number.value && change(({ fight }) => (fight.log = number.value));
