// One emulated Pico, driven by pico.py: a JSON line in, a JSON line out. Bytes go as base64.
// The arguments are the folder whose node_modules has rp2040js, and one for translated code.

import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { DRIVE_OFFSET } from "./flash.mjs";
import { Machine } from "./machine.mjs";
import { Panel } from "./panel.mjs";
import { readPwm } from "./pwm.mjs";
import { ShiftRegister } from "./register.mjs";
import { UsbHost } from "./usb.mjs";

const { RP2040, USBCDC } = createRequire(join(process.argv[2], "package.json"))("rp2040js");

const decode = (text) => Buffer.from(text, "base64");
const encode = (bytes) => Buffer.from(bytes).toString("base64");

const mcu = new RP2040();
const now = () => mcu.clock.nanos / 1e6;
const serial = [];
let display = null;
let register = null;
let machine = null;
let stopOnSerial = false;
const host = new UsbHost(mcu, new USBCDC(mcu.usbCtrl), (packet) => {
  serial.push(packet);
  if (stopOnSerial) machine.stop();
});

function after(ms, change) {
  if (ms > 0) mcu.clock.createAlarm(change).schedule(ms * 1e6);
  else change();
}

const requests = {
  boot({ bootrom, flash, seed, fast, computer, screen, register_pins }) {
    host.attached = computer;
    display = new Panel(mcu, screen);
    if (register_pins) register = new ShiftRegister(mcu, register_pins);
    machine = new Machine(mcu, {
      bootrom: new Uint32Array(Uint8Array.from(decode(bootrom)).buffer),
      flash: decode(flash),
      seed,
      fast,
      cache: process.argv[3],
    });
    // Pull-ups set no level in rp2040js, and every key is low when pressed.
    for (const pin of mcu.gpio) pin.setInputValue(true);
  },
  run({ ms, until_serial }) {
    stopOnSerial = until_serial;
    machine.run(ms * 1e6);
  },
  set_pin: ({ gpio, high, after_ms }) => after(after_ms, () => mcu.gpio[gpio].setInputValue(high)),
  set_bit: ({ bit, high, after_ms }) => after(after_ms, () => register.set(bit, high)),
  set_analog: ({ channel, level, after_ms }) =>
    after(after_ms, () => (mcu.adc.channelValues[channel] = level)),
  pin: ({ gpio }) => (readPwm(mcu, gpio)?.[1] ?? mcu.gpio[gpio].outputValue) > 0,
  pwm: ({ gpio }) => readPwm(mcu, gpio),
  type: ({ text }) => host.type(Buffer.from(text)),
  plug_in: () => host.plugIn(),
  set_port: ({ open }) => host.cdc.cdcSetControlLineState(open ? 3 : 0),
  host_write() {
    // CircuitPython 10 does not reload for the first sectors, so rewrite one near the end.
    const sector = 2040;
    const offset = DRIVE_OFFSET + (sector - 1) * 512; // the host's sector 0 is a partition table
    host.writeSector(sector, mcu.flash.slice(offset, offset + 512));
  },
  screen: () => encode(display.picture()),
  screen_reset_ms: () => display.resetMs,
  last_pixel_ms: () => display.lastPixelMs,
  paints: () => display.drainPaints(),
  commands: () => display.commands,
  nvm: () => encode(machine.flash.nvm),
  flash: () => encode(mcu.flash.subarray(0, 2 * DRIVE_OFFSET)),
  flash_changes: () => machine.flash.changes,
  flash_writes: () => machine.flash.writes,
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const reply = {};
  try {
    reply.result = requests[request.name](request) ?? null;
  } catch (error) {
    reply.error = error.message;
  }
  reply.now = now();
  reply.serial = encode(Buffer.concat(serial.splice(0)));
  process.stdout.write(JSON.stringify(reply) + "\n");
}
