// Files on their way in and out of the page.

import type { Bytes } from "../python/messages.ts";
import { say } from "../words.ts";
import { tell } from "./notices.ts";

export const bytesOf = async (file: Blob): Promise<Bytes> =>
  new Uint8Array(await file.arrayBuffer());

export function download(name: string, data: BlobPart): void {
  const link = document.createElement("a");
  link.download = name.replaceAll(/[\\/:*?"<>|]/g, "-");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
  tell(say("saved_as", link.download));
}

export function chooseFiles(): Promise<File[]> {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  return new Promise((chosen) => {
    input.onchange = input.oncancel = () => {
      chosen([...(input.files ?? [])]);
    };
    input.click();
  });
}

/** A chooser that she closes is no fault. The serial one calls that "not found". */
export function unlessCancelled<Choice>(choosing: Promise<Choice>): Promise<Choice | undefined> {
  return choosing.catch((error: unknown) => {
    const name = error instanceof DOMException ? error.name : "";
    if (name === "AbortError" || name === "NotFoundError") return undefined;
    throw error;
  });
}
