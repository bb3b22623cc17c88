// A comparison's figures, as they stand.

import { chartCard } from "../charts/card.js";
import { intervals } from "../charts/intervals.js";
import { lines } from "../charts/lines.js";
import { byId, caveatList, element, tile } from "../page/dom.js";
import { download } from "../page/files.js";
import { count, typeset } from "../page/numbers.js";
import { tableCard } from "../page/table.js";

/** The chart of lengths stops where fights become this rare. */
const RARE = 0.0005;

const showChanges = chartCard(byId("fight-chart"), "What changes");
const showLengths = chartCard(byId("length-chart"), "How long fights last");
const showFigures = tableCard(byId("fight-table"), "Side by side");
const showCreatures = tableCard(byId("creature-table"), "Creature by creature");

/** @param {Core.Fight[]} fights */
function lengths(fights) {
  const seen = fights
    .flatMap((fight) => fight.lengths)
    .filter(({ decided }) => decided.value >= RARE);
  const last = Math.max(0, ...seen.map(({ round }) => round)) + 1;
  return fights.map((fight, index) => ({
    name: fight.rules,
    dashes: index ? "7 4" : "none",
    points: fight.lengths
      .filter((it) => it.round <= last)
      .map((it) => [it.round, it.decided.value]),
  }));
}

/** @param {Core.Standing} standing @param {string} setting */
function showTables({ side_by_side, creatures, caveats }, setting) {
  const [, base, variant] = side_by_side.header;
  const figures = (/** @type {string[]} */ [name, ...cells]) => [name, ...cells.map(typeset)];
  showFigures({
    header: ["Figure", variant, base, "Difference"],
    rows: side_by_side.rows.map(([name, was, is, change]) => figures([name, is, was, change])),
    note: `${setting} The difference is ${variant} less ${base}, with chances in points.`,
    caveats,
  });
  showCreatures({
    header: creatures.header,
    rows: creatures.rows.map(figures),
    note: `Under ${variant}, with the change in points from ${base}. ${setting}`,
    caveats,
  });
}

/** @param {Core.Table} sideBySide */
function showTiles({ header, rows: [wins] }) {
  const units = { 2: "party wins", 1: "party wins", 3: "points" };
  const tiles = /** @type {const} */ ([2, 1, 3]).map((column) => {
    const [value, ...interval] = typeset(wins[column]).split(" ");
    return tile(header[column], value, `${units[column]} ${interval.join(" ")}`);
  });
  byId("fight-tiles").replaceChildren(...tiles);
}

/** @param {Core.Standing} standing @param {Core.FightRequest} request */
export function showResults(standing, request) {
  const { comparison, caveats } = standing;
  const { base, variants } = comparison;
  const [{ result, difference, verdict }] = variants;
  const sides = ["party", "foes"].map(
    (side) => base.creatures.filter((it) => it.side === side).length,
  );
  const title = `${base.scenario} (${sides.join(" against ")})`;
  const setting = `${title}: ${count(base.trials)} fights, seed ${request.seed}, 95% intervals.`;
  showTiles(standing.side_by_side);
  byId("fight-verdict").replaceChildren(element("p", {}, verdict), ...caveatList(caveats));

  /** @type {[string, Core.Estimate][]} */
  const changes = [
    ["Party wins", difference.party_wins],
    ["Comebacks", difference.comebacks],
  ];
  for (const { name, dropped, dead } of difference.creatures) {
    if (base.creatures.length <= 4) changes.push([`${name} drops`, dropped]);
    changes.push([`${name} dies`, dead]);
  }
  showChanges(
    intervals(changes, "Change in chance, in points"),
    `${result.rules} less ${base.rules}. ${setting}`,
    caveats,
  );
  showLengths(lines(lengths([result, base]), "The round that decides the fight"), setting, caveats);
  showTables(standing, setting);
}

/**
 * The command and files that repeat these figures.
 * @param {string} figures @param {number} trials @param {Core.FightRequest} request
 */
export function showCommand(figures, trials, { scenario, base, variant, seed }) {
  const rules = [base, variant];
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
