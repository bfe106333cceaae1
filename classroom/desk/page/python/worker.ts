// Python's thread. It answers one call after another, in the order in which they were asked.

import type { PyProxy } from "pyodide/ffi";
import type { Answer, Question, Start } from "./messages.ts";
import { startPyodide } from "./runtime.ts";

type Door = (module: string, name: string, given: unknown, progress: unknown) => PyProxy;

async function open(start: Start) {
  const python = await startPyodide(start);
  const door = python.pyimport("classroom.desk.door").answer as Door;

  return ({ id, name, given }: Question): Answer => {
    const [group = "", call = ""] = name.split(".");
    const progress = (done: number, total = 1) => {
      postMessage({ id, share: done / total });
    };
    const copy = python.toPy(given) as PyProxy;
    try {
      const said = door(start.modules[group] ?? group, call, copy, progress);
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
