// The Rules view: the controls, the file that they write, and what follows from it.

import { chartCard } from "../charts/card.js";
import { lines } from "../charts/lines.js";
import { Engine, coalesced, desk } from "../engine/engine.js";
import { layers, state } from "../link/state.js";
import { all, byId } from "../page/dom.js";
import { download, openFiles, replaceText } from "../page/files.js";
import { showProblem } from "../page/messages.js";
import { percent, signed } from "../page/numbers.js";
import { tableCard } from "../page/table.js";
import { showAudit } from "./audit.js";
import { updateControls } from "./controls.js";

/** An audit of many conditions is slow, and must not hold up the controls. */
const auditor = new Engine();
const showChart = chartCard(byId("ladder-chart"), "What each step is worth");
const showTable = tableCard(byId("ladder-table"), "Chance to hit, by net edge");

/** @param {Core.TableRow[]} cells @param {string} die */
function showLadder(cells, die) {
  const edges = [...new Set(cells.map(({ edge }) => edge))];
  const needs = [...new Set(cells.map(({ need }) => need))];
  const furthest = Math.max(1, ...edges.map(Math.abs));
  const series = edges.map((edge) => {
    const lightness = Math.round(76 - (34 * Math.abs(edge)) / furthest);
    return {
      name: signed(edge),
      colour: edge ? `hsl(${edge > 0 ? 205 : 28}, 80%, ${lightness}%)` : "#808080",
      dashes: edge ? "none" : "5 4",
      points: cells.filter((cell) => cell.edge === edge).map(({ need, hit }) => [need, hit]),
    };
  });
  const note = `Rules ${cells[0].rules}.`;
  showChart(
    lines(series, `The roll needed on ${die === "1d20" ? "a d20" : die}`),
    `Chance to hit at each net edge. ${note}`,
  );
  const hits = (/** @type {number} */ need) =>
    cells.filter((cell) => cell.need === need).map(({ hit }) => percent(hit));
  const rows = needs.map((need) => [String(need), ...hits(need)]);
  showTable({ header: ["Needs", ...edges.map((edge) => signed(edge))], rows, note });
}

/** @param {Problem | null} problem */
function settle(problem) {
  if (problem?.cancelled) return;
  showProblem(byId("rules-problem"), problem, byId("toml"));
  const results = all("#verdict, #audit-table, #ladder-chart, #ladder-table");
  results.forEach((card) => card.classList.toggle("stale", Boolean(problem)));
}

export const showRules = coalesced(async () => {
  const mine = layers("mine");
  auditor.interrupt();
  try {
    const { keys, table, toml } = await desk.ask("rules", mine);
    if (JSON.stringify(mine) !== JSON.stringify(layers("mine"))) return;
    updateControls(keys);
    showLadder(table, /** @type {any} */ (keys).die.roll);
    byId("every-key").textContent = toml;
    auditor
      .ask("audit", mine)
      .then(showAudit)
      .then(() => settle(null), settle);
  } catch (problem) {
    settle(/** @type {Problem} */ (problem));
    // A link can arrive with a mistake in its file, and blank controls would write nonsense.
    if (!byId("every-key").textContent) {
      updateControls((await desk.ask("rules", layers(state.rules.start))).keys);
    }
  }
});

/** Choosing one puts its file in the editor. @param {Core.LibraryVariant[]} variants */
export function offerVariants(variants) {
  /** @type {HTMLSelectElement} */
  const menu = byId("library");
  menu.append(...variants.map(({ name }) => new Option(name)));
  menu.onchange = () => {
    const chosen = variants.find(({ name }) => name === menu.value);
    if (chosen) replaceText(byId("toml"), chosen.text);
    menu.selectedIndex = 0;
  };
}

byId("save-rules").onclick = () => download("my.toml", state.rules.toml || "format = 1\n");
openFiles(byId("rules-file"), byId("toml"), (toml) =>
  desk.ask("rules", { spec: `${state.rules.start}+my.toml`, toml }),
);
