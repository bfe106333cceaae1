// A fast path for the Thumb instructions that touch only registers and plain memory.
//
// rp2040js finds each opcode by a long chain of comparisons, which is most of its running time.
// Whatever is not handled here (peripherals, exceptions, rare opcodes) is left to it. Results and
// cycle counts equal its own, which test_harness.py checks.

// ROM, flash and RAM share one buffer, 2 MB each, so finding an address needs no branch.
const REGION = 0x200000;
const RAM = 0x20000000;
const RAM_SIZE = 264 * 1024;
const NOT_MEMORY = 0xcfe00000 | 0;

const buffer = new ArrayBuffer(4 * REGION);
const u8 = new Uint8Array(buffer);
const u16 = new Uint16Array(buffer);
const i32 = new Int32Array(buffer);
const r = new Int32Array(16);

const locate = (address) => ((address >> 7) & 0x600000) | (address & 0x1fffff);
const inRam = (address) => address >= RAM && address < RAM + RAM_SIZE;
const below = (a, b) => (a ^ 0x80000000) < (b ^ 0x80000000);

const BIT_COUNT = Uint8Array.from({ length: 512 }, (_, n) => n.toString(2).split("1").length - 1);
// Address bits that must be 0, for each load and store with a register offset.
const ALIGNMENT = Uint8Array.of(3, 1, 0, 0, 3, 1, 0, 1);

/** Whether an interrupt waits, masked or not. CircuitPython uses neither SVC nor PendSV. */
export const interruptPending = (core) =>
  (core.pendingInterrupts & core.enabledInterrupts) !== 0 || core.pendingSystick;

/** Move the chip's memory and registers here. Call it before loading anything into them. */
export function shareMemory(mcu) {
  mcu.bootrom = new Uint32Array(buffer, 0, mcu.bootrom.length);
  mcu.flash = new Uint8Array(buffer, REGION, REGION);
  mcu.flashView = new DataView(buffer, REGION, REGION);
  mcu.sram = new Uint8Array(buffer, 2 * REGION, RAM_SIZE);
  mcu.sramView = new DataView(buffer, 2 * REGION, RAM_SIZE);
  mcu.core.registers = new Uint32Array(r.buffer);
}

