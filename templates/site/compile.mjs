// node compile.mjs PYODIDE_FOLDER ARCHIVE...
// Replaces the Python sources in each archive with bytecode for that Pyodide.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
const compileArchive = pyodide.runPython(`
import importlib.util, marshal, zipfile

def compile_archive():
    with zipfile.ZipFile("/sources") as sources, zipfile.ZipFile("/compiled", "w") as compiled:
        for info in sources.infolist():
            content = sources.read(info)
            if info.filename.endswith(".py"):
                code = compile(content, info.filename, "exec", dont_inherit=True, optimize=2)
                content = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
                info.filename += "c"
            compiled.writestr(zipfile.ZipInfo(info.filename, info.date_time), content)

compile_archive
`);
for (const archive of archives) {
  pyodide.FS.writeFile("/sources", readFileSync(archive));
  compileArchive();
  writeFileSync(archive, pyodide.FS.readFile("/compiled"));
}
