// Runs compiler.py inside Pyodide, since bytecode belongs to the interpreter that will load it.
// Usage: node compile.mjs SOURCES.zip OUTPUT.zip [COMPILED_STDLIB.zip]
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, output, stdLibURL] = process.argv.slice(2);

// Leaving out the columns that tracebacks underline makes the bytecode a fifth smaller.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.FS.writeFile("sources.zip", readFileSync(sources));
pyodide.FS.writeFile("compiler.py", readFileSync(new URL("compiler.py", import.meta.url)));

const problem = pyodide.pyimport("compiler").compile_archive("sources.zip", "output.zip");
if (problem) {
  console.error(problem);
  process.exit(1);
}
writeFileSync(output, pyodide.FS.readFile("output.zip"));
