// The Fight view. Any change starts the run afresh, so the figures always match the controls.

import { run } from "../engine/run.js";
import { layers, state } from "../link/state.js";
import { byId } from "../page/dom.js";
import { showProblem } from "../page/messages.js";
import { count } from "../page/numbers.js";
import { showLog } from "./log.js";
import { showCommand, showResults } from "./results.js";
import { chosenScenario, showSetup } from "./setup.js";

/** Long enough that typing does not start a run for each letter. */
const PAUSE_MILLISECONDS = 250;

const [control, status, results] = [byId("run"), byId("run-status"), byId("fight-results")];
/** @type {AbortController | null} */
let running = null;
let [asked, timer, played] = ["", 0, 0];
let tellLog = () => {};

/** Ends the run, if there is one. @param {string} message */
function finish(message) {
  clearTimeout(timer);
  running?.abort();
  running = null;
  [control.textContent, status.textContent, status.role] = ["Run", message, "status"];
}

/** @param {AbortSignal} signal @returns {Promise<string>} What to say afterwards. */
async function play(signal) {
  const began = performance.now();
  const { base, variant, seed, trials } = state.fight;
  const scenario = await chosenScenario();
  if (scenario === null || signal.aborted) return "Nothing to play yet: see “Who fights”.";
  const request = { scenario, base: layers(base), variant: layers(variant), seed: seed.trim() };
  await run(request, trials, signal, (standing) => {
    const { comparison, json } = standing;
    played = comparison.base.trials;
    results.hidden = false;
    results.classList.remove("stale");
    status.textContent = `${count(played)} of ${count(trials)} fights`;
    byId("progress").value = played / trials;
    showResults(standing, request);
    showCommand(json, played, request);
    tellLog = () =>
      showLog(
        request,
        comparison.base.creatures.map(({ name }) => name),
      );
    tellLog();
  });
  const seconds = ((performance.now() - began) / 1000).toFixed(2);
  return `Done: ${count(trials)} fights under each rule set, in ${seconds} s.`;
}

function start(pause = 0) {
  finish("Starting…");
  const { signal } = (running = new AbortController());
  // A screen reader is told the outcome, and spared the count.
  [control.textContent, status.role, byId("progress").value] = ["Stop", null, 0];
  [played, tellLog] = [0, () => {}];
  results.classList.add("stale");
  showProblem(byId("run-problem"), null);
  timer = setTimeout(async () => {
    try {
      const message = await play(signal);
      if (!signal.aborted) finish(message);
    } catch (problem) {
      if (signal.aborted) return;
      showProblem(byId("run-problem"), /** @type {Problem} */ (problem));
      finish("The fight cannot be played as it is set.");
    }
  }, pause);
}

/** @param {Core.Catalogue} catalogue */
export function showFight(catalogue) {
  showSetup(catalogue);
  const { log, base, variant, ...rest } = state.fight;
  const question = JSON.stringify([rest, layers(base), layers(variant)]);
  if (question === asked) return tellLog();
  start(asked ? PAUSE_MILLISECONDS : 0);
  asked = question;
}

control.onclick = () => (running ? finish(`Stopped after ${count(played)} fights.`) : start());
