// A paired run, shared among workers. Parts are added in order of trial, so the figures at any
// moment are those of the first N trials, which the command line can repeat.

import { Engine } from "./engine.js";

const FIRST_PART = 4096;
const PART_MILLISECONDS = 120;
const REDRAW_MILLISECONDS = 250;
const MOST_WORKERS = 16;

const adder = new Engine();
const players = Array.from(
  { length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) },
  () => new Engine(),
);

/**
 * Plays until done or aborted. Abort one run before starting the next: they share workers.
 * @param {Core.FightRequest} fight @param {number} trials @param {AbortSignal} signal
 * @param {(standing: Core.Standing) => void} show Gets the comparison so far.
 */
export async function run(fight, trials, signal, show) {
  signal.addEventListener("abort", () => [adder, ...players].forEach((it) => it.interrupt()));
  /** @type {Map<number, {to: number, part: string}>} */
  const played = new Map();
  let [dealt, added, due] = [0, 0, 0];

  async function add() {
    const parts = [];
    for (let next; (next = played.get(added)); added = next.to) {
      played.delete(added);
      parts.push(next.part);
    }
    if (!parts.length || signal.aborted) return;
    due = performance.now() + REDRAW_MILLISECONDS;
    const standing = await adder.ask("add", parts);
    if (!signal.aborted) show(standing);
  }

  /** @param {Engine} player */
  async function play(player) {
    await player.ask("open", fight);
    for (let size = FIRST_PART; dealt < trials && !signal.aborted;) {
      const [from, to, began] = [dealt, Math.min(dealt + size, trials), performance.now()];
      dealt = to;
      // Earlier parts are added while this one plays.
      const playing = player.ask("play", { from, to });
      const [part] = await Promise.all([playing, performance.now() >= due && add()]);
      played.set(from, { to, part });
      const growth = Math.min(4, PART_MILLISECONDS / (performance.now() - began));
      size = FIRST_PART * Math.ceil((size * growth) / FIRST_PART);
    }
  }

  await Promise.all([adder.ask("open", fight), ...players.map(play)]);
  await add();
}
