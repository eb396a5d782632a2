// Downloading Pyodide and our packages, and starting them.

import { ARCHIVES, PYODIDE, SIZES } from "./parts.js"; // which the build writes

const SIGINT = 2;
const POLLS_A_LOOK = 200; // Python polls for signals far more often than the clock need be read
const addressOf = (part) => new URL(`../../../${part}`, import.meta.url).href;

/** `progress` is told the share that has arrived. */
export async function download(progress) {
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  let arrived = 0;

  async function fetched([part, size]) {
    const response = await fetch(addressOf(part));
    if (!response.ok) throw new Error(`${part}: ${response.status}`);
    const [bytes, reader] = [new Uint8Array(size), response.body.getReader()];
    let filled = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      progress((arrived += chunk.value.length) / total);
    }
    if (filled < size) throw new Error(`${part} is cut short`);
    return [addressOf(part), bytes];
  }

  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(`${PYODIDE}/${name}`)));
  const [loader, glue, ...files] = await Promise.all([...scripts, ...Object.entries(SIZES).map(fetched)]);
  return { loader, glue, files: new Map(files) };
}

export async function start({ loader, glue, files }) {
  // Pyodide only logs WebAssembly that the browser cannot compile, and then waits for ever.
  if (!WebAssembly.validate(files.get(addressOf(`${PYODIDE}/pyodide.asm.wasm`)))) throw new Error("old WebAssembly");
  // From here on nothing reaches the network. Not every host knows this type, which Pyodide needs.
  self.fetch = async (address) => new Response(files.get(String(address)), { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loader.loadPyodide({
    indexURL: addressOf(`${PYODIDE}/`),
    createPyodideModule: glue.default,
    env: { WORDSMOKE_HOME: "/tmp/wordsmoke" },
  });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of ARCHIVES) pyodide.unpackArchive(files.get(addressOf(archive)), "zip", { extractDir });
  files.clear();
  return pyodide;
}

/** As `Alarm` in web/in_browser/workers.py. With no shared memory, no other thread can ring it. */
export function alarmOf(pyodide) {
  return (seconds) => {
    const deadline = performance.now() + 1000 * seconds;
    let polls = 0;
    const signals = {
      get 0() {
        return ++polls % POLLS_A_LOOK === 0 && performance.now() > deadline ? SIGINT : 0;
      },
      set 0(_) {},
    };
    pyodide.setInterruptBuffer(seconds ? signals : undefined);
  };
}
