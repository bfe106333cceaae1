// The flash chip: its contents at power-on, and the boot ROM's two routines that change it.

export const FLASH_START = 0x10000000;
export const DRIVE_OFFSET = 0x100000;
const NVM_OFFSET = DRIVE_OFFSET - 4096;

// Typical times of the Pico's W25Q16 chip. Interrupts are off meanwhile, so keys go unscanned.
const ERASE_NANOS_PER_BYTE = 45e6 / 4096;
const PROGRAM_NANOS_PER_BYTE = 0.4e6 / 256;

const BKPT = 0xbe00;
const BX_LR = 0x4770;
const ERASE = 0xe1;
const PROGRAM = 0xe2;

export class Flash {
  constructor(mcu, contents) {
    this.mcu = mcu;
    this.writes = [];
    this.changes = [];
    mcu.flash.set(contents);
    this.trap("RE", ERASE);
    this.trap("RP", PROGRAM);
  }

  get nvm() {
    return this.mcu.flash.subarray(NVM_OFFSET, DRIVE_OFFSET);
  }

  // rp2040js drops flash writes. A breakpoint in place of the routine costs the step loop nothing.
  trap(name, code) {
    const rom = new Uint16Array(this.mcu.bootrom.buffer, this.mcu.bootrom.byteOffset, 8192);
    const key = name.charCodeAt(0) | (name.charCodeAt(1) << 8);
    let entry = rom[0x14 / 2] / 2;
    while (rom[entry] !== key) {
      if (!rom[entry]) throw new Error(`The boot ROM has no routine ${name}`);
      entry += 2;
    }
    rom.set([BKPT | code, BX_LR], rom[entry + 1] >> 1);
  }

  /** Do a trapped routine's work. Returns its nanoseconds, or null for any other breakpoint. */
  onBreak(code) {
    const { mcu } = this;
    const [offset, r1, r2] = mcu.core.registers;
    const ms = mcu.clock.nanos / 1e6;
    if (code === ERASE) {
      mcu.flash.fill(0xff, offset, offset + r1);
      this.writes.push([ms, "erase", offset, r1]);
      this.changes.push([offset, r1]);
      return r1 * ERASE_NANOS_PER_BYTE;
    }
    if (code === PROGRAM) {
      for (let i = 0; i < r2; i++) mcu.flash[offset + i] &= mcu.readUint8(r1 + i);
      this.writes.push([ms, "program", offset, r2]);
      this.changes.push([offset, Buffer.from(mcu.flash.slice(offset, offset + r2)).toString("base64")]);
      return r2 * PROGRAM_NANOS_PER_BYTE;
    }
    return null;
  }
}
