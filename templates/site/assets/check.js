// The model check: a file in, and the backends ranked.

import { Cancelled, Checker, InputError } from "./checker.js";
import { counted, details, make, meta } from "./common.js";

const MOST_BYTES = 2 ** 31;
// A file of weights beside a model is never read, so it may be of any size.
const WEIGHTS = /\.(bin|data|onnx_data)$/i;
const BASES = { measured: ["measured", "● Measured"], vendor: ["stated", "○ Not confirmed"] };

export function start(page) {
  const part = (selector) => page.querySelector(selector);
  const [input, form, progress] = [part("[type=file]"), part("form"), part("progress")];
  const checker = new Checker(page.dataset, (stage, share) => jobs && say(`${stage}…`, share));
  // The release and device that the reader chose, for each backend that is open.
  const opened = new Map();
  let files = [];
  let isRead = false;
  let isRanked = false;
  let jobs = 0;

  function say(text, share) {
    if (part("[role=status]").textContent !== text) part("[role=status]").textContent = text;
    if (share) progress.value = share;
    else progress.removeAttribute("value");
  }

  function complain(message, hint) {
    part("[role=alert]").replaceChildren(make("p", {}, message), hint ? make("p", {}, hint) : "");
    part("[role=alert]").hidden = false;
  }

  /** Shows that something is under way, and what went wrong with it. */
  async function job(stage, work) {
    const showBusy = (change) => {
      jobs += change;
      progress.hidden = part("[name=cancel]").hidden = !jobs;
      page.ariaBusy = jobs > 0;
    };
    part("[role=alert]").hidden = true;
    showBusy(+1);
    say(stage);
    try {
      say((await work()) ?? "");
    } catch (error) {
      say(error instanceof Cancelled ? "Cancelled." : "");
      if (error instanceof InputError) complain(`error: ${error.message}`, error.hint && `hint: ${error.hint}`);
      else if (!(error instanceof Cancelled)) complain(`It could not be checked here: ${error.message}.`, inTerminal());
    } finally {
      showBusy(-1);
    }
  }

  const inTerminal = () => `In a terminal: opmatrix check '${(files[0]?.name ?? "MODEL").replaceAll("'", "'\\''")}'`;

  /** A worker that was stopped has forgotten the model, and what it found. */
  async function ask(call, parameters) {
    if (!checker.isRunning) isRead = isRanked = false;
    if (!isRead) await read();
    if (!isRanked && call !== "rank") await checker.ask("rank", choices());
    const value = await checker.ask(call, parameters);
    isRanked = true;
    return value;
  }

  async function read() {
    const model = await checker.ask("open", { names: files.map(({ name }) => name) }, files);
    isRead = true;
    return model;
  }

  function choices() {
    const given = [...form.querySelectorAll("[type=number]")].filter(({ value }) => value);
    const dims = Object.fromEntries(given.map((field) => [field.dataset.name, Number(field.value)]));
    return { dims, as_quantized: form.elements.quantized.value || null };
  }

  async function rank() {
    say("Checking it on each backend…");
    part(".om-ranking").replaceChildren();
    const { rows, assumptions, command } = await ask("rank", choices());
    const explain = (reference, device, show) =>
      job("Looking for what would help…", async () => show(await ask("explain", { reference, device })));
    part(".om-ranking").replaceChildren(...rows.map((row) => result(row, explain, opened)));
    part(".om-remarks").replaceChildren(...[...page.remarks, ...assumptions].map((text) => make("p", { className: "om-note" }, text.replaceAll("`", ""))));
    part(".om-command code").textContent = command;
    return `Checked on ${counted(rows.length, "backend")}. Open one for the causes and what would help.`;
  }

  async function take(chosen) {
    if (!chosen.length) return;
    if (jobs) checker.stop();
    [files, isRead] = [chosen, false];
    opened.clear();
    part(".om-checked").hidden = true;
    part(".om-ranking").replaceChildren();
    if (files.some(({ name, size }) => size > MOST_BYTES && !WEIGHTS.test(name))) {
      say("");
      return complain("This page takes models of up to 2 GB.", inTerminal());
    }
    await job("Reading the model…", async () => {
      const { name, dimensions, remarks } = await read();
      page.remarks = remarks;
      part("h2").textContent = name;
      for (const old of form.querySelectorAll(".om-dimension")) old.remove();
      form.reset();
      form.append(...dimensions.map(dimension));
      part(".om-checked").hidden = false;
      return rank();
    });
  }

  input.addEventListener("change", () => {
    take([...input.files]);
    // The same file may be chosen again once it has changed.
    input.value = "";
  });
  form.addEventListener("change", () => job("", rank));
  form.addEventListener("submit", (event) => event.preventDefault());
  part("[name=cancel]").addEventListener("click", () => (checker.stop(), input.focus()));
  part("[name=example]").addEventListener("click", async () => {
    let example = null;
    await job("Making the example…", async () => void (example = await checker.ask("example")));
    if (example) take([new File([new Uint8Array(example.bytes)], example.name)]);
  });
  for (const button of page.querySelectorAll(".om-save button")) {
    const save = async () => download(await ask("report", { form: button.name }), `${part("h2").textContent}.${button.name}`);
    button.addEventListener("click", () => job("Writing it…", save));
  }
  acceptDrops(part(".om-drop"), take);
  if (location.protocol === "file:") complain("This page needs a web server, even if that is on this machine.", inTerminal());
  // It loads while the reader looks for a file. If that fails, choosing one says so.
  else checker.ask(null).catch(() => {});
  page.dataset.ready = "";
}

