// Starts Pyodide from bytes, since a page that is a file can fetch nothing beside it.

import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { Bytes } from "./messages.ts";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

export async function unzipped(base64: string): Promise<Record<string, Bytes>> {
  const letters = atob(base64);
  const gzip = new Uint8Array(letters.length);
  for (let at = 0; at < gzip.length; at++) gzip[at] = letters.charCodeAt(at);
  const zip = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"));
  return unzipSync(new Uint8Array(await new Response(zip).arrayBuffer())) as Record<string, Bytes>;
}

export async function startPyodide(base64: string): Promise<PyodideAPI> {
  const files = await unzipped(base64);
  const blob = (name: string, type = "") => new Blob([files[name] ?? ""], { type });
  const script = URL.createObjectURL(blob("pyodide.asm.mjs", "text/javascript"));
  const made = (await import(script)) as { default: NonNullable<Options["createPyodideModule"]> };
  // Pyodide has no option for its WebAssembly, so its one request is answered here.
  const ask = globalThis.fetch.bind(globalThis);
  globalThis.fetch = (address) =>
    address instanceof URL && address.pathname.endsWith(".wasm")
      ? Promise.resolve(new Response(blob("pyodide.asm.wasm", "application/wasm")))
      : ask(address);
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule: made.default,
    stdLibURL: URL.createObjectURL(blob("python_stdlib.zip")),
    lockFileContents: await blob("pyodide-lock.json").text(),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
}
