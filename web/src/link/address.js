// Keeps the address bar and the state in step.

import { byId } from "../page/dom.js";
import { copy, showProblem } from "../page/messages.js";
import { fromLink, toLink } from "./link.js";
import { START, change, onChange, state } from "./state.js";

/** Browsers refuse an address that changes too often. */
const PAUSE_MILLISECONDS = 300;

/** @param {number} diceVersion */
export async function followAddress(diceVersion) {
  const box = byId("page-problem");
  let [timer, opening] = [0, false];

  /** The address as it was last opened or written. */
  let known = location.hash;
  let opens = 0;

  async function write() {
    clearTimeout(timer);
    const before = opens;
    const link = await toLink(state, diceVersion);
    // A link that was pasted meanwhile wins, even if its event has yet to come.
    if (opens !== before || location.hash !== known) return;
    showProblem(box, null);
    history.replaceState(null, "", link);
    known = location.hash;
  }

  async function open() {
    clearTimeout(timer);
    [known, opens] = [location.hash, opens + 1];
    showProblem(box, null);
    /** @type {import("./state.js").State} */
    let opened = state;
    try {
      const link = location.hash.length > 1 ? await fromLink(location.hash) : null;
      opened = link?.state ?? structuredClone(START);
      if ((link?.dice_version ?? diceVersion) !== diceVersion) {
        showProblem(box, {
          cause: "this link was made with another version of the dice",
          fix: "nothing is lost, but a fight's figures may move within their intervals",
        });
      }
    } catch (problem) {
      showProblem(box, /** @type {Problem} */ (problem));
    }
    // A damaged link stays in the address bar, to be mended, until something is changed.
    opening = true;
    change((state) => Object.assign(state, opened));
    opening = false;
  }

  onChange(() => {
    if (opening) return;
    clearTimeout(timer);
    timer = setTimeout(write, PAUSE_MILLISECONDS);
  });
  byId("share").onclick = async () => {
    await write();
    await copy(location.href, "Link copied. It holds everything that you have set.");
  };
  addEventListener("hashchange", open);
  await open();
}
