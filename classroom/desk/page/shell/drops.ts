// Any file that is dropped anywhere, or opened, is recognised by what is in it.

import { openClass } from "../keeping/classes.ts";
import { takeIn } from "../keeping/own_file.ts";
import { bytesOf, chooseFiles, unlessCancelled } from "../kit/files.ts";
import { complain, tell } from "../kit/notices.ts";
import { correctList } from "../parts/classes/list_dialog.tsx";
import { saveUf2 } from "../parts/handhelds/by_hand.tsx";
import { editPuzzles } from "../parts/lesson/puzzles.tsx";
import { takeRecords, tellOf } from "../parts/records.ts";
import { call } from "../python/client.ts";
import type { Bytes } from "../python/messages.ts";
import { explained, Refusal, say } from "../words.ts";
import { go, place } from "./place.ts";

type Arrival = { file: File; handle?: FileSystemHandle | null | undefined };

const MOST_MB = 50;

async function receive({ file, handle }: Arrival, records: Bytes[]): Promise<void> {
  if (file.size > MOST_MB * 1e6) throw new Refusal(say("file_too_big", MOST_MB));
  const data = await bytesOf(file);
  const [kind, kept] = [await call("records.recognise", { data }), openClass()];
  if (kind === "records") records.push(data);
  else if (kind === "register") await correctList(kept, data);
  else if (kind === "class") {
    const own = handle instanceof FileSystemFileHandle && { handle, modified: file.lastModified };
    await takeIn(data, own || undefined);
    tell(say("opened", file.name));
    if (place.value === "new") go("classes");
  } else if (!kept) throw new Refusal(say("class_first"));
  else if (kind === "firmware") await saveUf2(data, kept);
  else {
    go("lesson");
    await editPuzzles(kept, data);
  }
}

async function receiveAll(arrivals: Arrival[]): Promise<void> {
  const records: Bytes[] = [];
  for (const arrival of arrivals) {
    await receive(arrival, records).catch((error: unknown) => {
      complain(new Refusal(`${arrival.file.name}: ${explained(error)}`));
    });
  }
  if (records.length) tellOf(await takeRecords(records));
}

export async function openFiles(): Promise<void> {
  if (!("showOpenFilePicker" in window))
    return receiveAll((await chooseFiles()).map((file) => ({ file })));
  const handles = (await unlessCancelled(showOpenFilePicker({ multiple: true }))) ?? [];
  return receiveAll(
    await Promise.all(handles.map(async (handle) => ({ handle, file: await handle.getFile() }))),
  );
}

export function acceptDrops(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  const show = (on: boolean) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => show(hasFiles(event)) && event.preventDefault());
  addEventListener("dragleave", (event) => event.relatedTarget ?? show(false));
  addEventListener("drop", (event) => {
    show(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    // The items are there only until this handler returns.
    const arrivals = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
      const file = item.getAsFile();
      const asked = file && item.getAsFileSystemHandle?.().catch(() => null);
      return file ? [Promise.resolve(asked).then((handle) => ({ file, handle }))] : [];
    });
    Promise.all(arrivals).then(receiveAll).catch(complain);
  });
}
