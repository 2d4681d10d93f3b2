import {
  badge, counted, details, failed, formFromUrl, formToUrl, link, load, loadOperators, make, meta,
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
    const [{ labels, groups, sets }, ...backends] = await Promise.all([loadOperators(), ...chosen]);
    if (round !== latest) return;
    const shared = Object.keys(sets).filter((id) => backends.every((backend) => id in backend.sets));
    const ready = backends.length > 1;
    results.replaceChildren(...(ready ? shared.map((id) => compare(id, sets[id], backends, labels, groups)) : []));
    status.textContent = !ready
      ? "Choose at least two to see what they run."
      : shared.length
        ? `Comparing ${counted(backends.length, "release")}.`
        : "These backends share no operator set, so no model runs on them all.";
  }

  formFromUrl(form);
  const refresh = () => update().catch((error) => failed(page, error));
  form.addEventListener("input", refresh);
  refresh();
}

function compare(id, set, backends, labels, { runs, undecided }) {
  const rows = set.operators.map((operator) => {
    const support = backends.map((backend) => backend.sets[id][operator.name]);
    const runners = backends.filter((_, n) => runs.includes(support[n].status));
    const isOpen = support.some(({ status }) => undecided.includes(status));
    return { operator, support, runners, isOpen };
  });
  const byAll = rows.filter((row) => row.runners.length === backends.length);
  const bySome = rows.filter(({ runners }) => runners.length > 1 && runners.length < backends.length);
  const confines = (support) => JSON.stringify([support.status, support.confines]);
  const differing = byAll.filter((row) => new Set(row.support.map(confines)).size > 1);
  const groups = backends.map((backend) => {
    const only = rows.filter(({ runners }) => runners.length === 1 && runners[0] === backend);
    return [`Only ${backend.title} runs`, only, names];
  });
  if (bySome.length) groups.push(["Some run, but not all", bySome, () => [table(bySome, backends, labels, false)]]);
  groups.push(["All run", byAll, names]);
  groups.push(["Limited differently", differing, () => [table(differing, backends, labels, true)]]);
  const anchor = (n) => `${id}-${n + 1}`;
  const tiles = groups.map(([title, members], n) =>
    make("li", {}, make("a", { href: `#${anchor(n)}` }, make("b", {}, members.length), " ", title)),
  );
  const parts = groups.flatMap(([title, members, show], n) => [
    make("h3", { id: anchor(n) }, title, " ", meta(counted(members.length, "operator"))),
    ...(members.length ? show(members) : [note("None.")]),
  ]);
  return make("section", {}, make("h2", {}, set.name), make("ul", { className: "om-tiles" }, ...tiles), ...parts);
}

const note = (text) => make("p", { className: "om-meta" }, text);

/** Not listed is not unsupported, so "only" is marked where another backend may run it too. */
function names(rows) {
  const isOpen = (row) => row.isOpen;
  const item = (row) =>
    make("li", {}, link(row.operator.page, row.operator.name), isOpen(row) ? meta("\u00a0?") : "");
  const list = make("ul", { className: "om-names" }, ...rows.map(item));
  return rows.some(isOpen) ? [note("? Another backend does not say, so it may run there too."), list] : [list];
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
