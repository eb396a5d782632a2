// node precompile.mjs FOLDER OPTIMIZE: compile each module in FOLDER to a .pyc beside it.
// Bytecode belongs to one version of Python, so Pyodide's own must make it.

import { loadPyodide } from "pyodide";

const [folder, optimize] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/modules", folder);
const compiled = pyodide.runPython(`
import compileall, py_compile
compileall.compile_dir(
    "/modules", ddir="", legacy=True, quiet=1, optimize=${optimize},
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);
process.exitCode = compiled ? 0 : 1;
