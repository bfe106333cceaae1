// A drive that she has picked. It is read for the planner, whose steps are then done in order.

import { same } from "../../keeping/classes.ts";
import { bytesOf } from "../../kit/files.ts";
import type { Step } from "../../python/calls.ts";
import type { Progress } from "../../python/client.ts";
import type { Bytes } from "../../python/messages.ts";
import { Refusal, say } from "../../words.ts";

type Folder = FileSystemDirectoryHandle;

// More than any handheld's drive holds.
const MOST_BYTES = 32e6;

export const bootOut = (root: Folder) => read(root, "boot_out.txt").catch(() => undefined);

/** Each file's bytes, and `true` for a folder. */
export async function contents(root: Folder): Promise<Record<string, Bytes | true>> {
  const found: [string, Bytes | true][] = [];
  let size = 0;
  const walk = async (folder: Folder, above: string) => {
    for await (const [name, handle] of folder.entries()) {
      try {
        if (handle.kind === "directory") {
          found.push([above + name, true]);
          await walk(handle, `${above}${name}/`);
        } else {
          const file = await handle.getFile();
          size += file.size;
          if (size > MOST_BYTES) throw new Refusal(say("refused_not_a_drive"));
          found.push([above + name, await bytesOf(file)]);
        }
      } catch (error) {
        // The system's own folders may be closed to us, and its `._` files vanish.
        if (error instanceof Refusal || !/^(\.|System Volume)/.test(name)) throw error;
      }
    }
  };
  await walk(root, "");
  return Object.fromEntries(found);
}

const dropTwin = (folder: Folder, name: string) => folder.removeEntry(`._${name}`).catch(() => {});

async function locate(root: Folder, path: string, create = false): Promise<[Folder, string]> {
  const names = path.split("/");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    const inner = await folder.getDirectoryHandle(name, { create });
    if (create) await dropTwin(folder, name);
    folder = inner;
  }
  return [folder, names[names.length - 1]];
}

async function read(root: Folder, path: string): Promise<Bytes> {
  const [folder, name] = await locate(root, path);
  return bytesOf(await (await folder.getFileHandle(name)).getFile());
}

/** The browser writes a draft, which takes the file's name only once it is whole. */
async function put(root: Folder, path: string, data: Bytes): Promise<void> {
  const [folder, name] = await locate(root, path, true);
  const draft = await (await folder.getFileHandle(name, { create: true })).createWritable();
  await draft.write(data);
  await draft.close();
  await dropTwin(folder, name);
  if (!same(data, await read(root, path))) throw new Error("it reads back different");
}

/** The folders that are empty without it go too, or CircuitPython would import them. */
async function remove(root: Folder, path: string): Promise<void> {
  const missing = (error: DOMException) => {
    if (error.name !== "NotFoundError") throw error;
  };
  const place = await locate(root, path).catch(missing);
  if (!place) return;
  const [folder, name] = place;
  await folder.removeEntry(name).catch(missing);
  await dropTwin(folder, name);
  if (folder !== root && (await folder.keys().next()).done)
    await remove(root, path.slice(0, -name.length - 1));
}

export async function carryOut(root: Folder, steps: Step[], progress: Progress): Promise<void> {
  for (const [done, { path, data, folder }] of steps.entries()) {
    try {
      if (folder) await put(root, `${folder}/${path}`, await read(root, path));
      await (data ? put(root, path, data) : remove(root, path));
    } catch {
      throw new Refusal(say("copy_stopped", path));
    }
    progress((done + 1) / steps.length);
  }
}
