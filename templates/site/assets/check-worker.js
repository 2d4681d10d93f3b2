// Runs opmatrix in Pyodide, so that the page never waits for it. No rule is written here.

const PACKAGES = "/packages";
const MODEL = "/model";
let python = null;

onmessage = async ({ data: { id, start, files, call, parameters } }) => {
  try {
    if (start) python = load(start);
    const { pyodide, session } = await python;
    if (files) mount(pyodide, files);
    postMessage({ id, ...(call && JSON.parse(session.call(call, JSON.stringify(parameters)))) });
  } catch (error) {
    // Of a traceback, the line that names the error.
    const lines = String(error.message ?? error).split("\n");
    postMessage({ id, fault: lines.findLast((line) => /^\w+Error\b/.test(line)) ?? lines[0] });
  }
};

async function load({ runtime, archives, bytes }) {
  countDownloads(bytes);
  const contents = Promise.all(archives.map(async (url) => (await fetch(url)).arrayBuffer()));
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const files = { indexURL: runtime, lockFileURL: `${runtime}lock`, stdLibURL: `${runtime}library.bin` };
  const options = { ...files, env: { PYTHONPATH: PACKAGES } };
  const [pyodide, buffers] = await Promise.all([loadPyodide(options), contents]);
  postMessage({ stage: "Starting the checker" });
  for (const buffer of buffers) pyodide.unpackArchive(buffer, "zip", { extractDir: PACKAGES });
  pyodide.pyimport("importlib").invalidate_caches();
  pyodide.FS.mkdir(MODEL);
  return { pyodide, session: pyodide.pyimport("opmatrix.browser.start").start(`${PACKAGES}/specs`) };
}

/** Every address has a digest in it, so a copy in the cache is never stale. */
function countDownloads(total) {
  const plainFetch = fetch;
  let loaded = 0;
  self.fetch = async (url) => {
    const reply = await plainFetch(url, { cache: "force-cache" });
    if (!reply.ok) throw new Error(`a file of the checker did not load (${reply.status})`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        loaded += chunk.length;
        postMessage({ stage: "Loading the checker", share: loaded / total });
        stream.enqueue(chunk);
      },
    });
    // Not every server knows this type, and Pyodide insists on it.
    const type = String(url).endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    const counted = reply.body.pipeThrough(counter);
    const body = String(url).endsWith(".bin") ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
    return new Response(body, { headers: { "Content-Type": type } });
  };
}

/** The files stay where they are, and only the parts that Python asks for are read. */
function mount({ FS }, files) {
  FS.chdir("/");
  if (FS.isMountpoint(FS.lookupPath(MODEL, { follow_mount: false }).node)) FS.unmount(MODEL);
  FS.mount(FS.filesystems.WORKERFS, { files }, MODEL);
  FS.chdir(MODEL);
}
