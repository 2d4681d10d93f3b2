// Starts the module that a page asks for, and mends what the theme leaves inaccessible.

import { failed } from "./common.js";

for (const element of document.querySelectorAll("[data-om-module]")) {
  const name = element.dataset.omModule;
  if (["search", "matrix", "compare", "release"].includes(name)) {
    import(`./${name}.js`).then((module) => module.start(element)).catch((error) => failed(element, error));
  }
}

document.querySelector(".md-search")?.setAttribute("aria-label", "Search");

// A region that scrolls must be reachable by keyboard.
addEventListener("load", () => {
  for (const region of document.querySelectorAll(".md-typeset__scrollwrap, pre > code")) {
    if (region.scrollWidth > region.clientWidth) region.tabIndex = 0;
  }
});
