import {
  RUNS, badge, counted, details, formFromUrl, formToUrl, link, load, loadOperators, make, meta,
} from "./common.js";

export function start(page) {
  const form = page.querySelector("form");
  const status = page.querySelector("[role=status]");
  const results = page.querySelector(".om-comparison");
  let latest = 0;

  async function update() {
    formToUrl(form);
    const round = ++latest;
    const chosen = [...form.querySelectorAll(":checked")].map((box) => load(box.dataset.support));
    const [{ labels, sets }, ...backends] = await Promise.all([loadOperators(), ...chosen]);
    if (round !== latest) return;
    const shared = Object.keys(sets).filter((id) => backends.every((backend) => id in backend.sets));
    const ready = backends.length > 1;
    results.replaceChildren(...(ready ? shared.map((id) => compare(id, sets[id], backends, labels)) : []));
    status.textContent = !ready
      ? "Choose at least two to see what they run."
      : shared.length
        ? `Comparing ${counted(backends.length, "release")}.`
        : "These backends share no operator set, so no model runs on them all.";
  }

  formFromUrl(form);
  form.addEventListener("input", update);
  update();
}

function compare(id, set, backends, labels) {
  const rows = set.operators.map((operator) => {
    const support = backends.map((backend) => backend.sets[id][operator.name]);
    const runners = backends.filter((_, n) => RUNS.includes(support[n].status));
    return { operator, support, runners };
  });
  const byAll = rows.filter((row) => row.runners.length === backends.length);
  const bySome = rows.filter(({ runners }) => runners.length > 1 && runners.length < backends.length);
  const confines = (support) => JSON.stringify([support.status, support.confines]);
  const differing = byAll.filter((row) => new Set(row.support.map(confines)).size > 1);
  const section = make("section", {}, make("h2", {}, set.name));
  for (const backend of backends) {
    const only = rows.filter(({ runners }) => runners.length === 1 && runners[0] === backend);
    section.append(heading(`Only ${backend.title} runs`, only), names(only));
  }
  if (bySome.length) {
    section.append(heading("Some run, but not all", bySome), table(bySome, backends, labels, false));
  }
  section.append(heading("All run", byAll), names(byAll), heading("Limited differently", differing));
  section.append(differing.length ? table(differing, backends, labels, true) : names([]));
  return section;
}

const heading = (text, rows) => make("h3", {}, text, " ", meta(counted(rows.length, "operator")));

function names(rows) {
  if (!rows.length) return make("p", { className: "om-meta" }, "None.");
  const items = rows.map(({ operator }) => make("li", {}, link(operator.page, operator.name)));
  return make("ul", { className: "om-names" }, ...items);
}

function table(rows, backends, labels, detailed) {
  const titles = ["Operator", ...backends.map((backend) => backend.title)];
  const cell = ({ status, html }) =>
    make("td", {}, badge(status, labels[status]), detailed ? details(html) : "");
  const row = ({ operator, support }) =>
    make("tr", {}, make("th", { scope: "row" }, link(operator.page, operator.name)), ...support.map(cell));
  const head = make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, title)));
  const className = `om-table${detailed ? " om-side-by-side" : ""}`;
  const element = make("table", { className }, make("thead", {}, head), make("tbody", {}, ...rows.map(row)));
  return make("div", { className: "om-scroll", tabIndex: 0 }, element);
}
