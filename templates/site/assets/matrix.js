import { moveFocus, oneTabStop } from "./grid-keys.js";
import {
  badge, counted, details, fold, formFromUrl, formToUrl, link, load, loadOperators, make, meta,
} from "./common.js";

const BATCH = 40;

export async function start(page) {
  const form = page.querySelector(".om-filters");
  const table = page.querySelector("table");
  const heads = [...table.tHead.rows[0].cells].slice(1);
  formFromUrl(form);
  form.hidden = false;
  const [{ labels, groups, sets }, ...backends] = await Promise.all([
    loadOperators(),
    ...heads.map((head) => load(head.dataset.support)),
  ]);
  const rows = sets[page.dataset.set].operators.map((operator, index) => ({
    operator,
    element: table.tBodies[0].rows[index],
    keys: [operator.name, ...operator.aliases].map(fold),
    support: backends.map((backend) => backend.sets[page.dataset.set][operator.name]),
  }));
  const columnStyle = page.appendChild(make("style"));
  const setTabStop = oneTabStop(table.tBodies[0]);
  const showRows = rowShower(table);
  let painted = null;

  function update() {
    const data = new FormData(form);
    const [query, wanted] = [fold(data.get("operator")), data.get("status")];
    const [opset, type] = [Number(data.get("opset")), data.get("type")];
    if (painted !== `${opset} ${type}`) {
      painted = `${opset} ${type}`;
      for (const row of rows) paint(row, opset, type ?? "", backends, labels);
    }
    const chosen = data.getAll("backend");
    const columns = heads.map((head) => !chosen.length || chosen.includes(head.dataset.backend));
    showColumns(columnStyle, columns);
    const statuses = wanted ? (groups[wanted] ?? [wanted]) : type && groups.takesType;
    const matches = (row) =>
      row.applies &&
      row.keys.some((key) => key.includes(query)) &&
      (!statuses || row.statuses.some((status, n) => columns[n] && statuses.includes(status)));
    const shown = rows.filter(matches).map((row) => row.element);
    const count = shown.length;
    showRows(shown);
    const total = counted(rows.length, "operator");
    page.querySelector("[role=status]").textContent =
      count === rows.length ? total : `${count} of ${total} match`;
    page.querySelector(".om-empty").hidden = count > 0;
    if (count) setTabStop(shown[0].querySelector("a"));
    form.querySelector("summary").textContent = `Backends${chosen.length ? ` (${chosen.length})` : ""}`;
    formToUrl(form);
  }

  form.addEventListener("input", () => {
    table.parentElement.scrollTop = 0;
    update();
  });
  form.addEventListener("reset", () => setTimeout(update));
  form.addEventListener("submit", (event) => event.preventDefault());
  table.addEventListener("click", (event) => {
    const cell = event.target.closest("td");
    if (!cell || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Material's instant navigation would follow the link all the same.
    event.stopPropagation();
    const row = rows[cell.parentElement.sectionRowIndex];
    const { opset, type } = form.elements;
    const narrowed = [opset?.value && `in opset ${opset.value}`, type?.value && `for ${type.value}`];
    openCell(page.querySelector("dialog"), row, cell, backends, narrowed.filter(Boolean).join(", "));
  });
  table.addEventListener("keydown", moveFocus);
  closeOnOutsideClick(page.querySelector("dialog"), form.querySelector("details"));
  update();
  page.dataset.ready = "";
}

/** Shows each cell's mark for one opset and data type, where those are chosen. */
function paint(row, opset, type, backends, labels) {
  const isChosen = ([first, last]) => first <= opset && opset <= (last ?? opset);
  const marks = row.support.map((support, column) => {
    const position = opset ? support.opsets.find(isChosen)?.[2] : support.marks;
    return backends[column].marks[position]?.[type];
  });
  row.applies = marks.some(Boolean);
  row.statuses = marks.map((mark, column) => {
    const status = mark ?? row.support[column].status;
    const cell = row.element.cells[column + 1];
    if (cell.firstChild.textContent !== labels[status]) {
      cell.className = `om-${status}`;
      cell.firstChild.textContent = labels[status];
    }
    return status;
  });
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

function showColumns(style, columns) {
  const hidden = columns.flatMap((shown, n) => (shown ? [] : `.om-matrix tr > :nth-child(${n + 2})`));
  const rule = hidden.length ? `${hidden.join(",")} { display: none }` : "";
  if (style.textContent !== rule) style.textContent = rule;
}

/** `narrowed` names the opset and data type that the cell's status speaks of. */
function openCell(dialog, row, cell, backends, narrowed) {
  const column = cell.cellIndex - 1;
  const status = row.statuses[column];
  const [backend, support] = [backends[column], row.support[column]];
  const { name, page } = row.operator;
  const meaning = document.querySelector(`.om-legend dt:has(.om-${status}) + dd`);
  dialog.querySelector("div").replaceChildren(
    make("h2", { id: "om-dialog-title" }, `${name} on ${backend.title}`),
    make("p", {}, badge(status, cell.textContent), " ", meta(narrowed)),
    support.html ? details(support.html) : make("p", {}, meaning.textContent),
    make("p", {}, link(page, `${name} on every backend`), " · ", link(backend.page, backend.title)),
  );
  dialog.showModal();
}

function closeOnOutsideClick(dialog, picker) {
  document.addEventListener("click", ({ target }) => {
    if (target === dialog) dialog.close();
    if (!picker.contains(target)) picker.open = false;
  });
  picker.addEventListener("keydown", ({ key }) => key === "Escape" && (picker.open = false));
}
