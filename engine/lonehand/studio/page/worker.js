// Runs one class of `lonehand.studio` under Pyodide. `workers.js` is the page's side, and `calls.py` Python's.

const SERVE = `
import gc, importlib, sys
sys.path.insert(0, "/studio")
sys.dont_write_bytecode = True
# Starting makes many objects and no garbage.
gc.set_threshold(100_000)
from lonehand.studio.calls import caller
lambda role, worker: caller(getattr(importlib.import_module(f"lonehand.studio.{role}"), role.title())(worker))
`;

let python, call, graphviz, ticket, begin;
// Calls may come before the word to start.
let queue = new Promise((resolve) => (begin = resolve)).then(start).catch(die);

// The contract is in calls.py.
const worker = {
  tell: (news) => postMessage({ news }),
  wanted() {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", ticket, false);
      request.send();
      return request.status === 200;
    } catch {
      return false;
    }
  },
  graphviz: (graph) => graphviz.renderString(graph, { format: "plain" }),
};

// Pyodide would wait for ever on a host that does not know the type of WebAssembly, or that cuts it short.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (coming, imports) =>
  instantiate(new Response((await coming).body, { headers: { "Content-Type": "application/wasm" } }), imports).catch(
    die,
  );

function die(error) {
  console.error(error);
  postMessage({ fatal: true });
}

async function start({ role, addresses }) {
  const loading = Promise.all([import(addresses["pyodide.mjs"]), import(addresses["pyodide.asm.mjs"])]).then(
    ([{ loadPyodide }, { default: createPyodideModule }]) =>
      loadPyodide({ indexURL: addresses.runtime, createPyodideModule }),
  );
  const archive = fetch(new URL("python.zip", import.meta.url)).then((response) => response.arrayBuffer());
  const viz = role === "examiner" && import(addresses.graphviz).then(({ instance }) => instance());
  [python, graphviz] = await Promise.all([loading, viz]);
  python.unpackArchive(await archive, "zip", { extractDir: "/studio" });
  call = python.runPython(SERVE)(role, worker);
  const alive = `lonehand-worker-${Math.random()}`;
  // A page that is not secure has no locks.
  const held = await new Promise((tell) =>
    navigator.locks.request(alive, () => new Promise(() => tell(true))).catch(() => tell(false)),
  ).catch(() => false);
  postMessage({ started: true, alive: held && alive });
}

function answer(message) {
  const { FS } = python;
  for (const [path, file] of [...message.removed.map((path) => [path]), ...message.changed]) {
    try {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      file ? FS.writeFile(path, file.data) : FS.unlink(path);
    } catch {
      // A zip may give a file and a folder one name. The reader then tells of whichever it misses.
    }
  }
  ticket = message.ticket;
  try {
    postMessage({ reply: ticket && !worker.wanted() ? '{"abandoned": true}' : call(message.method, message.given) });
  } catch (error) {
    if (!(error instanceof python.ffi.PythonError)) throw error;
    console.error(error);
    postMessage({ fault: error.message.trim().split("\n").at(-1) });
  }
}

onmessage = ({ data }) => (data.role ? begin(data) : (queue = queue.then(() => answer(data)).catch(die)));
