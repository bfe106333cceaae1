// Starts MicroPython with the game's drive as its file system.

import { unpack } from "./archive.js";

/** Gives a function that calls one of guest/calls.py by its name. */
export async function startPython() {
  const { "the runtime": runtime, "the page": drive } = await unpack();
  const link = (name, type) => URL.createObjectURL(new Blob([runtime.get(name)], { type }));
  const { loadMicroPython } = await import(link("micropython.mjs", "text/javascript"));
  const python = await loadMicroPython({
    url: link("micropython.wasm", "application/wasm"),
    pystack: 8192,
    heapsize: 4 << 20,
    stdout: console.warn,
    stderr: console.error,
  });
  for (const [path, bytes] of drive) {
    // The compiled modules are a handheld's own. Their first byte names their reader.
    if (path.endsWith(".mpy")) bytes[0] = "M".charCodeAt(0);
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, bytes, { canOwn: true });
  }
  python.runPython("from mathmaze.web.guest.calls import call");
  const call = python.globals.get("call");
  return (name, ...values) => JSON.parse(call(name, JSON.stringify(values)));
}
