// Translates a page of Thumb code. It stops before any instruction that is left to rp2040js, so a
// guard always comes before the instruction has changed anything.

import * as at from "./layout.mjs";
import * as w from "./wasm.mjs";

const { add, sub, and, or, xor, not, shl, shr, sar, set, when } = w;
const [PC, LEFT, A, B, R] = [0, 1, 2, 3, 4].map(w.local);
const [READ, WRITE] = [0, 1];
const [SP, LR] = [13, 14];
const LOCALS = 3;

const reg = (cell) => w.load32(at.STATE + 4 * (at.CELL[cell] ?? cell));
const put = (cell, value) => w.store32(at.STATE + 4 * (at.CELL[cell] ?? cell), value);
const locate = (address) => or(and(shr(address, 7), 0x600000), and(address, 0x1fffff));
const spend = (cycles) => set(LEFT, sub(LEFT, cycles));
const registersIn = (bits) => [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => (bits >> bit) & 1);

/** Sets N and Z, and the register `to` unless that is null. */
const result = (to, value) => [set(R, value), put("n", R), put("z", R), to === null ? [] : put(to, R)];

function sum(to, a, b) {
  const carries = [put("c", w.below(R, A)), put("v", and(xor(A, R), xor(B, R)))];
  return [set(A, a), set(B, b), result(to, add(A, B)), carries];
}

function difference(to, a, b) {
  const carries = [put("c", w.notBelow(A, B)), put("v", and(xor(A, B), xor(A, R)))];
  return [set(A, a), set(B, b), result(to, sub(A, B)), carries];
}

function sumWithCarry(to, b) {
  const carry = shr(or(and(A, B), and(or(A, B), not(R))), 31);
  const carries = [put("c", carry), put("v", and(xor(A, R), xor(B, R)))];
  return [set(A, reg(to)), set(B, b), result(to, add(add(A, B), reg("c"))), carries];
}

const signsDiffer = shr(xor(reg("n"), reg("v")), 31);
// EQ, CS, MI, VS, HI, GE and GT. The lowest bit of a condition negates it.
const CONDITIONS = [
  w.isZero(reg("z")),
  reg("c"),
  shr(reg("n"), 31),
  shr(reg("v"), 31),
  and(w.unequal(reg("z"), 0), reg("c")),
  w.isZero(signsDiffer),
  and(w.unequal(reg("z"), 0), w.isZero(signsDiffer)),
];

// STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB and LDRSH, and the address bits that must be 0 for each.
const ACCESS = [w.store32, w.store16, w.store8, w.load8Signed, w.load32, w.load16, w.load8, w.load16Signed];
const ALIGNMENT = [3, 1, 0, 0, 3, 1, 0, 1];

class Instruction {
  /** `later` is the number of instructions after it in its page, each of which has a block open. */
  constructor(pc, later, op, next) {
    Object.assign(this, { pc, later, op, next, low: op & 7, mid: (op >> 3) & 7, high: (op >> 8) & 7 });
  }

  // An odd address says that rp2040js is to go on there. `inside` counts the `when`s around.
  leave = (address, inside) => [set(PC, address), w.jump(inside + this.later + 1)];
  stop = (inside = 0) => this.leave(this.pc | 1, inside);
  guard = (test) => when(test, this.stop(1));
  goToValue = (address, cycles) => [spend(cycles), this.leave(and(address, -2), 0)];

  goTo(address, cycles, inside = 0) {
    if (address >> at.PAGE_BITS !== this.pc >> at.PAGE_BITS) return [spend(cycles), this.leave(address, inside)];
    if (address > this.pc) return [spend(cycles), w.jump(inside + (address - this.pc) / 2 - 1)];
    return [spend(cycles), set(PC, address), w.jump(inside + this.later)];
  }

