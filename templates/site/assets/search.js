// The one search, on a page and in the header.

import { counted, failed, fold, link, load, make, meta } from "./common.js";
import { find } from "./ranking.js";

const MOST_SHOWN = 12;
const loadIndex = () => load("assets/opmatrix/search.json");

export async function start(form) {
  const input = form.querySelector("input");
  input.value ||= new URLSearchParams(location.search).get(input.name) ?? "";
  await Promise.all([loadIndex(), listen(form)()]);
}

/** Takes the place of the theme's search, and loads nothing until it is used. */
export function addToHeader(header) {
  const input = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search", autocomplete: "off" });
  input.autocapitalize = "off";
  const found = make("div", { className: "om-found md-typeset" }, make("p", { className: "om-meta", role: "status" }));
  found.append(make("ul", { className: "om-results" }));
  const form = make("form", { className: "om-header-search", role: "search", ariaLabel: "Search" }, input, found);
  for (const theirs of header.querySelectorAll(".md-search, [for=__search]")) theirs.hidden = true;
  header.append(form);
  listen(form);
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") input.focus();
    // The theme has shortcuts of its own.
    event.stopPropagation();
  });
  // Some browsers do not focus a link that is pressed, and the list would shut before the click.
  found.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    event.stopPropagation();
    input.focus();
  });
}

function listen(form) {
  const input = form.querySelector("input");
  const list = form.querySelector("ul");
  const status = form.querySelector("[role=status]");

  async function update() {
    if (!input.value && !status.textContent) return;
    const { items, next } = await loadIndex();
    const found = find(items, input.value);
    const isEmpty = !found.length && fold(input.value);
    const onward = Object.entries(next).map(([title, page]) => ({ title, page, kind: "", about: "" }));
    list.replaceChildren(...(isEmpty ? onward : found.slice(0, MOST_SHOWN)).map(result));
    const shown = found.length > MOST_SHOWN ? `; showing the closest ${MOST_SHOWN}` : "";
    status.textContent = isEmpty
      ? "Nothing found. Try a part of the name, or one of these."
      : fold(input.value) && `${counted(found.length, "result")}${shown}`;
    return found.length;
  }

  const refresh = () => update().catch((error) => failed(form, error));
  input.addEventListener("input", refresh);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await refresh()) list.querySelector("a").click();
  });
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
  return update;
}

function result({ title, kind, about, page }) {
  const name = make("span", {}, make("b", {}, title), " ", meta(kind));
  return make("li", {}, link(page, name, " ", meta(about)));
}
