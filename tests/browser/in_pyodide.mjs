// node in_pyodide.mjs PYODIDE ARCHIVE RESULTS: unpacks the archive in Pyodide, and writes what its trial gives.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, archive, results] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(resolve(runtime), "pyodide.mjs")));
const python = await loadPyodide();
python.unpackArchive(new Uint8Array(readFileSync(archive)), "zip", { extractDir: "/game" });
const trial = `
import sys
sys.path.insert(0, "/game")
from trial import everything
everything("/game/games.json")
`;
writeFileSync(results, python.runPython(trial));
