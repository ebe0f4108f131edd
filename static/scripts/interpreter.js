// The interpreter that pyscript.toml names: Pyodide, with every module already in bytecode.
// It starts loading on import, so Pyodide does not wait for PyScript to read its configuration.
import createPyodideModule from "../runtime/pyodide.asm.js";
import lockFileContents from "../runtime/pyodide-lock.js";
import * as stock from "../runtime/pyodide.js";
import { readArchive } from "./archive.js";
import { download, withDownload } from "./downloads.js";

const locate = (path) => new URL(path, import.meta.url).href;

const WASM = locate("../runtime/pyodide.asm.wasm");
const ARCHIVES = [locate("../library/python.tgz"), locate("../app/fray.tgz")];
const MODULES = "/modules";

function install(FS, files) {
  for (const [name, bytes] of files) {
    const path = `${MODULES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

async function load() {
  const files = Promise.all(ARCHIVES.map((url) => download(url).then(readArchive)));

  const pyodide = await withDownload(WASM, () =>
    stock.loadPyodide({
      indexURL: locate("../runtime/"),
      createPyodideModule,
      lockFileContents,
      stderr: console.error,
      // Loose files import faster than a zip, whose modules Python would unpack and read twice.
      stdLibURL: locate("../runtime/empty.zip"),
      env: { PYTHONPATH: MODULES },
      fsInit: async (FS) => install(FS, (await files).flat()),
    }),
  );

  // PyScript writes its own package's source to the working folder. Prefer the compiled copy.
  pyodide.pyimport("sys").path.remove("");
  return pyodide;
}

const loading = load();

export const { version } = stock;
export const loadPyodide = () => loading;
