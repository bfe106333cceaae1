// Every class on the desk, the same in all tabs. What the browser cannot store stays in memory.

import { Watched } from "../kit/watched.ts";
import { type Kept, readAll, replace } from "./database.ts";

export const cupboard = new Watched<Kept[] | undefined>(undefined);
/** What the browser refused to store, each with the stamp of the stored one that it came from. */
const unstored = new Map<string, { kept: Kept; from: string | undefined }>();
const tabs = new BroadcastChannel("mathmaze-desk");
let queue: Promise<unknown> = Promise.resolve();
/** How many changes are not yet stored. */
export const underWay = new Watched(0);

const unique = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const inBin = (kept: Kept): Kept => ({ ...kept, id: unique(), binned: Date.now() });
export const onlyInMemory = (kept: Kept): boolean => unstored.has(kept.id) && !kept.saved;

/** A class that vanishes from the store has been deleted, unless the whole store was cleared. */
async function look(): Promise<Kept[]> {
  const stored = await readAll().catch(() => undefined);
  if (!stored?.length) {
    for (const kept of cupboard.value?.filter((each) => !each.binned) ?? []) {
      if (!unstored.has(kept.id)) unstored.set(kept.id, { kept, from: kept.stamp });
    }
  }
  const others = stored?.filter((kept) => !unstored.has(kept.id)) ?? [];
  cupboard.value = [...others, ...[...unstored.values()].map(({ kept }) => kept)];
  return stored ?? [];
}

type Edit = (kept: Kept | undefined) => Kept[] | undefined | Promise<Kept[] | undefined>;

async function attempt(id: string, edit: Edit): Promise<boolean> {
  const stored = (await look()).find((kept) => kept.id === id);
  const held = unstored.get(id);
  const edited = await edit(held?.kept ?? stored);
  if (!edited) return true;
  const next = edited.map((kept) => ({ ...kept, stamp: unique() }));
  // Another tab has stored its own work on the class meanwhile. That must not be lost either.
  if (held && stored && stored.stamp !== held.from) next.push(inBin(stored));
  const replaced = await replace(id, stored?.stamp, next).catch(() => undefined);
  if (replaced === false) return false;
  unstored.delete(id);
  if (!replaced) for (const kept of next) unstored.set(kept.id, { kept, from: stored?.stamp });
  cupboard.value = cupboard.value?.filter((kept) => kept.id !== id).concat(next);
  tabs.postMessage("changed");
  return true;
}

function inTurn(work: () => Promise<unknown>): Promise<unknown> {
  const turn = queue.then(work);
  queue = turn.catch(() => undefined);
  return turn;
}

/** `edit` gives what replaces a class, or nothing. It runs again if another tab was quicker. */
export async function update(id: string, edit: Edit): Promise<void> {
  underWay.value += 1;
  await inTurn(async () => {
    while (!(await attempt(id, edit)));
  }).finally(() => (underWay.value -= 1));
}

export async function openCupboard(): Promise<void> {
  tabs.onmessage = () => void inTurn(look);
  addEventListener("focus", async () => {
    await inTurn(look);
    // She may have made room meanwhile.
    for (const id of [...unstored.keys()]) await update(id, (kept) => kept && [kept]);
  });
  addEventListener("beforeunload", (event) => {
    if (underWay.value || cupboard.value?.some(onlyInMemory)) event.preventDefault();
  });
  await inTurn(look);
}
