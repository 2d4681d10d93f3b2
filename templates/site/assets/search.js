import { counted, fold, formFromUrl, link, loadOperators, make, meta } from "./common.js";

const MOST_SHOWN = 12;

export async function start(form) {
  const input = form.querySelector("input");
  const list = form.querySelector("ul");
  const status = form.querySelector("[role=status]");
  if (!input.value) formFromUrl(form);
  const { sets } = await loadOperators();
  const operators = Object.values(sets).flatMap((set) =>
    set.operators.map((operator) => ({ ...operator, set })),
  );

  function update() {
    const found = find(operators, input.value);
    list.replaceChildren(...found.slice(0, MOST_SHOWN).map(result));
    const shown = found.length > MOST_SHOWN ? `; showing the closest ${MOST_SHOWN}` : "";
    status.textContent = fold(input.value) && `${counted(found.length, "operator")} found${shown}`;
  }

  input.addEventListener("input", update);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
  update();
}

function find(operators, text) {
  const query = fold(text);
  if (!query) return [];
  const closeness = (name) => {
    const folded = fold(name);
    const tests = [name === text.trim(), folded === query, folded.startsWith(query)];
    return [...tests, folded.includes(query), true].indexOf(true);
  };
  return operators
    .map((operator) => [Math.min(...[operator.name, ...operator.aliases].map(closeness)), operator])
    .filter(([rank]) => rank < 4)
    .sort(([a, first], [b, second]) => a - b || first.name.length - second.name.length)
    .map(([, operator]) => operator);
}

function result({ name, aliases, page, set, runners }) {
  const also = aliases.length ? ` · also ${aliases.join(", ")}` : "";
  const reach = set.backends ? `${runners} of ${counted(set.backends, "backend")}` : "";
  const title = make("span", {}, make("b", {}, name), " ", meta(set.name + also));
  return make("li", {}, link(page, title, " ", meta(reach)));
}
