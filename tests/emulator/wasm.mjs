// As much of WebAssembly's binary format as thumb.mjs needs. Code is nested arrays of bytes, every
// value is an i32, and a number stands for its constant.

function unsigned(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

function signed(value) {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];
}

const I32 = 0x7f;
const NOTHING = 0x40;
export const END = [0x0b];
export const BLOCK = [0x02, NOTHING];
export const LOOP = [0x03, NOTHING];

const code = (value) => (typeof value === "number" ? [0x41, signed(value | 0)] : value);
const operation =
  (...bytes) =>
  (a, b) => (b === undefined ? [code(a), bytes] : [code(a), code(b), bytes]);

export const isZero = operation(0x45);
export const equal = operation(0x46);
export const unequal = operation(0x47);
export const less = operation(0x48);
export const below = operation(0x49); // unsigned, as is the next
export const notBelow = operation(0x4f);
export const add = operation(0x6a);
export const sub = operation(0x6b);
export const mul = operation(0x6c);
export const and = operation(0x71);
export const or = operation(0x72);
export const xor = operation(0x73);
export const shl = operation(0x74);
export const sar = operation(0x75);
export const shr = operation(0x76);
export const not = (value) => xor(value, -1);

export const load32 = operation(0x28, 2, 0);
export const load8Signed = operation(0x2c, 0, 0);
export const load8 = operation(0x2d, 0, 0);
export const load16Signed = operation(0x2e, 1, 0);
export const load16 = operation(0x2f, 1, 0);
export const store32 = operation(0x36, 2, 0);
export const store8 = operation(0x3a, 0, 0);
export const store16 = operation(0x3b, 1, 0);

export const local = (number) => [0x20, number];
export const set = (variable, value) => [code(value), 0x21, variable[1]];
export const when = (test, then, otherwise) => [test, 0x04, NOTHING, then, otherwise ? [0x05, otherwise] : [], END];
export const jump = (depth) => [0x0c, unsigned(depth)];
export const giveBack = operation(0x0f);
export const call = (imported, ...operands) => [operands.map(code), 0x10, imported];
export const callEntry = (entry, first, second) => [first, second, entry, 0x11, 0, 0];

/** Leaves as many blocks as `index`, which is at most `last`. */
export function jumpBy(index, last) {
  const depths = Array.from({ length: last + 1 }, (_, depth) => unsigned(depth));
  return [index, 0x0e, unsigned(last), depths];
}

function gather(parts, bytes) {
  for (let at = 0; at < parts.length; at++) {
    if (typeof parts[at] === "number") bytes.push(parts[at]);
    else gather(parts[at], bytes);
  }
  return bytes;
}

function sized(parts) {
  const bytes = gather(parts, []);
  return [unsigned(bytes.length), bytes];
}

/**
 * A module with one function from two values to one. It takes in the memory, two more such
 * functions, and with `dispatches` a table of them.
 */
export function assemble(body, locals, dispatches) {
  const kinds = { m: [2, 0, 0], 0: [0, 0], 1: [0, 0], ...(dispatches && { t: [1, 0x70, 0, 0] }) };
  const imports = Object.entries(kinds).map(([name, kind]) => [0, 1, name.charCodeAt(0), kind]);
  const sections = [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [1, sized([1, 0x60, 2, I32, I32, 1, I32])],
    [2, sized([imports.length, imports])],
    [3, sized([1, 0])],
    [7, sized([1, 0, 0, 2])],
    [10, sized([1, sized([1, locals, I32, body, 0x00, END])])],
  ];
  return new Uint8Array(gather(sections, []));
}

export function start(bytes, memory, table, functions) {
  const imports = { "": { m: memory, t: table, ...functions } };
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports[""];
}
