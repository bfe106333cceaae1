// Unpacks what tools/deploy/page/parts.py has packed into a page.

import { unzipSync } from "fflate";

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const native = (Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> }).fromBase64;
  if (native) return native.call(Uint8Array, text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

export async function unpack(packed: string): Promise<Files> {
  const zip = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  return unzipSync(new Uint8Array(await new Response(zip).arrayBuffer())) as Files;
}
