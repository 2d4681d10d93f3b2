// A page's view is its address and nothing else, so Back, reload and a shared link all agree.

import { ROOT } from "./common.js";

/**
 * Keeps a form and the address in step, and calls `show` with the values that the address had and
 * the form has not. Parameters that are not the form's are left alone.
 */
export function followAddress(form, show) {
  const names = () => new Set([...form.elements].map((field) => field.name).filter(Boolean));
  let shown = null;
  let typingIn = null;

  function write(method) {
    const others = [...new URLSearchParams(location.search)].filter(([name]) => !names().has(name));
    const query = new URLSearchParams([...new FormData(form), ...others].filter(([, value]) => value));
    const text = query.toString().replaceAll("%40", "@");
    const hash = method === "replaceState" ? location.hash : "";
    history[method](null, "", location.pathname + (text && `?${text}`) + hash);
    shown = location.search;
  }

  function read() {
    // A link to a part of the page changes the address too.
    if (location.search === shown) return;
    const given = [...new URLSearchParams(location.search)].filter(([name]) => names().has(name));
    fill(form, new URLSearchParams(given));
    const taken = new FormData(form);
    typingIn = null;
    write("replaceState");
    show(given.filter(([name, value]) => value && !taken.getAll(name).includes(value)));
  }

  function changed(field) {
    // A word is one step for Back, not one for each letter.
    write(field && field === typingIn ? "replaceState" : "pushState");
    typingIn = field?.type === "search" ? field : null;
    show([]);
  }

  form.addEventListener("input", ({ target }) => changed(target));
  form.addEventListener("reset", () => setTimeout(changed));
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("popstate", read);
  // A browser may put back what the fields held, which the address overrules.
  addEventListener("pageshow", () => fill(form, new URLSearchParams(location.search)));
  read();
}

function fill(form, query) {
  for (const field of form.elements) {
    if (field.type === "checkbox") {
      field.checked = query.getAll(field.name).includes(field.value);
    } else if (field.name) {
      field.value = query.get(field.name) ?? "";
      if (field.selectedIndex < 0) field.value = "";
    }
  }
}

export const chosenBackends = () => new URLSearchParams(location.search).getAll("backend");

/** Gives a link these parameters of the present address, in place of any that it was given before. */
export function carry(anchor, names) {
  anchor.dataset.plain ??= anchor.href;
  const url = new URL(anchor.dataset.plain);
  const own = new Set(url.searchParams.keys());
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (names.includes(name) && !own.has(name)) url.searchParams.append(name, value);
  }
  anchor.href = url;
}

/** The choice of backends goes along to every page, by way of the link that leads there. */
export function carryChoice() {
  for (const type of ["pointerdown", "focusin", "click"]) {
    document.addEventListener(type, ({ target }) => {
      const anchor = target.closest?.("a[href]:not([download], [href^='#'])");
      const isPage = anchor?.href.startsWith(ROOT.href) && /(\/|\.html)$/.test(anchor.pathname);
      if (isPage) carry(anchor, ["backend", ...(anchor.closest("[data-carries]")?.dataset.carries.split(" ") ?? [])]);
    }, true);
  }
}

export const ignored = (values) =>
  values.length ? `This site has no ${values.map(([name, value]) => `${name} “${value}”`).join(", no ")}. ` : "";
