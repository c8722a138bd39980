// The worker of `trial.py`: Python with the WebAssembly engine, and no page around it.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const PACKAGES = ["msgspec", "charset-normalizer", "numpy"];

const fetchBytes = async (path) => (await fetch(path)).arrayBuffer();

async function start() {
  const pyodide = await loadPyodide();
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const path of ["sources.zip", ...PACKAGES.map((name) => `packages/${name}.zip`)]) {
    pyodide.unpackArchive(await fetchBytes(path), "zip", { extractDir });
  }
  pyodide.FS.writeFile("/engine.wasm", new Uint8Array(await fetchBytes("engine.wasm")));
  return pyodide;
}

const started = start();

self.onmessage = async ({ data: code }) => {
  try {
    self.postMessage({ value: (await started).runPython(code) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
