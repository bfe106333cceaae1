// A folder that the teacher has picked, and the few ways in which we change it.

import { Refusal } from "./words.js";

export const same = (a, b) => a?.length === b?.length && startsWith(a, b);
export const startsWith = (whole, start) => start.every((byte, at) => byte === whole[at]);

export class Disk {
  constructor(root) {
    this.root = root;
  }

  async folder(names, create = false) {
    let folder = this.root;
    for (const name of names) folder = await folder.getDirectoryHandle(name, { create });
    return folder;
  }

  async file(path, create = false) {
    const names = path.split("/");
    const name = names.pop();
    return (await this.folder(names, create)).getFileHandle(name, { create });
  }

  /** Null if there is no such file. A folder in its place, or the reverse, is refused. */
  async read(path) {
    try {
      return new Uint8Array(await (await (await this.file(path)).getFile()).arrayBuffer());
    } catch (error) {
      if (error.name === "NotFoundError") return null;
      throw error.name === "TypeMismatchError" ? new Refusal("in_the_way", path) : error;
    }
  }

  /** Every path with its size, which for a folder is null. */
  async sizes(folder = this.root, above = "", found = new Map()) {
    for await (const [name, handle] of folder.entries()) {
      // The system's own folders may be closed to us, and its `._` files vanish.
      try {
        found.set(above + name, handle.kind === "file" ? (await handle.getFile()).size : null);
        if (handle.kind !== "file") await this.sizes(handle, `${above}${name}/`, found);
      } catch {
        continue;
      }
    }
    return found;
  }

  /** The browser writes a draft, which takes the file's name only once it is whole. */
  async put(path, bytes) {
    const draft = await (await this.file(path, true)).createWritable();
    await draft.write(bytes);
    await draft.close();
    if (!same(bytes, await this.read(path))) throw new Refusal("reads_back", path);
  }

  async move(path, newPath) {
    await this.put(newPath, await this.read(path));
    await this.remove(path);
  }

  /** Removes a file, and the folders that are empty without it, or else CircuitPython imports them. */
  async remove(path) {
    const names = path.split("/");
    try {
      while (names.length) {
        const name = names.pop();
        const folder = await this.folder(names);
        await folder.removeEntry(`._${name}`).catch(() => {});
        await folder.removeEntry(name).catch((error) => {
          if (error.name !== "NotFoundError") throw error;
        });
        if (!(await folder.keys().next()).done) return;
      }
    } catch (error) {
      if (error.name !== "NotFoundError") throw error;
    }
  }
}
