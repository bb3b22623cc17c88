// A table in a card, which can be copied as wiki markup.

import { button, element, hint } from "./dom.js";
import { copy } from "./messages.js";

/** @typedef {{header: string[], rows: string[][], note: string}} Table */

/** Writes whatever a wiki could read as markup as a numeric reference. @param {string} text */
function asText(text) {
  const active = /[[\]{}|<>&~_!]|'(?=')|:(?! )|^[*#;=-]/g;
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(active, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** @param {string} title @param {Table} table */
function wiki(title, { header, rows, note }) {
  return [
    '{| class="wikitable"',
    `|+ ${asText(`${title}. ${note}`)}`,
    `! ${header.map(asText).join(" !! ")}`,
    ...rows.map((row) => `|-\n| ${row.map(asText).join(" || ")}`),
    "|}\n",
  ].join("\n");
}

/**
 * Returns the function that fills the card. Its button outlives each filling, to keep the focus.
 * @param {HTMLElement} card @param {string} title
 */
export function tableCard(card, title) {
  let markup = "";
  const copier = button("Copy as wiki", () => copy(markup, "Table copied as wiki markup."));
  const heading = element("div", { className: "heading" }, element("h2", {}, title), copier);
  const scroll = element("div", {
    className: "scroll",
    tabIndex: 0,
    role: "group",
    ariaLabel: title,
  });
  const note = hint("");

  return (/** @type {Table} */ table) => {
    if (!card.firstChild) card.append(heading, scroll, note);
    markup = wiki(title, table);
    note.textContent = table.note;
    const header = table.header.map((text) => element("th", { scope: "col" }, text));
    const rows = table.rows.map(([name, ...cells]) => {
      const figures = cells.map((text) => element("td", {}, text));
      return element("tr", {}, element("th", { scope: "row" }, name), ...figures);
    });
    const head = element("thead", {}, element("tr", {}, ...header));
    scroll.replaceChildren(element("table", {}, head, element("tbody", {}, ...rows)));
  };
}
