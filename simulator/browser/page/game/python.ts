// Starts MicroPython, with the game's drive as its file system.

import { loadMicroPython } from "micropython";
import type { Files } from "../archive.ts";

/** Calls one of guest/calls.py by its name. */
export type Python = <Answer>(name: string, ...values: unknown[]) => Answer;

/** Each import looks for files that are not there, and a real Error would record the stack. */
class Errno {
  name = "ErrnoError";

  constructor(public errno: number) {}
}

/** `host` is the module of that name, for what Python must ask in the middle of a call. */
export async function startPython(
  wasm: Uint8Array,
  drive: Promise<Files>,
  host: object,
): Promise<Python> {
  const python = await loadMicroPython({
    wasmBinary: wasm,
    pystack: 8192,
    stdout: console.warn,
    stderr: console.error,
  });
  python.FS.ErrnoError = Errno;
  const files = Object.entries(await drive);
  const folders = new Set(files.map(([path]) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) python.FS.mkdirTree(`/${folder}`);
  for (const [path, bytes] of files) {
    // As `writeFile` would, in half the time.
    Object.assign(python.FS.create(`/${path}`), { contents: bytes, usedBytes: bytes.length });
  }
  python.registerJsModule("host", host);
  const { call } = python.pyimport("simulator.browser.guest.calls");
  return (name, ...values) => JSON.parse(call(name, JSON.stringify(values)));
}
