// A table in a card, which can be copied as wiki markup.

import { button, element, hint } from "./dom.js";
import { copy } from "./messages.js";

/**
 * The page shows `caveats` once, by the headline. A copy stands alone, so it carries them.
 * @typedef {Core.Table & {note: string, caveats?: string[]}} Table
 */

/** Writes whatever a wiki could read as markup as a numeric reference. @param {string} text */
function asText(text) {
  const active = /[[\]{}|<>&~_!]|'(?=')|:(?! )|^[*#;=-]/g;
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(active, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** @param {string} title @param {Table} table */
function wiki(title, { header, rows, note, caveats = [] }) {
  return [
    '{| class="wikitable"',
    `|+ ${asText([`${title}.`, note, ...caveats].join(" "))}`,
    `! ${header.map(asText).join(" !! ")}`,
    ...rows.map((row) => `|-\n| ${row.map(asText).join(" || ")}`),
    "|}\n",
  ].join("\n");
}

/** In a narrow column, an interval goes under its figure whole. @param {string} text */
function cell(text) {
  const start = text.search(/(?<= )[(±]/);
  if (start < 0) return element("td", {}, text);
  const interval = element("span", { className: "interval" }, text.slice(start));
  return element("td", {}, text.slice(0, start), interval);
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
      return element("tr", {}, element("th", { scope: "row" }, name), ...cells.map(cell));
    });
    const head = element("thead", {}, element("tr", {}, ...header));
    scroll.replaceChildren(element("table", {}, head, element("tbody", {}, ...rows)));
  };
}
