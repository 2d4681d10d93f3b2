import {
  badge, counted, coveredOpsets, details, fold, link, listing, load, loadBackends, loadOperators,
  make, markOf, meta, ranges,
} from "./common.js";
import { moveFocus, oneTabStop } from "./grid-keys.js";
import { picker } from "./picker.js";
import { followAddress, ignored } from "./view.js";

const BATCH = 40;
const MOST_WIDE_COLUMNS = 8;

export async function start(page) {
  const form = page.querySelector(".om-filters");
  const table = page.querySelector("table");
  const heads = [...table.tHead.rows[0].cells].slice(1);
  const setId = page.dataset.set;
  const [all, words, ...releases] = await Promise.all([
    loadBackends(),
    loadOperators(),
    ...heads.map((head) => load(head.dataset.support)),
  ]);
  const set = words.sets[setId];
  const columns = releases.map((release) => ({ release, opsets: coveredOpsets(release, setId, set.newest) }));
  const rows = set.operators.map((operator, index) => ({
    operator,
    element: table.tBodies[0].rows[index],
    keys: [operator.name, ...operator.aliases].map(fold),
    support: releases.map((release) => release.sets[setId][operator.name]),
  }));
  const backends = picker(all);
  if (all.length > 1) form.querySelector("[type=reset]").before(backends.element);
  form.hidden = false;
  page.querySelector("nav")?.setAttribute("data-carries", "operator status type");
  const columnStyle = page.appendChild(make("style"));
  const setTabStop = oneTabStop(table.tBodies[0]);
  const showRows = rowShower(table);
  let painted = null;

  followAddress(form, (unknown) => {
    const data = new FormData(form);
    const [query, wanted] = [fold(data.get("operator")), data.get("status")];
    const [opset, type] = [Number(data.get("opset")), data.get("type") ?? ""];
    if (painted !== `${opset} ${type}`) {
      painted = `${opset} ${type}`;
      for (const row of rows) paint(row, opset, type, columns, words);
    }
    const ids = heads.map((head) => head.dataset.column);
    const chosen = backends.chosen();
    const absent = chosen.filter(({ id }) => !ids.includes(id)).map(({ name }) => name);
    const isShown = ids.map((id) => chosen.length === absent.length || chosen.some((one) => one.id === id));
    showColumns(table.parentElement, columnStyle, isShown);
    const statuses = wanted ? (words.groups[wanted] ?? [wanted]) : type && words.groups.mayRun;
    const matches = (row) =>
      row.keys.some((key) => key.includes(query)) &&
      row.statuses.some((status, n) => isShown[n] && status && (!statuses || statuses.includes(status)));
    const shown = rows.filter(matches);
    showRows(shown.map((row) => row.element));
    showMarks(page.querySelector(".om-marks"), shown, isShown, words);
    const total = counted(rows.length, "operator");
    page.querySelector("[role=status]").textContent =
      ignored(unknown) +
      (absent.length ? `Nothing is said of ${set.name} by ${listing(absent)}. ` : "") +
      (shown.length === rows.length ? total : `${shown.length} of ${total} match`);
    page.querySelector(".om-empty").hidden = shown.length > 0;
    if (shown.length) setTabStop(shown[0].element.querySelector("a"));
    table.parentElement.scrollTop = 0;
  });

  const dialog = page.querySelector("dialog");
  table.addEventListener("click", (event) => {
    const cell = event.target.closest("td");
    if (!cell || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Material's instant navigation would follow the link all the same.
    event.stopPropagation();
    const { opset, type } = form.elements;
    const narrowed = [opset?.value && `in opset ${opset.value}`, type?.value && `for ${type.value}`];
    const [row, column] = [rows[cell.parentElement.sectionRowIndex], cell.cellIndex - 1];
    openCell(dialog, row, column, releases[column], narrowed.filter(Boolean).join(", "), words);
  });
  table.addEventListener("keydown", moveFocus);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  page.dataset.ready = "";
}

/** Shows each cell's mark for one opset and data type, where those are chosen. */
function paint(row, opset, type, columns, { labels, groups, standings }) {
  row.statuses = row.support.map((support, n) => {
    const { release, opsets } = columns[n];
    const status = markOf(release, support, opset, type);
    const possible = opset ? [] : opsets.filter((one) => markOf(release, support, one, type));
    const running = possible.filter((one) => groups.mayRun.includes(markOf(release, support, one, type)));
    const some = running.length < possible.length ? ranges(running) : "";
    const cell = row.element.cells[n + 1];
    if (cell.dataset.shown === `${status} ${some}`) return status;
    cell.dataset.shown = `${status} ${some}`;
    // No valid model has this operator in that opset and type.
    const [, shape, word] = (labels[status] ?? "· Not defined").match(/(\S+)(.*)/);
    const basis = groups.undecided.includes(status) ? null : support.basis;
    cell.className = `om-${status ?? "uncovered"} om-is-${basis}`;
    cell.firstChild.replaceChildren(shape, make("span", {}, word), some && make("small", {}, ` ${some}`));
    cell.firstChild.title = [word.trim(), some && `opsets ${some}`, standings[basis]?.slice(2)].filter(Boolean).join(", ");
    return status;
  });
}

/** A narrow cell has only a shape, so the words for those in view stand above the table. */
function showMarks(element, rows, isShown, { labels, meanings, standings }) {
  const [statuses, bases] = [new Set(), new Set()];
  for (const row of rows) {
    row.statuses.forEach((status, n) => isShown[n] && statuses.add(status) && bases.add(row.support[n].basis));
  }
  const marks = Object.keys(labels).filter((status) => statuses.has(status));
  const signs = Object.keys(standings).filter((basis) => bases.has(basis) && basis !== "stated");
  element.replaceChildren(
    ...marks.map((status) => Object.assign(badge(status, labels[status]), { title: meanings[status] })),
    ...signs.map((basis) => make("span", { className: `om-standing om-${basis}` }, standings[basis])),
    signs.length && bases.has("stated") ? meta("A cell with no sign in its corner is the vendor's word.") : "",
  );
}

/** Rows come back a batch to a frame, from the top, so that a keystroke never waits for them all. */
function rowShower(table) {
  const all = [...table.tBodies[0].rows];
  let waiting = [];
  let frame = 0;
  function reveal() {
    for (const row of waiting.splice(0, BATCH)) row.hidden = false;
    table.ariaBusy = waiting.length > 0;
    // The first callback comes before the paint, and the second after it.
    if (waiting.length) frame = requestAnimationFrame(() => (frame = requestAnimationFrame(reveal)));
  }
  return (shown) => {
    cancelAnimationFrame(frame);
    const kept = new Set(shown);
    for (const row of all) if (!row.hidden && !kept.has(row)) row.hidden = true;
    waiting = shown.filter((row) => row.hidden);
    reveal();
  };
}

function showColumns(region, style, isShown) {
  const hidden = isShown.flatMap((shown, n) => (shown ? [] : `.om-matrix tr > :nth-child(${n + 2})`));
  const rule = hidden.length ? `${hidden.join(",")} { display: none !important }` : "";
  if (style.textContent === rule) return;
  style.textContent = rule;
  const count = isShown.length - hidden.length;
  region.style.setProperty("--om-columns", count);
  region.classList.toggle("om-narrow", count > MOST_WIDE_COLUMNS);
}

/** `narrowed` names the opset and data type that the cell's status speaks of. */
function openCell(dialog, row, column, release, narrowed, { labels, meanings }) {
  const status = row.statuses[column];
  const { name, page } = row.operator;
  const { html } = row.support[column];
  dialog.querySelector("div").replaceChildren(
    make("h2", { id: "om-dialog-title" }, `${name} on ${release.title}`),
    make("p", {}, badge(status ?? "uncovered", labels[status] ?? "Not defined"), " ", meta(narrowed)),
    make("p", {}, meanings[status] ?? "No valid model has the operator in this opset and type."),
    html ? details(html) : "",
    make("p", {}, link(page, `${name} on every backend`), " · ", link(release.page, release.title)),
  );
  dialog.showModal();
}
