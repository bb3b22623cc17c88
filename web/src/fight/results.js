// A comparison's figures, as they stand.

import { chartCard } from "../charts/card.js";
import { intervals } from "../charts/intervals.js";
import { lines } from "../charts/lines.js";
import { byId, element, hint, tile } from "../page/dom.js";
import { download } from "../page/files.js";
import { chance, count, margin, mean, percent, points, shift, signed } from "../page/numbers.js";
import { tableCard } from "../page/table.js";

const [CHANCE, MEAN] = [
  [chance, points],
  [mean, shift],
];
const FIGURES = /** @type {const} */ ([
  ["Party wins", "party_wins", CHANCE],
  ["Foes win", "foes_win", CHANCE],
  ["Draws", "draws", CHANCE],
  ["Rounds", "rounds", MEAN],
  ["Comebacks", "comebacks", CHANCE],
  ["Party deaths", "party_deaths", MEAN],
  ["Foe deaths", "foe_deaths", MEAN],
  ["Attack rolls", "attacks", MEAN],
  ["Rolls off the RNG", "off_the_rng", CHANCE],
]);
/** The chart of lengths stops where fights become this rare. */
const RARE = 0.0005;

const showChanges = chartCard(byId("fight-chart"), "What changes");
const showLengths = chartCard(byId("length-chart"), "How long fights last");
const showFigures = tableCard(byId("fight-table"), "Side by side");
const showCreatures = tableCard(byId("creature-table"), "Creature by creature");

/** @param {Fight[]} fights */
function lengths(fights) {
  const seen = fights
    .flatMap((fight) => fight.lengths)
    .filter(({ chance }) => chance.value >= RARE);
  const last = Math.max(...seen.map(({ round }) => round)) + 1;
  return fights.map((fight, index) => ({
    name: fight.rules,
    dashes: index ? "7 4" : "none",
    points: fight.lengths.filter((it) => it.round <= last).map((it) => [it.round, it.chance.value]),
  }));
}

/** @param {Comparison} comparison @param {string} setting */
function showTables({ base, variants: [{ result, difference }] }, setting) {
  showFigures({
    header: ["Figure", result.rules, base.rules, "Difference"],
    rows: FIGURES.map(([name, key, [level, change]]) => [
      name,
      level(result[key]),
      level(base[key]),
      change(difference[key]),
    ]),
    note: `${setting} The difference is ${result.rules} less ${base.rules}, with chances in points.`,
  });
  showCreatures({
    header: ["Creature", "Dropped", "Change", "Dead", "Change", "Damage dealt"],
    rows: result.creatures.map(({ name, dropped, dead, damage_dealt }, index) => {
      const change = difference.creatures[index];
      const fates = [chance(dropped), points(change.dropped), chance(dead), points(change.dead)];
      return [name, ...fates, mean(damage_dealt)];
    }),
    note: `Under ${result.rules}, with the change in points from ${base.rules}. ${setting}`,
  });
}

/** @param {Comparison} comparison @param {FightRequest} request */
export function showResults(comparison, request) {
  const { base, variants } = comparison;
  const [{ result, difference, verdict }] = variants;
  const sides = ["party", "foes"].map(
    (side) => base.creatures.filter((it) => it.side === side).length,
  );
  const title = `${base.scenario} (${sides.join(" against ")})`;
  const setting = `${title}: ${count(base.trials)} fights, seed ${request.seed}, 95% intervals.`;
  const wins = difference.party_wins;
  byId("fight-tiles").replaceChildren(
    ...[result, base].map(({ rules, party_wins }) =>
      tile(rules, percent(party_wins.value), `party wins, ${margin(party_wins, 100)}`),
    ),
    tile("Difference", signed(100 * wins.value, 2), `points, ${margin(wins, 100)}`),
  );
  const unplayed = base.creatures
    .filter(({ ignored }) => ignored.length)
    .map(({ name, ignored }) => hint(`Not modelled for ${name}: ${ignored.join(", ")}.`));
  byId("fight-verdict").replaceChildren(element("p", {}, verdict), ...unplayed);

  /** @type {[string, Estimate][]} */
  const changes = [
    ["Party wins", wins],
    ["Comebacks", difference.comebacks],
  ];
  for (const { name, dropped, dead } of difference.creatures) {
    if (base.creatures.length <= 4) changes.push([`${name} drops`, dropped]);
    changes.push([`${name} dies`, dead]);
  }
  showChanges(
    intervals(changes, "Change in chance, in points"),
    `${result.rules} less ${base.rules}. ${setting}`,
  );
  showLengths(lines(lengths([result, base]), "The round that decides the fight"), setting);
  showTables(comparison, setting);
}

/**
 * The command and files that repeat these figures.
 * @param {string} figures @param {number} trials @param {FightRequest} request
 */
export function showCommand(figures, trials, { scenario, rules, seed }) {
  const quoted = (/** @type {string} */ word) =>
    /^[\w+.=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const specs = rules.map(({ spec }) => quoted(spec)).join(" ");
  const toml = rules.find((it) => it.toml.trim())?.toml;
  byId("command").textContent =
    `edge20 compare scenario.toml ${specs} --trials ${trials} --seed ${seed}`;
  byId("save-scenario").onclick = () => download("scenario.toml", scenario);
  byId("save-figures").onclick = () => download("figures.json", figures);
  byId("save-fight-rules").onclick = () => download("my.toml", toml ?? "");
  byId("save-fight-rules").hidden = !toml;
}
