// Starts Python and the page's modules together. It is no module itself, so that it runs, and can say
// what is wrong, even where modules cannot be loaded.
"use strict";

const here = document.currentScript.src;
const runtime = new URL(document.currentScript.dataset.runtime, location.href).href;

const OPEN_TAB = `
import sys
sys.path.insert(0, "/game")
from lonehand.ui.web.tab import open_tab
open_tab
`;

async function fetched(file) {
  const response = await fetch(new URL(file, here));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

function giveUp(reason) {
  document.getElementById("loading").hidden = true;
  document.getElementById(reason).hidden = false;
}

// Pyodide waits for ever if its WebAssembly is cut short, or comes from a host that does not know the type.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (coming, imports) => {
  try {
    const response = await coming;
    if (response.headers.get("Content-Type") === "application/wasm") return await instantiate(response, imports);
    return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (error) {
    giveUp("not-started");
    throw error;
  }
};

async function start() {
  // Pyodide tells nothing of its progress, so each file that arrives closes a part of the distance left.
  const progress = document.querySelector("progress");
  const advance = () => (progress.value += (1 - progress.value) / 8);
  const arrivals = new PerformanceObserver((files) => files.getEntries().forEach(advance));
  arrivals.observe({ type: "resource" });

  const [python, engine, contents, { browser }, { play }] = await Promise.all([
    import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime })),
    fetched("engine.zip").then((response) => response.arrayBuffer()),
    fetched("contents.json").then((response) => response.text()),
    import("./browser.js"),
    import("./play.js"),
  ]);
  arrivals.disconnect();
  python.unpackArchive(engine, "zip", { extractDir: "/game" });
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  const tab = python.runPython(OPEN_TAB)(browser, contents, seed);
  document.getElementById("loading").hidden = true;
  play(tab);
}

if (location.protocol === "file:") {
  giveUp("from-disk");
} else {
  start().catch((error) => {
    console.error(error);
    giveUp("not-started");
  });
}
