// Markdown cannot put a list or a badge in a cell, or give prose room. This adds them.

import { badge, make } from "./common.js";

const PROSE = 60;
const MANY_COLUMNS = 5;
const STATUSES = {
  Supported: ["supported", "✓"],
  "Supported*": ["limited", "◐"],
  Planned: ["planned", "◇"],
  "Not supported": ["unsupported", "✕"],
};

export function start() {
  for (const table of document.querySelectorAll(".md-typeset table:not(.om-table)")) {
    const titles = [...(table.tHead?.rows[0].cells ?? [])].map((cell) => cell.textContent);
    if (titles[1] === "Status") table.querySelectorAll("td:nth-child(2)").forEach(toBadge);
    const last = [...table.querySelectorAll("td:last-child")];
    if (titles.length < 3 || !last.some((cell) => cell.textContent.length > PROSE)) continue;
    const isNumbered = table.querySelector("td").textContent === "1";
    table.dataset.stacked = isNumbered && titles.length >= MANY_COLUMNS ? "always" : "narrow";
    table.style.setProperty("--om-columns", titles.length - 2);
    for (const cell of table.querySelectorAll("td")) cell.dataset.title = titles[cell.cellIndex];
    last.filter((cell) => cell.querySelector(":scope > br")).forEach(linesToList);
  }
}

function toBadge(cell) {
  if (!Object.hasOwn(STATUSES, cell.textContent)) return;
  const [status, shape] = STATUSES[cell.textContent];
  const mark = badge(status, `${shape} ${cell.textContent}`);
  // The asterisk's link leads to the limits, and is easier to hit around the whole badge.
  const link = cell.querySelector("a");
  link?.replaceChildren(mark);
  cell.replaceChildren(link ?? mark);
}

function linesToList(cell) {
  const items = [make("li")];
  for (const node of [...cell.childNodes]) {
    if (node.nodeName === "BR") items.push(make("li"));
    else items.at(-1).append(node);
  }
  cell.replaceChildren(make("ul", {}, ...items.filter((item) => item.hasChildNodes())));
}
