// Starts the page, and draws the chosen view whenever the state changes.

import { desk } from "./engine/engine.js";
import { showFight } from "./fight/view.js";
import { followAddress } from "./link/address.js";
import { change, onChange, state } from "./link/state.js";
import { showOdds } from "./odds/view.js";
import { bindControls } from "./page/bind.js";
import { all, byId } from "./page/dom.js";
import { showProblem } from "./page/messages.js";
import { buildControls } from "./rules/controls.js";
import { offerVariants, showRules } from "./rules/view.js";

/** @type {Record<string, (catalogue: Core.Catalogue) => unknown>} */
const VIEWS = { odds: showOdds, rules: showRules, fight: showFight };

try {
  const catalogue = await desk.ask("catalogue", null);
  const tabs = all("[data-view]");
  byId("version").textContent = `edge20 ${catalogue.version}.`;
  buildControls(/** @type {Schema} */ (catalogue.schema));
  offerVariants(catalogue.variants);
  bindControls();
  for (const tab of tabs) {
    tab.onclick = () => {
      change((state) => (state.view = tab.dataset.view));
      scrollTo(0, 0);
    };
  }
  onChange(() => {
    for (const tab of tabs) {
      const chosen = tab.dataset.view === state.view;
      tab.ariaCurrent = chosen ? "page" : null;
      byId(tab.dataset.view).hidden = !chosen;
    }
    VIEWS[state.view](catalogue);
  });
  await followAddress(catalogue.dice_version);
} catch (problem) {
  const { cause = String(problem) } = /** @type {Problem} */ (problem);
  const fix = "reload the page; it needs a browser from 2024 or later, with WebAssembly on";
  showProblem(byId("page-problem"), { cause, fix });
}
byId("loading").remove();
