// An rp2040js chip, corrected so that CircuitPython boots on it, and the loop that steps it.

import { CYCLE_NANOS, fastPath, interruptPending } from "./cpu.mjs";
import { Flash, FLASH_START } from "./flash.mjs";
import { quietenPwm } from "./pwm.mjs";

const MAX_BUDGET = 1 << 20;
const RING_OSCILLATOR = 0x40060;
const RANDOM_BIT = 0x1c;

export class Machine {
  constructor(mcu, { bootrom, flash, seed, fast, cache }) {
    this.mcu = mcu;
    this.fast = fast;
    this.running = false;
    this.asleep = false;
    this.stalled = false;
    this.deadline = mcu.clock.createAlarm(() => this.stop());

    mcu.logger = { debug() {}, info() {}, warn() {}, error() {} };
    this.runFast = fastPath(mcu, cache);
    mcu.loadBootrom(bootrom); // first, since it wipes flash
    this.flash = new Flash(mcu, flash);
    mcu.core.PC = FLASH_START;

    const flashDone = mcu.clock.createAlarm(() => (this.stalled = false));
    mcu.onBreak = (code) => {
      const nanos = this.flash.onBreak(code);
      if (nanos === null) throw new Error(`The firmware halted at 0x${mcu.core.PC.toString(16)}`);
      this.stalled = true;
      flashDone.schedule(nanos);
    };
    mcu.peripherals[0x40058].onWatchdogTrigger = () => {
      throw new Error("The firmware reset the chip, which is not emulated");
    };

    // CircuitPython 10 waits at boot for BOOTSEL to be released.
    mcu.qspi[1].padValue |= 0x40;
    mcu.qspi[1].setInputValue(true);
    seedRingOscillator(mcu, seed);
    quietenPwm(mcu);
    indexPeripherals(mcu);
  }

  stop() {
    this.running = false;
  }

  /** Run for `nanos`, or until `stop` is called. */
  run(nanos) {
    const { clock, core } = this.mcu;
    this.deadline.schedule(nanos);
    this.running = true;
    while (this.running) {
      // Sleep is kept here, since rp2040js never wakes for an interrupt that was already pending.
      if (this.asleep && interruptPending(core)) this.asleep = false;
      if (this.asleep || this.stalled) {
        clock.tick(clock.nanosToNextAlarm);
        continue;
      }
      if (this.fast && !core.interruptsUpdated) {
        const budget = Math.min(Math.ceil(clock.nanosToNextAlarm / CYCLE_NANOS), MAX_BUDGET) | 0;
        const cycles = this.runFast(budget);
        if (cycles > 0) clock.tick(cycles * CYCLE_NANOS);
        if (cycles > 0 && cycles >= budget) continue;
      }
      const cycles = core.executeInstruction();
      this.asleep = core.waiting;
      core.waiting = false;
      clock.tick(cycles * CYCLE_NANOS);
    }
    this.deadline.cancel();
  }
}

// Without random bits here, os.urandom repeats on each boot.
function seedRingOscillator(mcu, seed) {
  const oscillator = mcu.peripherals[RING_OSCILLATOR];
  const read = oscillator.readUint32.bind(oscillator);
  let state = seed;
  oscillator.readUint32 = (offset) => {
    if (offset !== RANDOM_BIT) return read(offset);
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 31;
  };
}

// rp2040js searches a sparse object on each access, which a plain array does much faster.
function indexPeripherals(mcu) {
  const table = new Array(1 << 18).fill(undefined);
  for (const [page, peripheral] of Object.entries(mcu.peripherals)) table[page >> 2] = peripheral;
  mcu.findPeripheral = (address) => table[address >>> 14];
}