  translated() {
    const { op, pc, low, mid, high } = this;
    const [five, byte, third] = [(op >> 6) & 31, op & 255, (op >> 6) & 7];
    const quick = (...code) => [code, spend(1)];
    const onStack = add(locate(reg(SP)), 4 * byte);
    switch (op >> 11) {
      case 0: // LSLS immediate
        return quick(five ? put("c", and(shr(reg(mid), 32 - five), 1)) : [], result(low, shl(reg(mid), five)));
      case 1: // LSRS, ASRS immediate, where 0 means 32
      case 2: {
        const shift = op & 0x800 ? shr : sar;
        return quick(set(A, shift(reg(mid), (five - 1) & 31)), put("c", and(A, 1)), result(low, shift(A, 1)));
      }
      case 3: // ADDS, SUBS with a register or three bits
        return quick((op & 0x200 ? difference : sum)(low, reg(mid), op & 0x400 ? third : reg(third)));
      case 4: // MOVS immediate
        return quick(result(high, byte));
      case 5: // CMP immediate
        return quick(difference(null, reg(high), byte));
      case 6: // ADDS immediate
        return quick(sum(high, reg(high), byte));
      case 7: // SUBS immediate
        return quick(difference(high, reg(high), byte));
      case 8:
        return op & 0x400 ? this.withHighRegisters() : quick(this.arithmetic());
      case 9: // LDR literal
        return [put(high, w.load32(at.locate((pc + 4) & ~3) + 4 * byte)), spend(2)];
      case 10: // with a register offset
      case 11:
        return this.access((op >> 9) & 7, reg(third));
      case 12: // STR, LDR
      case 13:
        return this.access(op & 0x800 ? 4 : 0, 4 * five);
      case 14: // STRB, LDRB
      case 15:
        return this.access(op & 0x800 ? 6 : 2, five);
      case 16: // STRH, LDRH
      case 17:
        return this.access(op & 0x800 ? 5 : 1, 2 * five);
      case 18: // STR to the stack
        return [w.store32(onStack, reg(high)), spend(2)];
      case 19: // LDR from the stack
        return [put(high, w.load32(onStack)), spend(2)];
      case 20: // ADR
        return quick(put(high, (pc & ~3) + 4 + 4 * byte));
      case 21: // ADD to SP, into a register
        return quick(put(high, add(reg(SP), 4 * byte)));
      case 22:
        return (op & 0x600) === 0x400 ? this.push() : quick(this.miscellaneous());
      case 23:
        return (op & 0x600) === 0x400 ? this.pop() : this.stop();
      case 24:
      case 25:
        return this.multiple();
      case 26: // B with a condition
      case 27: {
        const holds = CONDITIONS[(op >> 9) & 7];
        if (!holds) return this.stop();
        return quick(when(op & 256 ? w.isZero(holds) : holds, this.goTo(pc + 4 + ((op << 24) >> 23), 2, 1)));
      }
      case 28: // B
        return this.goTo(pc + 4 + ((op << 21) >> 20), 2);
      case 30:
        return this.wide();
      default:
        return this.stop();
    }
  }

  arithmetic() {
    const { low } = this;
    const [a, b] = [reg(low), reg(this.mid)];
    const shifted = (shift, lastOut) => [
      this.guard(and(b, 0xe0)),
      when(and(b, 31), put("c", and(shr(a, lastOut), 1))),
      result(low, shift(a, b)),
    ];
    const kinds = {
      0: () => result(low, and(a, b)),
      1: () => result(low, xor(a, b)),
      2: () => shifted(shl, sub(32, b)),
      3: () => shifted(shr, sub(b, 1)),
      4: () => shifted(sar, sub(b, 1)),
      5: () => sumWithCarry(low, b),
      6: () => sumWithCarry(low, not(b)),
      8: () => result(null, and(a, b)),
      9: () => difference(low, 0, b),
      10: () => difference(null, a, b),
      11: () => sum(null, a, b),
      12: () => result(low, or(a, b)),
      13: () => result(low, w.mul(a, b)),
      14: () => result(low, and(a, not(b))),
      15: () => result(low, not(b)),
    };
    return (kinds[(this.op >> 6) & 15] ?? this.stop)();
  }

  /** ADD, CMP, MOV, BX and BLX. */
  withHighRegisters() {
    const { op, pc } = this;
    const [from, to, kind] = [(op >> 3) & 15, ((op >> 4) & 8) | this.low, (op >> 8) & 3];
    if (from === 15 || (kind === 1 && to === 15)) return this.stop();
    if (kind === 1) return [difference(null, reg(to), reg(from)), spend(1)];
    if (kind === 3) {
      const endsException = w.less(A, 0);
      return [set(A, reg(from)), this.guard(endsException), op & 0x80 ? put(LR, pc + 3) : [], this.goToValue(A, 2)];
    }
    const value = kind ? reg(from) : add(reg(from), to === 15 ? pc + 4 : reg(to));
    return to === 15 ? this.goToValue(value, 2) : [put(to, to === SP ? and(value, ~3) : value), spend(1)];
  }

  access(kind, offset) {
    const [how, value, stores] = [ACCESS[kind], reg(this.low), kind < 3];
    const plain = stores ? how(locate(A), value) : put(this.low, how(locate(A)));
    const divides = w.below(sub(A, at.DIVIDER), 28);
    const read = put(this.low, w.call(READ, A, LEFT));
    let other = this.stop(1);
    if (kind === 0) other = when(divides, [set(R, w.call(WRITE, A, value)), spend(1)], this.stop(2));
    if (kind === 4) {
      const times = when(w.below(sub(A, at.RAW_TIME), 8), [read, spend(4)], this.stop(3));
      other = when(divides, [read, spend(1)], times);
    }
    const address = set(A, add(reg(this.mid), offset));
    return [address, when(this.beyondMemory(stores, ALIGNMENT[kind]), other, [plain, spend(2)])];
  }

