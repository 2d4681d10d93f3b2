import {
  badge, counted, coveredOpsets, details, failed, link, listing, load, loadOperators, make, markOf, meta,
  ranges,
} from "./common.js";
import { chosenBackends, followAddress } from "./view.js";

const MOST_OPEN = 5;

export function start(page) {
  const form = page.querySelector("form");
  const status = page.querySelector("[role=status]");
  const results = page.querySelector(".om-comparison");
  let latest = 0;

  async function update(unknown) {
    const round = ++latest;
    const chosen = [...form.querySelectorAll(":checked")].map((box) => load(box.dataset.support));
    // A shared link is for its results, which the choices would push out of sight.
    if (round === 1 && chosen.length > 1) form.querySelector("details").open = false;
    const [words, ...backends] = await Promise.all([loadOperators(), ...chosen]);
    if (round !== latest) return;
    const shared = Object.keys(words.sets).filter((id) => backends.every((backend) => id in backend.sets));
    const ready = backends.length > 1;
    results.replaceChildren(...(ready ? shared.map((id) => compare(id, backends, words)) : []));
    const missing = unknown.map(([, value]) => `This site has no release “${value}”. `).join("");
    status.textContent = missing + (!ready
      ? "Choose at least two to see what they run."
      : shared.length
        ? `Comparing ${counted(backends.length, "release")}: ${listing(backends.map(({ title }) => title))}.`
        : "These backends share no operator set, so no model runs on them all.");
    if (round === 1) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  startFromChoice(form);
  followAddress(form, (unknown) => update(unknown).catch((error) => failed(page, error)));
}

/** The backends that were chosen on another page are the ones to compare. */
function startFromChoice(form) {
  const url = new URL(location);
  if (url.searchParams.has("b")) return;
  for (const { value } of form.querySelectorAll("[data-newest]")) {
    if (chosenBackends().includes(value.split("@")[0])) url.searchParams.append("b", value);
  }
  history.replaceState(null, "", url);
}

/** In what the releases differ on an operator. Only the opsets that they all cover are compared. */
function differences(support, backends, opsets, { mayRun, runs }) {
  const kinds = { supported: "runs", limited: "runs", exempt: "runs" };
  const inEach = (read) => (one, backend) => opsets.map((opset) => read(one, backend, opset));
  const doesRun = (one, backend, opset) => mayRun.includes(markOf(backend, one, opset));
  const common = opsets.filter((opset) => support.every((one, n) => doesRun(one, backends[n], opset)));
  function types(one, backend, opset) {
    const marks = backend.marks[opset ? one.opsets.find(([, last]) => opset <= (last ?? opset))[2] : one.marks];
    // What runs dequantised hangs on another operator.
    const isTaken = (mark) => mark === "untyped" || (runs.includes(mark) && mark !== "dequantised");
    const taken = Object.entries(marks).filter(([type, mark]) => type && isTaken(mark));
    return taken.map(([type, mark]) => `${type} ${kinds[mark] ?? mark}`).sort();
  }
  const aspects = {
    opsets: inEach(doesRun),
    types: (one, backend) => common.map((opset) => types(one, backend, opset)),
    limits: (one) => [one.status, one.limits],
  };
  const varies = (read) => new Set(support.map((one, n) => JSON.stringify(read(one, backends[n])))).size > 1;
  return Object.keys(aspects).filter((name) => varies(aspects[name]));
}

function compare(id, backends, { sets, labels, groups: marks }) {
  const set = sets[id];
  const { runs, undecided } = marks;
  const covered = backends.map((backend) => coveredOpsets(backend, id, set.newest));
  const opsets = set.newest ? covered[0].filter((n) => covered.every((some) => some.includes(n))) : [0];
  const rows = set.operators.map((operator) => {
    const support = backends.map((backend) => backend.sets[id][operator.name]);
    const runners = backends.filter((_, n) => runs.includes(support[n].status));
    const isOpen = support.some(({ status }) => undecided.includes(status));
    return { operator, support, runners, isOpen };
  });
  const byAll = rows.filter((row) => row.runners.length === backends.length);
  const bySome = rows.filter(({ runners }) => runners.length > 1 && runners.length < backends.length);
  for (const row of byAll) row.differences = differences(row.support, backends, opsets, marks);
  const differing = byAll.filter((row) => row.differences.length);
  const groups = backends.map((backend) => {
    const only = rows.filter(({ runners }) => runners.length === 1 && runners[0] === backend);
    return [`Only ${backend.title} runs`, only, names];
  });
  if (bySome.length) groups.push(["Some run, but not all", bySome, () => [table(bySome, backends, labels)]]);
  groups.push(["All run", byAll, names]);
  groups.push(["Limited differently", differing, () => [sideBySide(differing, backends, labels)]]);
  const anchor = (n) => `${id}-${n + 1}`;
  const tiles = groups.map(([title, members], n) =>
    make("li", {}, make("a", { href: `#${anchor(n)}` }, make("b", {}, members.length), " ", title)),
  );
  const parts = groups.flatMap(([title, members, show], n) => [
    make("h3", { id: anchor(n) }, title, " ", meta(counted(members.length, "operator"))),
    ...(members.length ? show(members) : [note("None.")]),
  ]);
  const differs = (read) => new Set(backends.map((backend) => JSON.stringify(read(backend)))).size > 1;
  const remarks = [
    set.newest && differs(({ covered }) => covered[id]) &&
      `They cover different opsets: ${listing(covered.map(ranges))}. An operator that they all run is compared only in the shared ones.`,
    differs(({ limits }) => limits) && "Their limits that hold for all operators differ too.",
  ];
  const head = [make("h2", {}, set.name), ...remarks.filter(Boolean).map(note)];
  return make("section", {}, ...head, make("ul", { className: "om-tiles" }, ...tiles), ...parts);
}

const note = (text) => make("p", { className: "om-meta" }, text);

/** A long name then breaks between its words. */
const breakable = (name) => name.split(/(?<=[a-z_])(?=[A-Z])/).flatMap((word) => [word, make("wbr")]).slice(0, -1);

/** Not listed is not unsupported, so "only" is marked where another backend may run it too. */
function names(rows) {
  const isOpen = (row) => row.isOpen;
  const item = (row) =>
    make("li", {}, link(row.operator.page, ...breakable(row.operator.name)), isOpen(row) ? meta("\u00a0?") : "");
  const list = make("ul", { className: "om-names" }, ...rows.map(item));
  return rows.some(isOpen) ? [note("? Another backend does not say, so it may run there too."), list] : [list];
}

function table(rows, backends, labels) {
  const titles = ["Operator", ...backends.map((backend) => backend.title)];
  // On a phone the cells are stacked, and each must name its backend.
  const cell = ({ status }, n) =>
    make("td", {}, make("span", { className: "om-cell-title" }, backends[n].title), badge(status, labels[status]));
  const row = ({ operator, support }) =>
    make("tr", {}, make("th", { scope: "row" }, link(operator.page, operator.name)), ...support.map(cell));
  const head = make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, title)));
  const parts = [make("thead", {}, head), make("tbody", {}, ...rows.map(row))];
  return make("div", { className: "om-scroll", tabIndex: 0 }, make("table", { className: "om-table om-compared" }, ...parts));
}

/** Each operator opens to what every release says of it. */
function sideBySide(rows, backends, labels) {
  const side = ({ status, html }, n) =>
    make("div", {}, make("b", {}, backends[n].title), " ", badge(status, labels[status]), details(html));
  const item = ({ operator, support, differences }) =>
    make(
      "details",
      { className: "om-operator", open: rows.length <= MOST_OPEN },
      make("summary", {}, make("b", {}, operator.name), " ", meta(`differs in ${listing(differences)}`)),
      make("div", { className: "om-side-by-side" }, ...support.map(side)),
    );
  return make("div", {}, ...rows.map(item));
}
