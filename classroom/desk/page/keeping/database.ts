// The browser's own store of classes. A write that another tab has overtaken is refused.

import type { Bytes } from "../python/messages.ts";
import type { ClassView } from "../python/views.ts";

export interface Kept {
  /** The class's mark, or in the bin any text that is its alone. */
  id: string;
  /** New with every write. */
  stamp: string;
  file: Bytes;
  /** What the page shows of the file, so that it need not wait for Python. */
  view: ClassView;
  /** Of the desk that made that view. */
  build: string;
  /** Whether a file of hers holds exactly these bytes. */
  saved: boolean;
  /** Her own file, and its time when the desk last read or wrote it. */
  own?: { handle: FileSystemFileHandle; modified: number } | undefined;
  /** When it was put in the bin. */
  binned?: number | undefined;
}

const STORE = "classes";

function finished<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((done, failed) => {
    request.onsuccess = () => {
      done(request.result);
    };
    request.onerror = () => {
      failed(request.error ?? new Error());
    };
  });
}

/** Opened for each use, so that storage which was cleared meanwhile is simply made again. */
async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const opening = indexedDB.open("mathmaze-desk", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
  const database = await finished(opening);
  const transaction = database.transaction(STORE, mode, { durability: "strict" });
  database.close();
  return transaction.objectStore(STORE);
}

export async function readAll(): Promise<Kept[]> {
  return (await finished((await store("readonly")).getAll())) as Kept[];
}

/** Puts `next` in the place of `id`, all or nothing, if that still has this stamp. */
export async function replace(id: string, stamp: string | undefined, next: Kept[]) {
  const classes = await store("readwrite");
  const held = (await finished(classes.get(id))) as Kept | undefined;
  if (held && held.stamp !== stamp) return false;
  try {
    classes.delete(id);
    for (const kept of next) classes.put(kept);
  } catch (error) {
    classes.transaction.abort();
    throw error;
  }
  await new Promise((done, failed) => {
    classes.transaction.oncomplete = done;
    classes.transaction.onabort = () => {
      failed(classes.transaction.error ?? new Error());
    };
  });
  return true;
}
