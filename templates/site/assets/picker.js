// The reader's choice of backends: one by one, by vendor or by kind.

import { make } from "./common.js";

const TITLE = "Choose backends";

/** Its boxes are named `backend`. With none ticked, all are shown. */
export function picker(backends) {
  const boxes = backends.map(({ id }) => make("input", { type: "checkbox", name: "backend", value: id }));
  const summary = make("summary", {}, TITLE);

  function shortcut(title, isOne) {
    function onclick() {
      backends.forEach((backend, n) => (boxes[n].checked = isOne(backend)));
      element.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return make("button", { type: "button", onclick }, title);
  }

  const values = (key) => [...new Set(backends.map((backend) => backend[key]))].filter(Boolean).sort();
  const by = (key) => values(key).map((value) => shortcut(value, (backend) => backend[key] === value));
  const measured = backends.some(({ isMeasured }) => isMeasured) ? [shortcut("Measured", (b) => b.isMeasured)] : [];
  const rows = [[shortcut("All", () => false), ...measured, ...by("hardware")], by("vendor")];
  const labels = backends.map(({ name }, n) => make("label", {}, boxes[n], ` ${name}`));
  const fieldset = make("fieldset", {}, make("legend", {}, "Show only"));
  fieldset.append(...rows.map((row) => make("p", {}, ...row)), make("div", {}, ...labels));
  const element = make("details", { className: "om-picker" }, summary, fieldset);

  document.addEventListener("click", ({ target }) => element.contains(target) || (element.open = false));
  element.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    element.open = false;
    summary.focus();
  });

  /** The backends that are ticked, which it also counts in its title. */
  function chosen() {
    const ticked = backends.filter((_, n) => boxes[n].checked);
    summary.textContent = `${TITLE}${ticked.length ? ` (${ticked.length})` : ""}`;
    return ticked;
  }
  return { element, chosen };
}
