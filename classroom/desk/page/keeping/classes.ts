// The classes on the desk: which is open, and how one comes and goes.

import { facts } from "../facts.ts";
import { tell } from "../kit/notices.ts";
import { Watched } from "../kit/watched.ts";
import { call } from "../python/client.ts";
import type { Bytes } from "../python/messages.ts";
import type { Changed } from "../python/views.ts";
import { Refusal, say } from "../words.ts";
import { cupboard, inBin, update } from "./cupboard.ts";
import type { Kept } from "./database.ts";
import { recall, remember } from "./remembered.ts";

export const openId = new Watched(recall("class"));
openId.watch((id) => {
  remember("class", id ?? "");
});

export const same = (one: Bytes, other: Bytes): boolean =>
  one.length === other.length && one.every((byte, at) => byte === other[at]);

export function onDesk(): Kept[] {
  const all = cupboard.value?.filter((kept) => !kept.binned) ?? [];
  return all.sort((a, b) => a.view.title.localeCompare(b.view.title, undefined, { numeric: true }));
}

export const openClass = (): Kept | undefined =>
  onDesk().find(({ id }) => id === openId.value) ?? onDesk()[0];

/** A class once every change that is under way is in it, such as a field that she has just left. */
export async function newest(id: string): Promise<Kept | undefined> {
  await update(id, () => undefined);
  return onDesk().find((kept) => kept.id === id);
}

export async function settled({ id }: Kept): Promise<Kept> {
  const kept = await newest(id);
  if (!kept) throw new Refusal(say("class_gone"));
  return kept;
}

/** Puts a class on the desk and opens it. An earlier version of it goes to the bin. */
export async function add({ file, view }: Changed, more: Partial<Kept> = {}): Promise<void> {
  await update(view.mark, (old) => {
    const fresh = { id: view.mark, stamp: "", file, view, build: facts.build, saved: false };
    const kept = { ...fresh, own: old?.own, ...more };
    return old && !view.sample && !same(old.file, file)
      ? [kept, inBin({ ...old, own: undefined })]
      : [kept];
  });
  openId.value = view.mark;
  void navigator.storage?.persist?.();
}

export async function restore({ id, file }: Kept): Promise<void> {
  const own = cupboard.value?.find((kept) => kept.id === id)?.own;
  await add(await call("classes.opened", { file }), own ? { own } : {});
  await update(id, () => []);
}

export async function remove(kept: Kept): Promise<void> {
  let binned = kept;
  await update(kept.id, (newest) => {
    binned = inBin(newest ?? kept);
    return [binned];
  });
  tell(say("class_deleted", kept.view.title), { label: say("undo"), act: () => restore(binned) });
}

/** Another build of the desk may have seen the same files differently. */
export async function renewViews(): Promise<void> {
  for (const { id } of onDesk().filter((kept) => kept.build !== facts.build)) {
    await update(id, async (kept) => {
      if (!kept) return undefined;
      const { view } = await call("classes.opened", { file: kept.file });
      return [{ ...kept, view, build: facts.build }];
    });
  }
}
