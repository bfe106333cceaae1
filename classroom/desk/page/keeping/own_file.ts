// Keeps each class in a file of her own, where the browser can write to one.

import { ask } from "../kit/dialog.tsx";
import { download, unlessCancelled } from "../kit/files.ts";
import { complain } from "../kit/notices.ts";
import { Watched } from "../kit/watched.ts";
import { call } from "../python/client.ts";
import type { Bytes } from "../python/messages.ts";
import { Refusal, say } from "../words.ts";
import { add, newest, onDesk, same, settled } from "./classes.ts";
import { cupboard, inBin, update } from "./cupboard.ts";
import type { Kept } from "./database.ts";

export const canKeepFiles = "showSaveFilePicker" in window;
/** The classes whose files wait for a click: for the browser's permission, or after a fault. */
export const stalled = new Watched<string[]>([]);
const WRITE = { mode: "readwrite" } as const;

const note = (id: string, file: Bytes, more: Partial<Kept> = {}) =>
  update(id, (kept) => kept && [{ ...kept, saved: same(kept.file, file), ...more }]);

/** Opens a class file. If the desk has another version, she picks one and the bin gets the other. */
export async function takeIn(file: Bytes, own?: Kept["own"]): Promise<void> {
  const opened = await call("classes.opened", { file });
  const [theirs, ours] = [opened.view, await newest(opened.view.mark)];
  // Any other file may be a backup, which the desk must never write over.
  const hers = own && ours?.own && (await ours.own.handle.isSameEntry(own.handle));
  const alike = !ours || same(ours.file, opened.file);
  if (!alike && !(hers && ours.saved && theirs.answers >= ours.view.answers)) {
    const text = say("two_versions", theirs.title, theirs.answers, ours.view.answers);
    if (!(await ask(text, say("use_file"), say("keep_desk")))) {
      const binned = inBin({ ...ours, ...opened, own: undefined });
      await update(
        ours.id,
        (kept) => kept && [hers ? { ...kept, own, saved: false } : kept, binned],
      );
      return;
    }
  }
  await add(opened, hers || !ours?.own ? { saved: true, own } : { saved: alike && ours.saved });
}

/** Writes what the file lacks, but first takes in what another program has written to it. */
async function level(id: string): Promise<void> {
  const kept = await newest(id);
  if (!kept?.own) return;
  const { handle } = kept.own;
  const held = await handle.getFile();
  if (held.size && held.lastModified !== kept.own.modified) {
    const file = new Uint8Array(await held.arrayBuffer());
    const { view } = await call("classes.opened", { file });
    if (view.mark !== id) throw new Refusal(say("file_is_another", handle.name));
    await takeIn(file, { handle, modified: held.lastModified });
  } else if (!kept.saved) {
    // The browser writes a draft, which takes the file's name only once it is whole.
    const draft = await handle.createWritable();
    await draft.write(kept.file);
    await draft.close();
    await note(id, kept.file, { own: { handle, modified: (await handle.getFile()).lastModified } });
  }
}

async function keepUp(kept: Kept): Promise<void> {
  const { id, own } = kept;
  if (!own || stalled.value.includes(id)) return;
  try {
    if ((await own.handle.queryPermission(WRITE)) === "granted") {
      await navigator.locks.request(`mathmaze-desk ${id}`, () => level(id));
      return;
    }
  } catch (error) {
    complain(error instanceof Refusal ? error : new Refusal(say("file_failed", own.handle.name)));
  }
  stalled.value = [...stalled.value, id];
}

/** Her click on "Save". With `anew`, she picks the file even if the class has one. */
export async function save(shown: Kept, anew = false): Promise<void> {
  const kept = await settled(shown);
  const suggestedName = `${kept.view.title || "class"}.json`;
  if (!canKeepFiles) {
    download(suggestedName, kept.file);
    await note(kept.id, kept.file);
    return;
  }
  if (kept.own && !anew) await kept.own.handle.requestPermission(WRITE);
  else {
    const types = [{ accept: { "application/json": [".json" as const] } }];
    const handle = await unlessCancelled(showSaveFilePicker({ suggestedName, types }));
    if (!handle) return;
    const own = { handle, modified: (await handle.getFile()).lastModified };
    await update(kept.id, (held) => held && [{ ...held, own, saved: false }]);
  }
  stalled.value = stalled.value.filter((id) => id !== kept.id);
  await keepUp(await settled(kept));
}

export function followOwnFiles(): void {
  const tried = new Set<string>();
  const all = () => void Promise.all(onDesk().map(keepUp));
  cupboard.watch(() => {
    for (const kept of onDesk().filter(({ saved, stamp }) => !saved && !tried.has(stamp))) {
      tried.add(kept.stamp);
      void keepUp(kept);
    }
  });
  addEventListener("focus", all);
  all();
}
