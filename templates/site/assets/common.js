export const ROOT = new URL("../../", import.meta.url);
const loaded = new Map();

/** An address from a path that starts at the site's root. */
export const address = (path) => new URL(path, ROOT).href;

export function load(path) {
  if (!loaded.has(path)) loaded.set(path, read(address(path)));
  return loaded.get(path);
}

function read(url) {
  if (location.protocol !== "file:") return fetch(url).then((reply) => reply.json());
  // A page on disk may not fetch, so the data has a twin that is a script.
  return new Promise((resolve, onerror) => {
    const script = make("script", { src: `${url}.js`, onerror, onload: () => resolve(script.data) });
    document.head.append(script);
  });
}

/** Says so on the page, where the reader would otherwise face controls that do nothing. */
export function failed(element, error) {
  const status = element.querySelector("[role=status]");
  if (status) status.textContent = "The data did not load. Reload the page to try again.";
  console.error(error);
}

export const loadOperators = () => load("assets/opmatrix/operators.json");

export const loadBackends = async () => (await load("assets/opmatrix/backends.json")).backends;

/** Letter case and separators do not count: "conv2d" finds CONV_2D. */
export const fold = (text) => text.toLowerCase().replace(/[\s_-]/g, "");

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const link = (path, ...children) => make("a", { href: address(path) }, ...children);

export const meta = (text) => make("span", { className: "om-meta" }, text);

export const badge = (status, label) => make("span", { className: `om-badge om-${status}` }, label);

export const listing = (words) => new Intl.ListFormat("en").format(words);

/** The generator has escaped this HTML. Its links start at the site's root. */
export function details(html) {
  const element = make("div", { innerHTML: html });
  for (const anchor of element.querySelectorAll("a")) {
    anchor.href = address(anchor.getAttribute("href"));
  }
  return element;
}

/** One release's mark for an operator, in an opset and for a data type where those are given. */
export function markOf(release, support, opset, type) {
  const isChosen = ([first, last]) => first <= opset && opset <= (last ?? opset);
  const position = opset ? support.opsets.find(isChosen)?.[2] : support.marks;
  return release.marks[position]?.[type ?? ""];
}

/** The opsets of a set that a release's statements cover. */
export function coveredOpsets(release, setId, newest) {
  const all = Array.from({ length: newest ?? 0 }, (_, n) => n + 1);
  return all.filter((n) => release.covered[setId].some(([first, last]) => first <= n && n <= (last ?? n)));
}

/** [1, 2, 3, 7] gives "1–3, 7". */
export function ranges(numbers) {
  const firsts = numbers.filter((n) => !numbers.includes(n - 1));
  const lasts = numbers.filter((n) => !numbers.includes(n + 1));
  return firsts.map((first, n) => (first === lasts[n] ? first : `${first}–${lasts[n]}`)).join(", ");
}
