// The Odds view: one attack under the user's rules, their flat twin and the published ones.

import { chartCard } from "../charts/card.js";
import { lines } from "../charts/lines.js";
import { coalesced, desk } from "../engine/engine.js";
import { layers, state } from "../link/state.js";
import { byId, capitalised, caveatList, tile } from "../page/dom.js";
import { showProblem } from "../page/messages.js";
import { percent, signed } from "../page/numbers.js";
import { tableCard } from "../page/table.js";
import { showConditions } from "./conditions.js";

const SETS = ["mine", "mine-flat", "srd"];
const TITLES = ["Your rules", "Flat steps", "3.5 (srd)"];
const DASHES = ["none", "7 4", "2 4"];
const CHANCES = /** @type {const} */ ([
  ["Hit", "hit"],
  ["Critical hit", "critical"],
  ["Double critical", "double_critical"],
  ["Critical miss", "fumble"],
]);

const showChart = chartCard(byId("odds-chart"), "Chance to hit");
const showSources = tableCard(byId("odds-sources"), "Where the edge comes from");
const showTable = tableCard(byId("odds-table"), "The attack in full");

function question() {
  const { bonus, ac, dexterity, damage, sneak, ranged, attacker, defender } = state.odds;
  const plus = `${bonus < 0 ? "" : "+"}${bonus}`;
  const attack = damage.trim() ? `attack ${plus} ${ranged ? "ranged" : "melee"} (${damage})` : plus;
  const target = { ac, flat_footed_ac: ac - dexterity, defender };
  const [from, to] = [Math.min(bonus - 4, ac), Math.max(bonus + 26, ac)];
  return {
    rules: SETS.map(layers),
    request: { attack, attacker, ranged, sneak: sneak.trim() || null, ...target },
    curve: Array.from({ length: Math.min(to - from + 1, 250) }, (_, index) => from + index),
  };
}

/** @param {Core.Odds[]} answers @param {string} setting @param {string[]} caveats */
function showAccount(answers, setting, caveats) {
  const accounts = answers.map(({ odds }) => odds.account);
  const names = new Set(accounts.flatMap(({ sources }) => sources.map(({ name }) => name)));
  const worth = (/** @type {string} */ name) =>
    accounts.map(({ sources }) => {
      const { steps = 0, points = 0 } = sources.find((source) => source.name === name) ?? {};
      const parts = [steps && `${signed(steps)} edge`, points && `${signed(points)} flat`];
      return parts.filter(Boolean).join(", ") || "–";
    });
  showSources({
    header: ["Source", ...TITLES],
    rows: [
      ...[...names].map((name) => [capitalised(name), ...worth(name)]),
      ["Net edge", ...answers.map(({ odds }) => signed(odds.edge))],
      ["Needs, after flat points", ...answers.map(({ odds }) => String(odds.need))],
    ],
    note: `Counted in the attacker's favour. ${setting}`,
    caveats,
  });
}

/** Each once, naming its rule sets unless all share it. @param {Core.Odds[]} answers */
function caveatsOf(answers) {
  return [...new Set(answers.flatMap(({ caveats }) => caveats))].map((caveat) => {
    const titles = TITLES.filter((_, index) => answers[index].caveats.includes(caveat));
    return titles.length === TITLES.length ? caveat : `${titles.join(" and ")}: ${caveat}`;
  });
}

/** @param {Core.Odds[]} answers @param {ReturnType<typeof question>["request"]} request */
function show(answers, { attacker, defender, ac }) {
  const odds = answers.map((answer) => answer.odds);
  const bearing = [...attacker, ...defender.map((name) => `target ${name}`)];
  const rules = `Rules ${odds[0].rules}, ${odds[1].rules} and ${odds[2].rules}`;
  const setting = `${capitalised([odds[0].attack, ...bearing].join(", "))}. ${rules}.`;
  const tiles = odds.map(({ exact, account }, index) =>
    tile(TITLES[index], percent(exact.hit), `to hit, on ${account.dice}`),
  );
  byId("odds-tiles").replaceChildren(...tiles);
  const caveats = caveatsOf(answers);
  byId("odds-caveats").replaceChildren(...caveatList(caveats));
  byId("odds-caveats").hidden = !caveats.length;
  const series = answers.map(({ curve }, i) => ({
    name: TITLES[i],
    points: curve,
    dashes: DASHES[i],
  }));
  showChart(lines(series, "Armour class", ac), setting, caveats);
  showAccount(answers, setting, caveats);
  const rows = CHANCES.map(([name, key]) => [
    name,
    ...odds.map(({ exact }) => percent(exact[key])),
  ]);
  rows.push(["Damage per attack", ...odds.map(({ exact }) => exact.damage.toFixed(3))]);
  showTable({ header: ["Figure", ...TITLES], rows, note: setting, caveats });
}

export const showOdds = coalesced(async () => {
  const asked = structuredClone(question());
  let problem = null;
  try {
    await showConditions();
    show(await desk.ask("odds", asked), asked.request);
  } catch (error) {
    problem = /** @type {Problem} */ (error);
  }
  showProblem(byId("odds-problem"), problem);
  byId("odds-results").classList.toggle("stale", Boolean(problem));
});
