// Starts the module that a page asks for, and mends what the theme leaves inaccessible.

import { failed } from "./common.js";
import { addToHeader } from "./search.js";
import { carryChoice } from "./view.js";

const MODULES = ["check", "chooser", "compare", "document", "matrix", "release", "search"];
const started = new WeakSet();

function startModules() {
  for (const element of document.querySelectorAll("[data-om-module]")) {
    if (started.has(element)) continue;
    started.add(element);
    const name = element.dataset.omModule;
    if (MODULES.includes(name)) {
      import(`./${name}.js`).then((module) => module.start(element)).catch((error) => failed(element, error));
    }
  }
}

startModules();
carryChoice();
// Material's instant navigation swaps the page without loading this script again.
window.document$?.subscribe(startModules);

// The header of a site that we are a part of is not ours to change.
const header = document.querySelector(".md-header__inner");
if (header && !document.querySelector(".om-guest")) addToHeader(header);
document.querySelector(".md-search")?.setAttribute("aria-label", "Search");

// A region that scrolls must be reachable by keyboard.
addEventListener("load", () => {
  for (const region of document.querySelectorAll(".md-typeset__scrollwrap, pre > code")) {
    if (region.scrollWidth > region.clientWidth) region.tabIndex = 0;
  }
});
