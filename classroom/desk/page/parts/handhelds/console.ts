// Asks a running handheld for its records, over Web Serial. Python says when the reply is whole.

import { unlessCancelled } from "../../kit/files.ts";
import { call } from "../../python/client.ts";
import type { Bytes } from "../../python/messages.ts";
import { Refusal, say } from "../../words.ts";

export const canRead = "serial" in navigator;
// Adafruit, Raspberry Pi, and the id that Pimoroni and others share.
const MAKERS = [0x239a, 0x2e8a, 0x16d0].map((usbVendorId) => ({ usbVendorId }));
// USB ignores the speed, except that 1200 would restart the board into its bootloader.
const BAUD = 115200;
const TICK_MS = 100;
// Ticks are counted, not seconds, so that a busy computer is not taken for a silent handheld.
const ASK_AGAIN_TICKS = 15;
const PATIENCE_TICKS = 50;
const MOST_LINES = 600;
const MOST_BYTES = 200_000;

/** The one plugged-in handheld that she has allowed before, which needs no chooser. */
export async function knownPort(): Promise<SerialPort | undefined> {
  const ports = (await navigator.serial.getPorts()).filter((port) => port.connected !== false);
  return ports.length === 1 ? ports[0] : undefined;
}

export const choosePort = () => unlessCancelled(navigator.serial.requestPort({ filters: MAKERS }));

async function listen(
  write: (data: Bytes) => void,
  chunks: Bytes[],
  gone: () => boolean,
): Promise<Bytes> {
  const question = await call("records.question", {});
  let lines = 0;
  for (let quiet = 0; quiet < PATIENCE_TICKS; quiet++) {
    if (quiet % ASK_AGAIN_TICKS === 0 && (quiet || !lines)) write(question);
    await new Promise((later) => setTimeout(later, TICK_MS));
    const heard = new Uint8Array(await new Blob(chunks).arrayBuffer());
    const said = await call("records.listen", { heard });
    if (said.whole) return heard;
    if (gone()) throw new Refusal(say("unplugged"));
    if (heard.length > MOST_BYTES || said.lines > MOST_LINES) break;
    // Only our own lines earn more time: other software might chatter for ever.
    if (said.lines > lines) [lines, quiet] = [said.lines, 0];
  }
  throw new Refusal(say(lines ? "reply_damaged" : "silent"));
}

export async function readRecords(port: SerialPort): Promise<Bytes> {
  await port.open({ baudRate: BAUD, bufferSize: 16384 }).catch(() => {
    throw new Refusal(say("port_shut"));
  });
  const [reader, writer] = [port.readable?.getReader(), port.writable?.getWriter()];
  const chunks: Bytes[] = [];
  let gone = false;
  const reading = (async () => {
    for (let read = await reader?.read(); read?.value; read = await reader?.read())
      chunks.push(read.value as Bytes);
  })().catch(() => {
    gone = true;
  });
  try {
    // CircuitPython sends nothing without it.
    await port.setSignals({ dataTerminalReady: true });
    return await listen(
      (data) => void writer?.write(data).catch(() => {}),
      chunks,
      () => gone,
    );
  } finally {
    await Promise.allSettled([reader?.cancel(), writer?.abort(), reading]);
    reader?.releaseLock();
    writer?.releaseLock();
    await port.close().catch(() => {});
  }
}
