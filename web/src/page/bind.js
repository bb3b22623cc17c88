// Ties each control with a `data-bind="section.key"` to that part of the state.

import { change, onChange, state } from "../link/state.js";
import { all } from "./dom.js";

export function bindControls() {
  for (const control of all("[data-bind]")) {
    const [section, key] = control.dataset.bind.split(".");
    const holder = () => /** @type {any} */ (state)[section];
    const numeric = typeof holder()[key] === "number";
    const show = () => {
      const value = holder()[key];
      if (control.type === "checkbox") control.checked = value;
      else if (control.type === "radio") control.checked = control.value === value;
      else if (control.value !== String(value)) control.value = value;
    };
    let typing = false;
    control.addEventListener("input", () => {
      if (numeric && (control.value === "" || !control.checkValidity())) return;
      const value = control.type === "checkbox" ? control.checked : control.value;
      typing = true;
      change(() => (holder()[key] = numeric ? Number(value) : value));
      typing = false;
    });
    control.addEventListener("change", () => control.reportValidity());
    onChange(() => typing || show());
  }
}
