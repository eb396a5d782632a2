// Downloading Pyodide and our packages.

import { ARCHIVES, PYODIDE } from "./parts.js"; // which the build writes

const NEWLINE = 10;
export const addressOf = (part) => new URL(`../../../${part}`, import.meta.url).href;

/** `progress` is told the share that has arrived. */
export async function download(progress) {
  const total = Object.values(ARCHIVES).reduce((sum, size) => sum + size);
  let arrived = 0;

  function count(chunk, controller) {
    progress((arrived += chunk.length) / total);
    controller.enqueue(chunk);
  }

  async function fetched(part) {
    const response = await fetch(addressOf(part));
    if (!response.ok) throw new Error(`${part}: ${response.status}`);
    const stream = response.body.pipeThrough(new TransformStream({ transform: count })).pipeThrough(new DecompressionStream("gzip"));
    return filesIn(new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(`${PYODIDE}/${name}`)));
  const [loader, glue, runtime, ...packages] = await Promise.all([...scripts, ...Object.keys(ARCHIVES).map(fetched)]);
  return { loader, glue, runtime: new Map(runtime), packages: new Map(packages.flat()) };
}

/** `[name, bytes]` for each file, as `archived` in tools/static_site/files.py joined them. */
function filesIn(archive) {
  let end = archive.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  return sizes.map(([name, size]) => [name, archive.subarray(end, (end += size))]);
}
