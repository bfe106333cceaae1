// Asks Python. Every call may be made at once: it waits until Python has started.

import { carried, facts } from "../facts.ts";
import { Refusal } from "../words.ts";
import type { Calls } from "./calls.ts";
import type { Answer, Start } from "./messages.ts";

export type Progress = (share: number) => void;

// From a file, Chromium starts a module worker only from a `data:` address, which must be short.
// WebKit lets such a worker import no blob.
const LOADER = `addEventListener("message", async ({ data }) => {
  const script = "data:text/javascript," + encodeURIComponent(data.script);
  await import(script).then((worker) => worker.serve(data), reportError);
  postMessage("listening");
}, { once: true });`;

const waiting = new Map<number, (answer: Answer) => void>();
let asked = 0;

async function start(): Promise<Worker> {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, {
    type: "module",
  });
  const first: Start & { script: string } = {
    script: await carried("worker"),
    runtime: await carried("runtime"),
    files: await carried("files"),
    modules: facts.modules,
  };
  await new Promise((listening, failed) => {
    worker.onmessage = listening;
    worker.onerror = (error) => {
      failed(new Error(error.message));
    };
    worker.postMessage(first);
  });
  worker.onmessage = ({ data }: MessageEvent<Answer>) => waiting.get(data.id)?.(data);
  return worker;
}

const started = start();

export async function call<Name extends keyof Calls>(
  name: Name,
  given: Parameters<Calls[Name]>[0],
  progress?: Progress,
): Promise<ReturnType<Calls[Name]>> {
  const id = ++asked;
  (await started).postMessage({ id, name, given });
  const answer = await new Promise<Exclude<Answer, { share: number }>>((answered) => {
    waiting.set(id, (said) => {
      if ("share" in said) progress?.(said.share);
      else answered(said);
    });
  });
  waiting.delete(id);
  if ("fault" in answer) throw new Error(answer.fault);
  if ("refused" in answer) throw Refusal.of(answer.refused);
  return answer.value as ReturnType<Calls[Name]>;
}
