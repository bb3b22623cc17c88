// The audit's verdict and table.

import { byId, capitalised, element } from "../page/dom.js";
import { tableCard } from "../page/table.js";

const showTable = tableCard(byId("audit-table"), "The audit, roll by roll");
const findings = element("details");

/** @param {Core.Audited} audited */
export function showAudit({ audit: { falls_off, verdict, examples, rules }, table }) {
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
    header: table.header,
    rows: table.rows.map(([name, ...cells]) => [capitalised(name), ...cells]),
    note: `Rules ${rules}, over every stack of conditions and every roll that is on the RNG without them.`,
  });
}
