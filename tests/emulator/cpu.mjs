// A fast path for the Thumb instructions that touch only registers and plain memory.
//
// rp2040js finds each opcode by a long chain of comparisons, so here the code is translated to
// WebAssembly, a page at a time. Peripherals, exceptions and rare opcodes are left to rp2040js.
// Results and cycle counts equal its own, which test_harness.py checks.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { CELL, locate, PAGE_BITS, PAGES, RAM_SIZE, RAW_TIME, REGION, STATE, TRANSLATED } from "./layout.mjs";
import { dispatchCode, pageCode } from "./thumb.mjs";
import { start } from "./wasm.mjs";

export const CYCLE_NANOS = 8; // 125 MHz
const WORTH_TRANSLATING = 4000; // instructions that rp2040js has run in a page

/** Whether an interrupt waits, masked or not. CircuitPython uses neither SVC nor PendSV. */
export const interruptPending = (core) =>
  (core.pendingInterrupts & core.enabledInterrupts) !== 0 || core.pendingSystick;

const translator = ["layout", "thumb", "wasm"].reduce(
  (hash, name) => hash.update(readFileSync(new URL(`${name}.mjs`, import.meta.url))),
  createHash("sha1"),
);

/** Translating would be most of a short test's time, so each page is kept in the folder `cache`. */
function keptPage(cache, address, halfwords) {
  const path = join(cache, translator.copy().update(`${address}`).update(halfwords).digest("hex"));
  if (!existsSync(path)) {
    writeFileSync(path + process.pid, pageCode(address, halfwords));
    renameSync(path + process.pid, path);
  }
  return readFileSync(path);
}

/**
 * Takes over the chip's memory and registers, so call it before loading anything into them. What
 * it returns runs for `budget` cycles, or up to an instruction for rp2040js, and gives the cycles.
 */
export function fastPath(mcu, cache) {
  const { core, clock, sio } = mcu;
  const memory = new WebAssembly.Memory({ initial: STATE / 0x10000 + 1 });
  const table = new WebAssembly.Table({ initial: PAGES, element: "anyfunc" });
  const { buffer } = memory;
  mcu.bootrom = new Uint32Array(buffer, 0, mcu.bootrom.length);
  mcu.flash = new Uint8Array(buffer, REGION, REGION);
  mcu.flashView = new DataView(buffer, REGION, REGION);
  mcu.sram = new Uint8Array(buffer, 2 * REGION, RAM_SIZE);
  mcu.sramView = new DataView(buffer, 2 * REGION, RAM_SIZE);
  core.registers = new Uint32Array(buffer, STATE, 16);
  const state = new Int32Array(buffer, STATE, 32);
  const translated = new Uint8Array(buffer, TRANSLATED, PAGES);
  const stepsIn = new Int32Array(PAGES);

  let given = 0;
  function read(address, cyclesLeft) {
    if (address < 0) return sio.readUint32(address & 0xff);
    const micros = (clock.nanos + (given - cyclesLeft) * CYCLE_NANOS) / 1000;
    return address === RAW_TIME ? micros / 2 ** 32 : micros;
  }
  const write = (address, value) => sio.writeUint32(address & 0xff, value >>> 0) ?? 0;
  const functions = [read, write];
  const dispatch = start(dispatchCode(), memory, table, functions);

  return (budget) => {
    given = budget;
    state[CELL.n] = core.N ? -1 : 0;
    state[CELL.z] = core.Z ? 0 : 1;
    state[CELL.c] = core.C ? 1 : 0;
    state[CELL.v] = core.V ? -1 : 0;
    state[CELL.masked] = core.PM ? 1 : 0;
    state[CELL.pending] = interruptPending(core) ? 1 : 0;
    const pc = dispatch(state[15] & ~1, budget);
    const page = locate(pc) >> PAGE_BITS;
    if (!(pc & 1) && ++stepsIn[page] === WORTH_TRANSLATING) {
      const halfwords = new Uint16Array(buffer, page << PAGE_BITS, 2 ** (PAGE_BITS - 1) + 1);
      const code = keptPage(cache, (pc >> PAGE_BITS) << PAGE_BITS, halfwords);
      table.set(page, start(code, memory, table, functions));
      translated[page] = 1;
    }
    state[15] = pc & ~1;
    core.N = state[CELL.n] < 0;
    core.Z = state[CELL.z] === 0;
    core.C = state[CELL.c] !== 0;
    core.V = state[CELL.v] < 0;
    core.PM = state[CELL.masked] !== 0;
    return budget - state[CELL.cyclesLeft];
  };
}
