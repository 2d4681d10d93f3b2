// Markdown cannot put a list in a cell, or give prose room. This marks such tables for site.css.

import { make } from "./common.js";

const PROSE = 60;
const MANY_COLUMNS = 5;

export function start() {
  for (const table of document.querySelectorAll(".md-typeset table:not([class])")) {
    const titles = [...(table.tHead?.rows[0].cells ?? [])].map((cell) => cell.textContent);
    const last = [...table.querySelectorAll("td:last-child")];
    if (titles.length < 3 || !last.some((cell) => cell.textContent.length > PROSE)) continue;
    const isNumbered = table.querySelector("td").textContent === "1";
    table.dataset.stacked = isNumbered && titles.length >= MANY_COLUMNS ? "always" : "narrow";
    table.style.setProperty("--om-columns", titles.length - 2);
    for (const cell of table.querySelectorAll("td")) cell.dataset.title = titles[cell.cellIndex];
    last.filter((cell) => cell.querySelector(":scope > br")).forEach(linesToList);
  }
}

function linesToList(cell) {
  const items = [make("li")];
  for (const node of [...cell.childNodes]) {
    if (node.nodeName === "BR") items.push(make("li"));
    else items.at(-1).append(node);
  }
  cell.replaceChildren(make("ul", {}, ...items.filter((item) => item.hasChildNodes())));
}
