// Building elements. Text only ever enters the page as a text node, never as markup.

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {string} selector @returns {any[]} */
export const all = (selector) => [...document.querySelectorAll(selector)];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} text */
export const hint = (text) => element("p", { className: "hint" }, text);

/** What the figures leave out or assume, if anything. @param {string[]} caveats */
export function caveatList(caveats) {
  const items = caveats.map((text) => element("li", {}, text));
  return items.length ? [element("ul", { className: "caveats" }, ...items)] : [];
}

/** @param {string} text @param {() => void} onclick */
export const button = (text, onclick) => element("button", { className: "small", onclick }, text);

/** @param {string} title @param {string} figure @param {string} detail */
export function tile(title, figure, detail) {
  const parts = [element("h3", {}, title), element("strong", {}, figure), hint(detail)];
  return element("div", { className: "tile" }, ...parts);
}

/**
 * Fills a menu with pairs of a value and its label, and one for `chosen` if they lack it.
 * @param {HTMLSelectElement} menu @param {string[][]} options @param {string} chosen
 */
export function fillMenu(menu, options, chosen) {
  const shown = options.some(([value]) => value === chosen)
    ? options
    : [...options, [chosen, chosen]];
  if (String([...menu.options].map((option) => [option.value, option.text])) !== String(shown)) {
    menu.replaceChildren(...shown.map(([value, label]) => new Option(label, value)));
  }
  menu.value = chosen;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
