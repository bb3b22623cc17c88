// The audit's verdict and table.

import { byId, capitalised, element } from "../page/dom.js";
import { percent } from "../page/numbers.js";
import { tableCard } from "../page/table.js";

const showTable = tableCard(byId("audit-table"), "The audit, roll by roll");
const findings = element("details");

/** @param {{from: number, to: number}[]} ranges */
const needs = (ranges) =>
  ranges.map(({ from, to }) => (from === to ? from : `${from} to ${to}`)).join(", ") || "–";

/** @param {Audit} audit */
export function showAudit({ falls_off, verdict, examples, rolls, rules }) {
  const paragraphs = verdict.map((text) => element("p", {}, text));
  // When it falls off, the second paragraph says what to do about it.
  const leading = paragraphs.splice(0, falls_off ? 2 : 1);
  const stacks = examples.map(({ sentence }) => element("li", {}, sentence));
  const summary = element("summary", {}, "More findings");
  findings.replaceChildren(summary, ...paragraphs, element("ul", {}, ...stacks));
  const [className, headline] = falls_off
    ? ["falls", "Falls off the RNG"]
    : ["holds", "Stays on the RNG"];
  byId("verdict").replaceChildren(element("h2", { className }, headline), ...leading, findings);
  showTable({
    header: ["Roll", "Net effects", "Fall off", "Lowest", "Highest", "Rescues needs"],
    rows: rolls.map(({ name, stacks, falls, lowest, highest, rescued }) => [
      capitalised(name),
      String(stacks),
      String(falls),
      percent(lowest),
      percent(highest),
      needs(rescued),
    ]),
    note: `Rules ${rules}, over every stack of conditions and every roll that needs 2 to 20.`,
  });
}
