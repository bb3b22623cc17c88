// Files in and out.

import { desk } from "../engine/engine.js";
import { element } from "./dom.js";
import { showProblem, toast } from "./messages.js";

const MOST_BYTES = 1 << 20;

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Replaces an editor's text, and offers back whatever was there.
 * @param {HTMLTextAreaElement} editor @param {string} text
 */
export function replaceText(editor, text) {
  const type = (/** @type {string} */ value) => {
    editor.value = value;
    editor.dispatchEvent(new Event("input"));
  };
  const before = editor.value;
  type(text);
  if (before.trim() && before !== text) toast("Your text was replaced.", () => type(before));
}

/**
 * Opens the picker's files in `editor`. One that fails `check` leaves the editor as it was.
 * @param {HTMLInputElement} picker @param {HTMLTextAreaElement} editor
 * @param {(text: string) => Promise<unknown>} check
 */
export function openFiles(picker, editor, check) {
  // A box of its own, since a run that ends meanwhile clears the editor's.
  const box = element("div", { id: `${picker.id}-problem`, className: "problem", role: "alert" });
  (editor.closest("label") ?? editor).after(box);
  editor.addEventListener("input", () => showProblem(box, null));
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > MOST_BYTES) throw { cause: "it is larger than the limit of 1 MiB" };
      const text = await desk.ask("decode", [...new Uint8Array(await file.arrayBuffer())]);
      await check(text);
      showProblem(box, null);
      replaceText(editor, text);
    } catch (problem) {
      showProblem(box, {
        .../** @type {Problem} */ (problem),
        file: `${file.name} was not opened`,
      });
    }
    picker.value = "";
  };
}
