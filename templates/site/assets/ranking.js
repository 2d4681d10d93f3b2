// Which of the index's items a query means, the likeliest first.

import { fold } from "./common.js";

const STOP_WORDS = new Set("a an and are can do does for how i in is it my of on the to what with".split(" "));
const SHORTEST_FOR_TYPOS = 4;
// Lower is better.
const [EXACT, FOLDED, OWN_NAME, OTHER_NAME, START, HEADING, WITHIN, TYPO, TEXT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function find(items, text) {
  const query = fold(text);
  if (!query) return [];
  const words = text.toLowerCase().split(/[^\p{L}\p{N}_]+/u).filter((word) => word && !STOP_WORDS.has(word));
  // "gelu fp16" asks for an operator, and then for a data type.
  const type = words.length === 2 && words.find((word) => isDataType(items, word));
  const other = type && words.find((word) => word !== type);
  if (other) return [...new Set([...find(items, other), ...find(items, type)])];
  const stems = words.map((word) => word.replace(/(?<=...)(ing|es|e|s)$/, ""));
  const ranked = items.map((item) => [item.text === undefined ? byName(item, text, query) : byWords(item, stems), item]);
  const found = ranked.filter(([rank]) => rank !== null).sort(([first], [second]) => first - second);
  // What is spelt right leaves no room for guesses.
  const isSpeltRight = found[0]?.[0] < START;
  return found.filter(([rank]) => !isSpeltRight || Math.floor(rank) !== TYPO).map(([, item]) => item);
}

const isDataType = (items, word) =>
  items.some(({ kind, title, names }) => kind === "Data type" && [title, ...names].includes(word));

function byName({ title, names = [], others = [] }, text, query) {
  const own = [title, ...names].map(fold);
  const shorterFirst = Math.min(title.length, 99) / 100;
  if (title === text.trim()) return EXACT;
  if (own[0] === query) return FOLDED;
  if (own.includes(query)) return OWN_NAME + shorterFirst;
  if (others.some((name) => fold(name) === query)) return OTHER_NAME;
  if (own.some((name) => name.startsWith(query))) return START + shorterFirst;
  if (own.some((name) => name.includes(query))) return WITHIN + shorterFirst;
  if (query.length < SHORTEST_FOR_TYPOS) return null;
  const slips = Math.min(...[...own, ...others.map(fold)].map((name) => distance(name, query)));
  return slips <= (query.length < 8 ? 1 : 2) ? TYPO + slips / 4 + (distance(own[0], query) > slips) / 8 : null;
}

/** A passage needs every word. Those in its heading count most. */
function byWords({ title, about, text }, stems) {
  const count = (passage, stem) => passage.split(stem).length - 1;
  const places = stems.map((stem) => [title, about, text].map((part) => count(part.toLowerCase(), stem)));
  if (!stems.length || places.some((counts) => !counts.some(Boolean))) return null;
  const weight = ([inTitle, inPage, inText]) => 4 * Boolean(inTitle) + 2 * Boolean(inPage) + Math.log1p(inText);
  const inOrder = text.split(new RegExp(stems.join("\\p{L}* "), "u")).length > 1 && stems.length > 1;
  const score = places.reduce((sum, counts) => sum + weight(counts), 3 * inOrder);
  const isInHeading = places.every(([inTitle, inPage]) => inTitle || inPage) && places.some(([inTitle]) => inTitle);
  return (isInHeading ? HEADING : TEXT) + 1 / (2 + score);
}

/** The letters added, dropped, changed or swapped. */
function distance(first, second) {
  if (Math.abs(first.length - second.length) > 2) return Infinity;
  const rows = [Array.from({ length: second.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= first.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= second.length; j++) {
      const changed = rows[i - 1][j - 1] + (first[i - 1] !== second[j - 1]);
      const isSwap = i > 1 && j > 1 && first[i - 1] === second[j - 2] && first[i - 2] === second[j - 1];
      rows[i][j] = Math.min(changed, rows[i - 1][j] + 1, rows[i][j - 1] + 1, isSwap ? rows[i - 2][j - 2] + 1 : Infinity);
    }
  }
  return rows[first.length][second.length];
}
