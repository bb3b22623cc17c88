// Telling the user: problems beside their cause, and passing news in a toast.

import { change } from "../link/state.js";
import { button, byId, capitalised, element } from "./dom.js";

/**
 * Shows a problem in `box`, or clears it.
 * @param {HTMLElement} box @param {Problem | null} problem
 * @param {HTMLTextAreaElement} [editor] The text that the problem's line is in.
 */
export function showProblem(box, problem, editor) {
  editor?.setAttribute("aria-invalid", String(Boolean(problem)));
  if (!problem) return box.replaceChildren();
  const { file, line, excerpt, mark, fix, cause = String(problem) } = problem;
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  box.replaceChildren(element("b", {}, place ? `${place}: ${cause}` : capitalised(cause)));
  if (excerpt)
    box.append(
      element("code", { className: mark ? "marked" : "" }, excerpt, mark ? `\n${mark}` : ""),
    );
  if (fix) box.append(element("p", {}, capitalised(fix)));
  if (editor && line) {
    box.append(button(`Go to line ${line}`, () => selectLine(editor, line)));
  } else if (file === "my.toml" && !box.closest("#rules")) {
    box.append(button("Mend it under Rules", () => change((state) => (state.view = "rules"))));
  }
}

/** @param {HTMLTextAreaElement} editor @param {number} line */
function selectLine(editor, line) {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  editor.scrollTop = (editor.scrollHeight * (line - 3)) / lines.length;
}

let timer = 0;

/**
 * A toast with an `undo` stays until it is answered.
 * @param {string} text @param {() => void} [undo]
 */
export function toast(text, undo) {
  const box = byId("toast");
  const close = () => box.replaceChildren();
  clearTimeout(timer);
  box.replaceChildren(text);
  if (undo) {
    const answers = [button("Undo", undo), button("Keep", close)];
    answers[0].addEventListener("click", close);
    box.append(...answers);
  } else {
    timer = setTimeout(close, 3000);
  }
}

/** @param {string} text @param {string} done */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served without HTTPS has only the older way.
    const [focused, holder] = [document.activeElement, element("textarea", { value: text })];
    byId("toast").replaceChildren(holder);
    holder.select();
    if (!document.execCommand("copy")) return holder.before("Copy this:");
    if (focused instanceof HTMLElement) focused.focus();
  }
  toast(done);
}
