// Starts MicroPython with the game's drive as its file system, and the canvas as a device.

import { unpackGame } from "./archive.js";

/** Each import looks for files that are not there, and a real Error would record the stack. */
class Errno {
  name = "ErrnoError";

  constructor(errno) {
    this.errno = errno;
  }
}

/** Gives a function that calls one of guest/calls.py by its name. */
export async function startPython(painter) {
  const { "the runtime": runtime, "the page": drive } = await unpackGame();
  const link = (name, type) => URL.createObjectURL(new Blob([runtime.get(name)], { type }));
  const { loadMicroPython } = await import(link("micropython.mjs", "text/javascript"));
  const python = await loadMicroPython({
    url: link("micropython.wasm", "application/wasm"),
    pystack: 8192,
    stdout: console.warn,
    stderr: console.error,
  });
  python.FS.ErrnoError = Errno;
  const folders = new Set([...drive.keys()].map((path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) python.FS.mkdirTree(`/${folder}`);
  for (const [path, bytes] of drive) {
    // The compiled modules are a handheld's own. Their first byte names their reader.
    if (path.endsWith(".mpy")) bytes[0] = "M".charCodeAt(0);
    // As `writeFile` would, in half the time.
    Object.assign(python.FS.create(`/${path}`), { contents: bytes, usedBytes: bytes.length });
  }
  // A device is handed all of Python's memory, with the place of what was written to it.
  const screen = python.FS.makedev(200, 0);
  const write = (_, memory, start, size) => (painter.paint(memory.buffer, start), size);
  python.FS.registerDevice(screen, { write });
  python.FS.mkdev("/dev/screen", screen);
  const { call } = python.pyimport("simulator.browser.guest.calls");
  return (name, ...values) => JSON.parse(call(name, JSON.stringify(values)));
}