function dimension(name) {
  const field = make("input", { type: "number", min: 1, placeholder: "dynamic" });
  field.dataset.name = name;
  return make("label", { className: "om-dimension" }, name, field);
}

/** One backend. Its causes and advice are worked out when it is opened. */
function result(row, explain, opened) {
  const [summary, body] = [make("summary"), make("div", { className: "result" })];
  const element = make("details", { className: "om-operator" }, summary, body);
  element.dataset.backend = row.backend;
  let choice = opened.get(row.backend) ?? row;

  function head({ outcome, name, reference, device, compute, basis, inTheWay }) {
    element.dataset.outcome = outcome;
    const [standing, word] = BASES[basis];
    summary.replaceChildren(
      make("span", { className: `outcome ${outcome}` }, outcome),
      make("span", {}, make("b", {}, name), " ", meta([release(reference), device].filter(Boolean).join(", "))),
      make("span", { title: "The share of the compute that is on the backend" }, `${compute ?? "?"} of compute`),
      make("span", { className: `om-standing om-${standing}` }, word),
      meta(inTheWay),
    );
  }

  function show(found) {
    head(found);
    const focused = body.contains(document.activeElement) && document.activeElement.name;
    const menus = [
      menu("Release", found.references.toReversed(), found.reference, release),
      menu("Device", found.devices, found.device, String),
    ];
    const form = make("form", { className: "om-filters" }, ...menus);
    form.addEventListener("change", () => {
      choice = { reference: form.elements.Release?.value ?? found.reference, device: form.elements.Device?.value ?? null };
      opened.set(row.backend, choice);
      explain(choice.reference, choice.device, show);
    });
    const command = make("p", { className: "om-note" }, "In a terminal: ", make("code", {}, found.command));
    body.replaceChildren(form, details(found.html), command);
    if (focused) form.elements[focused]?.focus();
  }

  head(row);
  element.addEventListener("toggle", () => {
    if (!element.open) return opened.delete(row.backend);
    // With no choice made, it follows the ranking's best device.
    opened.set(row.backend, choice === row ? null : choice);
    if (!body.firstChild) explain(choice.reference, choice.device, show);
  });
  element.open = opened.has(row.backend);
  return element;
}

const release = (reference) => reference.slice(reference.indexOf("@") + 1);

function menu(name, values, chosen, title) {
  if (values.length < 2) return "";
  const options = values.map((value) => new Option(title(value), value, false, value === chosen));
  return make("label", {}, name, make("select", { name }, ...options));
}

function download(text, name) {
  const href = URL.createObjectURL(new Blob([text]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file that misses the box would otherwise be opened by the browser. */
function acceptDrops(box, take) {
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    box.classList.add("om-over");
  });
  document.addEventListener("dragleave", () => box.classList.remove("om-over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    box.classList.remove("om-over");
    take([...event.dataTransfer.files]);
  });
}
