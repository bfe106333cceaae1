// Starts Pyodide from bytes, since a page that is a file can fetch nothing beside it.

import { unzipSync, zipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { Bytes, Start } from "./messages.ts";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

const HOME = "/desk";
const SEARCHED = ["/standard", "", "/lib", "/libraries"].map((folder) => HOME + folder);

async function unzipped(base64: string): Promise<Record<string, Bytes>> {
  const letters = atob(base64);
  const gzip = new Uint8Array(letters.length);
  for (let at = 0; at < gzip.length; at++) gzip[at] = letters.charCodeAt(at);
  const zip = new Response(gzip).body?.pipeThrough(new DecompressionStream("gzip"));
  return unzipSync(new Uint8Array(await new Response(zip).arrayBuffer())) as Record<string, Bytes>;
}

export async function startPyodide(start: Start): Promise<PyodideAPI> {
  const runtime = await unzipped(start.runtime);
  const text = (name: string) => new TextDecoder().decode(runtime[name]);
  const script = `data:text/javascript,${encodeURIComponent(text("pyodide.asm.mjs"))}`;
  const made = (await import(script)) as { default: NonNullable<Options["createPyodideModule"]> };
  // Pyodide fetches its WebAssembly and its zip of modules. Nothing else here fetches at all.
  // That zip is empty, and the modules are plain files: Python compiles a zipped one twice.
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? runtime["pyodide.asm.wasm"] : zipSync({}), {
      headers: { "content-type": "application/wasm" },
    });
  // Meanwhile the browser works on the WebAssembly.
  const files = unzipped(start.files);
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule: made.default,
    lockFileContents: text("pyodide-lock.json"),
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: SEARCHED.join(":") },
    async fsInit(system) {
      const folders = new Set<string>();
      for (const [path, data] of Object.entries(await files)) {
        const folder = `${HOME}/${path}`.replace(/\/[^/]*$/, "");
        if (!folders.has(folder)) system.mkdirTree(folder);
        folders.add(folder);
        system.writeFile(`${HOME}/${path}`, data, { canOwn: true });
      }
    },
  });
}
