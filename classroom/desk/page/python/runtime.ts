// Starts Pyodide from bytes, since a page that is a file can fetch nothing beside it.

import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { Bytes } from "./messages.ts";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

export async function unzipped(base64: string): Promise<Record<string, Bytes>> {
  const letters = atob(base64);
  const gzip = new Uint8Array(letters.length);
  for (let at = 0; at < gzip.length; at++) gzip[at] = letters.charCodeAt(at);
  const zip = new Response(gzip).body?.pipeThrough(new DecompressionStream("gzip"));
  return unzipSync(new Uint8Array(await new Response(zip).arrayBuffer())) as Record<string, Bytes>;
}

export async function startPyodide(base64: string): Promise<PyodideAPI> {
  const files = await unzipped(base64);
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const script = `data:text/javascript,${encodeURIComponent(text("pyodide.asm.mjs"))}`;
  const made = (await import(script)) as { default: NonNullable<Options["createPyodideModule"]> };
  // Pyodide fetches its WebAssembly and its standard library. Nothing else here fetches at all.
  globalThis.fetch = async (address) =>
    new Response(files[String(address).replace(/.*\//, "")], {
      headers: { "content-type": "application/wasm" },
    });
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule: made.default,
    lockFileContents: text("pyodide-lock.json"),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
}
