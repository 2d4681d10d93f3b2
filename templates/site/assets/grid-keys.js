// Tabbing through thousands of cells is no way to travel: Tab passes the matrix, arrows move in it.

const DIRECTIONS = { ArrowLeft: "previous", ArrowUp: "previous", ArrowRight: "next", ArrowDown: "next" };

/** Leaves one link in the tab order, the last one focused. Returns a function that moves it. */
export function oneTabStop(body) {
  let stop = null;
  function set(anchor) {
    if (anchor === stop) return;
    if (stop) stop.tabIndex = -1;
    stop = anchor;
    stop.tabIndex = 0;
  }
  for (const anchor of body.querySelectorAll("a")) anchor.tabIndex = -1;
  body.addEventListener("focusin", ({ target }) => set(target));
  return set;
}

export function moveFocus(event) {
  const cell = event.target.closest("td, th");
  if (!cell || !DIRECTIONS[event.key] || event.altKey) return;
  const vertical = event.key === "ArrowUp" || event.key === "ArrowDown";
  let next = vertical ? cell.parentElement : cell;
  do next = next[`${DIRECTIONS[event.key]}ElementSibling`];
  while (next && (next.hidden || getComputedStyle(next).display === "none"));
  (vertical ? next?.cells[cell.cellIndex] : next)?.querySelector("a")?.focus();
  event.preventDefault();
}
