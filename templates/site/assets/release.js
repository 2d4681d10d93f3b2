// A release's page: its contents, a filter for its operators, and links that open one.

import { counted, fold, make } from "./common.js";

export function start(head) {
  const article = head.closest(".md-typeset");
  const title = (heading) => heading.firstChild.textContent;
  const headings = [...article.querySelectorAll("h2[id]")];
  head.querySelector("nav").append(...headings.map((one) => make("a", { href: `#${one.id}` }, title(one))));
  for (const section of article.querySelectorAll(".om-operators")) addTools(section);
  addEventListener("hashchange", openTarget);
  openTarget();
  head.dataset.ready = "";
}

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches("details")) target.open = true;
}

function addTools(section) {
  const operators = [...section.querySelectorAll("details.om-operator")];
  const headings = [...section.querySelectorAll("h3")];
  if (operators.length < 10) return;
  const input = make("input", { type: "search", placeholder: "Filter by name", ariaLabel: "Filter by name" });
  const status = make("span", { className: "om-meta", role: "status" });
  const toggle = make("button", { type: "button" }, "Open all");
  const categories = headings.map((one) => make("a", { href: `#${one.id}` }, one.textContent));
  const contents = make("p", { className: "om-chips om-contents" }, ...categories);

  input.addEventListener("input", () => {
    const query = fold(input.value);
    const names = (one) => [...one.querySelectorAll("summary > b, .om-names li")];
    const matches = (one) => names(one).filter((name) => fold(name.textContent).includes(query));
    for (const one of operators) one.hidden = !matches(one).length;
    for (const name of section.querySelectorAll(".om-names li")) name.hidden = !fold(name.textContent).includes(query);
    for (const one of [...headings, contents]) one.hidden = Boolean(query);
    const found = operators.filter((one) => !one.hidden);
    for (const one of operators) one.open = Boolean(query) && found.length < 4;
    status.textContent = query && `${counted(found.flatMap(matches).length, "operator")} found`;
  });
  toggle.addEventListener("click", () => {
    const open = toggle.textContent === "Open all";
    for (const one of operators) one.open = open;
    toggle.textContent = open ? "Close all" : "Open all";
  });
  const tools = make("form", { className: "om-filters", onsubmit: () => false }, input, toggle, status);
  section.firstElementChild.after(tools, contents);
}
