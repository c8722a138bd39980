// Runs pack.py under Pyodide: node pack.js RUNTIME SOURCES OUTPUT ENGINE FILE...

const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

async function main([runtime, sources, output, engine, ...files]) {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide", "pyodide.mjs")));
  // A fixed seed gives the same bytes for the same sources, and so the same build.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const [name, folder] of Object.entries({ runtime, sources, output })) {
    pyodide.mountNodeFS(`/${name}`, folder);
  }
  pyodide.FS.writeFile("/engine.wasm", readFileSync(engine));
  pyodide.runPython(readFileSync(join(__dirname, "pack.py"), "utf8"));
  pyodide.globals.get("pack")(pyodide.toPy(files));
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