/** Run for `budget` cycles, or up to an instruction that rp2040js must do. Returns the cycles. */
export function runFast(core, budget) {
  let pc = r[15] & ~1;
  let cycles = 0;
  // The flags N and Z are kept as the results that set them: N is `n < 0` and Z is `z === 0`.
  let n = core.N ? -1 : 0;
  let z = core.Z ? 0 : 1;
  let c = core.C ? 1 : 0;
  let v = core.V ? -1 : 0;

  // A case that leaves the loop must do so before it changes anything.
  run: while (cycles < budget) {
    const op = u16[locate(pc) >> 1];
    const low = op & 7;
    const mid = (op >> 3) & 7;
    let a = 0;
    let b = 0;
    switch (op >> 11) {
      case 0: // LSLS immediate
        a = r[mid];
        b = (op >> 6) & 31;
        if (b !== 0) c = (a >> (32 - b)) & 1;
        r[low] = n = z = a << b;
        break;
      case 1: // LSRS immediate
      case 2: // ASRS immediate
        a = r[mid];
        b = ((op >> 6) - 1) & 31; // one less than the shift, since 0 means 32
        c = (a >> b) & 1;
        r[low] = n = z = op & 0x800 ? ((a >>> b) >>> 1) | 0 : (a >> b) >> 1;
        break;
      case 3: // ADDS, SUBS with a register or three bits
        a = r[mid];
        b = op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7];
        if (op & 0x200) {
          r[low] = n = z = (a - b) | 0;
          c = below(a, b) ? 0 : 1;
          v = (a ^ b) & (a ^ n);
        } else {
          r[low] = n = z = (a + b) | 0;
          c = below(n, a) ? 1 : 0;
          v = (a ^ n) & (b ^ n);
        }
        break;
      case 4: // MOVS immediate
        r[(op >> 8) & 7] = n = z = op & 255;
        break;
      case 5: // CMP immediate
      case 7: // SUBS immediate
        a = r[(op >> 8) & 7];
        n = z = (a - (op & 255)) | 0;
        c = below(a, op & 255) ? 0 : 1;
        v = a & ~n;
        if (op & 0x1000) r[(op >> 8) & 7] = n;
        break;
      case 6: // ADDS immediate
        a = r[(op >> 8) & 7];
        r[(op >> 8) & 7] = n = z = (a + (op & 255)) | 0;
        c = below(n, a) ? 1 : 0;
        v = ~a & n;
        break;
      case 8:
        if (op & 0x400) {
          // ADD, CMP, MOV, BX and BLX, which reach the high registers
          const from = (op >> 3) & 15;
          const to = ((op >> 4) & 8) | low;
          if (from === 15) break run;
          b = r[from];
          if ((op & 0x300) === 0x300) {
            if (b < 0) break run; // a return from an exception
            if (op & 0x80) r[14] = pc + 3;
          } else if (op & 0x100) {
            if (to === 15) break run;
            a = r[to];
            n = z = (a - b) | 0;
            c = below(a, b) ? 0 : 1;
            v = (a ^ b) & (a ^ n);
            break;
          } else {
            if (!(op & 0x200)) b = (b + (to === 15 ? pc + 4 : r[to])) | 0;
            if (to !== 15) {
              r[to] = to === 13 ? b & ~3 : b;
              break;
            }
          }
          pc = b & ~1;
          cycles = (cycles + 2) | 0;
          continue;
        }
        a = r[low];
        b = r[mid];
        switch ((op >> 6) & 15) {
          case 0: // ANDS
            r[low] = n = z = a & b;
            break;
          case 1: // EORS
            r[low] = n = z = a ^ b;
            break;
          case 2: // LSLS
            if (b & 0xe0) break run;
            if (b & 31) c = (a >> (32 - (b & 31))) & 1;
            r[low] = n = z = a << b;
            break;
          case 3: // LSRS
          case 4: // ASRS
            if (b & 0xe0) break run;
            if (b & 31) c = (a >> ((b & 31) - 1)) & 1;
            r[low] = n = z = op & 0x100 ? a >> b : (a >>> b) | 0;
            break;
          case 6: // SBCS
            b = ~b;
          // falls through
          case 5: // ADCS
            r[low] = n = z = (a + b + c) | 0;
            c = ((a & b) | ((a | b) & ~n)) >>> 31;
            v = (a ^ n) & (b ^ n);
            break;
          case 8: // TST
            n = z = a & b;
            break;
          case 9: // NEGS
            r[low] = n = z = (0 - b) | 0;
            c = b === 0 ? 1 : 0;
            v = b & n;
            break;
          case 10: // CMP
            n = z = (a - b) | 0;
            c = below(a, b) ? 0 : 1;
            v = (a ^ b) & (a ^ n);
            break;
          case 12: // ORRS
            r[low] = n = z = a | b;
            break;
          case 13: // MULS
            r[low] = n = z = Math.imul(a, b);
            break;
          case 14: // BICS
            r[low] = n = z = a & ~b;
            break;
          case 15: // MVNS
            r[low] = n = z = ~b;
            break;
          default:
            break run;
        }
        break;
      case 9: // LDR literal
        r[(op >> 8) & 7] = i32[(locate(pc + 4) >> 2) + (op & 255)];
        cycles = (cycles + 1) | 0;
        break;
      case 10: // STR, STRH, STRB, LDRSB with a register offset
      case 11: // LDR, LDRH, LDRB, LDRSH with a register offset
        a = (r[mid] + r[(op >> 6) & 7]) | 0;
        b = (op >> 9) & 7;
        if (b < 3 ? !inRam(a) : a & NOT_MEMORY) break run;
        if (a & ALIGNMENT[b]) break run;
        a = locate(a);
        if (b === 4) r[low] = i32[a >> 2];
        else if (b === 6) r[low] = u8[a];
        else if (b === 0) i32[a >> 2] = r[low];
        else if (b === 1) u16[a >> 1] = r[low];
        else if (b === 2) u8[a] = r[low];
        else if (b === 3) r[low] = (u8[a] << 24) >> 24;
        else if (b === 5) r[low] = u16[a >> 1];
        else r[low] = (u16[a >> 1] << 16) >> 16;
        cycles = (cycles + 1) | 0;
        break;
      case 12: // STR
        a = (r[mid] + ((op >> 4) & 124)) | 0;
        if (!inRam(a) || a & 3) break run;
        i32[locate(a) >> 2] = r[low];
        cycles = (cycles + 1) | 0;
        break;
      case 13: // LDR
        a = (r[mid] + ((op >> 4) & 124)) | 0;
        if (a & (NOT_MEMORY | 3)) break run;
        r[low] = i32[locate(a) >> 2];
        cycles = (cycles + 1) | 0;
        break;
      case 14: // STRB
        a = (r[mid] + ((op >> 6) & 31)) | 0;
        if (!inRam(a)) break run;
        u8[locate(a)] = r[low];
        cycles = (cycles + 1) | 0;
        break;
      case 15: // LDRB
        a = (r[mid] + ((op >> 6) & 31)) | 0;
        if (a & NOT_MEMORY) break run;
        r[low] = u8[locate(a)];
        cycles = (cycles + 1) | 0;
        break;
      case 16: // STRH
        a = (r[mid] + ((op >> 5) & 62)) | 0;
        if (!inRam(a) || a & 1) break run;
        u16[locate(a) >> 1] = r[low];
        cycles = (cycles + 1) | 0;
        break;
      case 17: // LDRH
        a = (r[mid] + ((op >> 5) & 62)) | 0;
        if (a & (NOT_MEMORY | 1)) break run;
        r[low] = u16[locate(a) >> 1];
        cycles = (cycles + 1) | 0;
        break;
      case 18: // STR to the stack
        i32[(locate(r[13]) >> 2) + (op & 255)] = r[(op >> 8) & 7];
        cycles = (cycles + 1) | 0;
        break;
      case 19: // LDR from the stack
        r[(op >> 8) & 7] = i32[(locate(r[13]) >> 2) + (op & 255)];
        cycles = (cycles + 1) | 0;
        break;
      case 20: // ADR
        r[(op >> 8) & 7] = (pc & ~3) + 4 + ((op & 255) << 2);
        break;
      case 21: // ADD to SP, into a register
        r[(op >> 8) & 7] = r[13] + ((op & 255) << 2);
        break;
      case 22:
        if ((op & 0x700) === 0) {
          // ADD, SUB on SP
          r[13] += op & 0x80 ? 0 - ((op & 127) << 2) : (op & 127) << 2;
        } else if ((op & 0x700) === 0x200) {
          // UXTB, UXTH, SXTB, SXTH
          b = op & 0x40 ? 24 : 16;
          r[low] = op & 0x80 ? (r[mid] << b) >>> b : (r[mid] << b) >> b;
        } else if ((op & 0x600) === 0x400) {
          // PUSH
          r[13] -= BIT_COUNT[op & 511] << 2;
          a = locate(r[13]) >> 2;
          for (b = op & 255; b !== 0; b &= b - 1) i32[a++] = r[31 - Math.clz32(b & -b)];
          if (op & 256) i32[a] = r[14];
          cycles = (cycles + BIT_COUNT[op & 255]) | 0;
        } else if (op === 0xb672) {
          core.PM = true; // CPSID
        } else if (op === 0xb662 && !interruptPending(core)) {
          core.PM = false; // CPSIE
        } else break run;
        break;
      case 23: // POP
        if ((op & 0x600) !== 0x400) break run;
        a = locate(r[13]) >> 2;
        if (op & 256 && i32[a + BIT_COUNT[op & 255]] < 0) break run; // a return from an exception
        for (b = op & 255; b !== 0; b &= b - 1) r[31 - Math.clz32(b & -b)] = i32[a++];
        r[13] += BIT_COUNT[op & 511] << 2;
        cycles = (cycles + BIT_COUNT[op & 255]) | 0;
        if (op & 256) {
          pc = i32[a] & ~1;
          cycles = (cycles + 3) | 0;
          continue;
        }
        break;
      case 24: // STMIA
      case 25: {
        // LDMIA
        const base = (op >> 8) & 7;
        const start = r[base];
        if (start & 3 || (op & 0x800 ? start & NOT_MEMORY : !inRam(start))) break run;
        a = locate(start) >> 2;
        for (b = op & 255; b !== 0; b &= b - 1) {
          if (op & 0x800) r[31 - Math.clz32(b & -b)] = i32[a++];
          else i32[a++] = r[31 - Math.clz32(b & -b)];
        }
        if (!(op & (1 << base))) r[base] = start + (BIT_COUNT[op & 255] << 2);
        cycles = (cycles + BIT_COUNT[op & 255]) | 0;
        break;
      }
      case 26: // B with a condition; bit 8 negates it
      case 27:
        b = (op >> 9) & 7;
        if (b === 0) a = z === 0 ? 1 : 0;
        else if (b === 1) a = c;
        else if (b === 4) a = z === 0 ? 0 : c;
        else if (b === 5) a = ~(n ^ v) >>> 31;
        else if (b === 6) a = z === 0 ? 0 : ~(n ^ v) >>> 31;
        else if (b === 2) a = n >>> 31;
        else if (b === 3) a = v >>> 31;
        else break run;
        if (a !== ((op >> 8) & 1)) {
          pc = (pc + 2 + ((op << 24) >> 23)) | 0;
          cycles = (cycles + 1) | 0;
        }
        break;
      case 28: // B
        pc = (pc + 2 + ((op << 21) >> 20)) | 0;
        cycles = (cycles + 1) | 0;
        break;
      case 30:
        b = u16[(locate(pc) >> 1) + 1];
        if ((b & 0xf800) === 0xf800) {
          // BL within 4 MB
          r[14] = pc + 5;
          pc = (pc + ((op << 21) >> 9) + ((b & 0x7ff) << 1)) | 0;
        } else if (op === 0xf3ef && (b & 0xf8ff) === 0x8010) {
          r[(b >> 8) & 7] = core.PM ? 1 : 0; // MRS from PRIMASK
        } else if ((op & 0xfff8) === 0xf380 && b === 0x8810 && !interruptPending(core)) {
          core.PM = (r[low] & 1) === 1; // MSR to PRIMASK
        } else if (op !== 0xf3bf) break run; // barriers have nothing to do
        pc = (pc + 2) | 0;
        cycles = (cycles + 2) | 0;
        break;
      default:
        break run;
    }
    pc = (pc + 2) | 0;
    cycles = (cycles + 1) | 0;
  }

  r[15] = pc;
  core.N = n < 0;
  core.Z = z === 0;
  core.C = c !== 0;
  core.V = v < 0;
  return cycles;
}
