"""Picks out the parts of Pyodide, PyScript and idiomorph that the page loads."""

import json
import re

from tools import NODE_MODULES, Files
from tools.files import to_zip

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"

# PyScript loads its TOML parser on demand, and its error plug-in even to turn that off.
PYSCRIPT_FILES = re.compile(r'\./((?:core|error|toml)-[\w-]+\.js)"')


def runtime_files() -> Files:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return _pyscript("core.js") | {
        # Renamed from .mjs, which some hosts do not serve as JavaScript.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.js": f"export default {json.dumps(lock)};\n".encode(),
        "empty.zip": to_zip({}),
        "idiomorph.js": (NODE_MODULES / "idiomorph/dist/idiomorph.esm.js").read_bytes(),
    }


def _pyscript(entry: str) -> Files:
    files: Files = {}
    pending = [entry]
    while pending:
        name = pending.pop()
        if name not in files:
            files[name] = (PYSCRIPT / name).read_bytes()
            pending += PYSCRIPT_FILES.findall(files[name].decode())
    return files
