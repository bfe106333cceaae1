// Python's thread. It answers one call after another, in the order in which they were asked.

import type { PyProxy } from "pyodide/ffi";
import type { Answer, Question, Start } from "./messages.ts";
import { startPyodide, unzipped } from "./runtime.ts";

type Door = (module: string, name: string, given: unknown, progress: unknown) => PyProxy;

const HOME = "/desk";

async function open({ runtime, files, modules }: Start) {
  const starting = startPyodide(runtime);
  const carried = await unzipped(files);
  const python = await starting;
  for (const [path, data] of Object.entries(carried)) {
    const place = `${HOME}/${path}`;
    python.FS.mkdirTree(place.slice(0, place.lastIndexOf("/")));
    python.FS.writeFile(place, data, { canOwn: true });
  }
  const door = python.runPython(`
import sys
sys.path += ["${HOME}", "${HOME}/lib", "${HOME}/libraries"]
from classroom.desk.door import answer
answer`) as Door;

  return ({ id, name, given }: Question): Answer => {
    const [group = "", call = ""] = name.split(".");
    const progress = (done: number, total = 1) => {
      postMessage({ id, share: done / total });
    };
    const copy = python.toPy(given) as PyProxy;
    try {
      const said = door(modules[group] ?? group, call, copy, progress);
      const answer = said.toJs({ dict_converter: Object.fromEntries }) as { value: unknown };
      said.destroy();
      return { id, ...answer };
    } finally {
      copy.destroy();
    }
  };
}

export function serve(start: Start): void {
  const opening = open(start);
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    void opening
      .then((answer) => answer(data))
      .catch((error: unknown) => ({ id: data.id, fault: String(error) }))
      .then((answer) => {
        postMessage(answer);
      });
  });
}