  beyondMemory(stores, alignment) {
    if (!stores) return and(A, at.NOT_MEMORY | alignment);
    return or(w.notBelow(sub(A, at.RAM), at.RAM_SIZE), and(A, alignment));
  }

  miscellaneous() {
    const { op } = this;
    if ((op & 0x700) === 0) return put(SP, (op & 0x80 ? sub : add)(reg(SP), 4 * (op & 127)));
    if ((op & 0x700) === 0x200) {
      const spare = op & 0x40 ? 24 : 16; // UXTB, UXTH, SXTB, SXTH
      return put(this.low, (op & 0x80 ? shr : sar)(shl(reg(this.mid), spare), spare));
    }
    if (op === 0xb672) return put("masked", 1); // CPSID
    return op === 0xb662 ? [this.guard(reg("pending")), put("masked", 0)] : this.stop(); // CPSIE
  }

  push() {
    const low = registersIn(this.op);
    const all = this.op & 256 ? [...low, LR] : low;
    const stores = all.map((register, place) => w.store32(add(A, 4 * place), reg(register)));
    return [put(SP, sub(reg(SP), 4 * all.length)), set(A, locate(reg(SP))), stores, spend(1 + low.length)];
  }

  pop() {
    const [low, returns] = [registersIn(this.op), (this.op >> 8) & 1];
    const target = w.load32(add(A, 4 * low.length));
    return [
      set(A, locate(reg(SP))),
      returns ? this.guard(w.less(target, 0)) : [], // the end of an exception
      low.map((register, place) => put(register, w.load32(add(A, 4 * place)))),
      put(SP, add(reg(SP), 4 * (low.length + returns))),
      returns ? this.goToValue(target, 3 + low.length) : spend(1 + low.length),
    ];
  }

  /** STMIA and LDMIA. */
  multiple() {
    const [low, stores] = [registersIn(this.op), !(this.op & 0x800)];
    const move = (register, place) =>
      stores ? w.store32(add(B, 4 * place), reg(register)) : put(register, w.load32(add(B, 4 * place)));
    return [
      set(A, reg(this.high)),
      this.guard(this.beyondMemory(stores, 3)),
      set(B, locate(A)),
      low.map(move),
      low.includes(this.high) ? [] : put(this.high, add(A, 4 * low.length)),
      spend(1 + low.length),
    ];
  }

  wide() {
    const { op, next, pc } = this;
    const onwards = this.goTo(pc + 4, 3);
    if ((next & 0xf800) === 0xf800) {
      // BL within 4 MB
      return [put(LR, pc + 5), this.goTo(pc + 4 + ((op << 21) >> 9) + 2 * (next & 0x7ff), 3)];
    }
    // MRS and MSR with PRIMASK, and the barriers, which have nothing to do
    if (op === 0xf3ef && (next & 0xf8ff) === 0x8010) return [put((next >> 8) & 7, reg("masked")), onwards];
    if ((op & 0xfff8) === 0xf380 && next === 0x8810) {
      return [this.guard(reg("pending")), put("masked", and(reg(this.low), 1)), onwards];
    }
    return op === 0xf3bf ? onwards : this.stop();
  }
}

/** From an address in the page and the cycles left, to the address at which the page was left. */
export function pageCode(start, halfwords) {
  const count = 1 << (at.PAGE_BITS - 1);
  const instructions = Array.from({ length: count }, (_, place) => {
    const pc = start + 2 * place;
    const one = new Instruction(pc, count - 1 - place, halfwords[place], halfwords[place + 1]);
    const changed = pc >= at.RAM ? one.guard(w.unequal(w.load16(at.locate(pc)), one.op)) : [];
    return [w.END, one.guard(w.less(LEFT, 1)), changed, one.translated()];
  });
  const enter = [instructions.map(() => w.BLOCK), w.jumpBy(and(shr(PC, 1), count - 1), count - 1)];
  const page = [w.BLOCK, w.LOOP, enter, instructions, w.END, set(PC, start + 2 * count), w.END];
  return w.assemble([page, put("cyclesLeft", LEFT), w.giveBack(PC)], LOCALS, false);
}

/** The same, from page to page, until one stops or the next is not translated. */
export function dispatchCode() {
  const stops = or(and(PC, 1), w.isZero(w.load8(add(A, at.TRANSLATED))));
  const page = [set(A, shr(locate(PC), at.PAGE_BITS)), when(stops, w.giveBack(PC))];
  const run = set(PC, w.callEntry(A, PC, reg("cyclesLeft")));
  return w.assemble([put("cyclesLeft", LEFT), w.LOOP, page, run, w.jump(0), w.END], LOCALS, true);
}
