// On a page that lists backends, shows only the chosen ones.

import { listing, loadBackends } from "./common.js";
import { picker } from "./picker.js";
import { followAddress, ignored } from "./view.js";

export async function start(form) {
  const { element, chosen } = picker(await loadBackends());
  const items = [...document.querySelectorAll(".md-typeset [data-backend]")];
  const present = new Set(items.map((item) => item.dataset.backend));
  form.prepend(element);
  followAddress(form, (unknown) => {
    const here = chosen().filter(({ id }) => present.has(id)).map(({ id }) => id);
    const absent = chosen().filter(({ id }) => !present.has(id)).map(({ name }) => name);
    for (const item of items) item.hidden = here.length > 0 && !here.includes(item.dataset.backend);
    form.querySelector("[role=status]").textContent =
      ignored(unknown) +
      (here.length ? `Showing ${here.length} of ${present.size}. ` : "") +
      (absent.length ? `Nothing is said of this operator set by ${listing(absent)}.` : "");
  });
  form.dataset.ready = "";
}
