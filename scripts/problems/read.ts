// Prints the problem files in a folder as JSON. Pyodide reads them, so no Python need be installed.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2] ?? "";
const python = await loadPyodide();
python.mountNodeFS("/problems", resolve(folder));
python.runPython(readFileSync(join(import.meta.dirname, "problem_files.py"), "utf8"));
const { problems, errors } = JSON.parse(python.runPython("read_all('/problems')"));
for (const error of errors) console.error(join(folder, "/") + error);
if (errors.length > 0) process.exitCode = 1;
else console.log(JSON.stringify(problems));
