// Where the chip's memory and registers lie in WebAssembly's memory.

// ROM, flash and RAM have 2 MB each, so finding an address needs no branch.
export const REGION = 0x200000;
export const RAM = 0x20000000;
export const RAM_SIZE = 264 * 1024;
export const NOT_MEMORY = 0xcfe00000;
export const locate = (address) => ((address >> 7) & 0x600000) | (address & 0x1fffff);

export const PAGE_BITS = 9; // code is translated in pages of this size
export const PAGES = (4 * REGION) >> PAGE_BITS;

// Sixteen registers come first. The flags N and Z are kept as the results that set them: N is
// `n < 0` and Z is `z === 0`. V is `v < 0`, and C is 0 or 1.
export const STATE = 4 * REGION;
export const CELL = { n: 16, z: 17, c: 18, v: 19, masked: 20, pending: 21, cyclesLeft: 22 };
export const TRANSLATED = STATE + 1024; // a byte for each page

// What translated code may ask of rp2040js without stopping, since it moves no alarm.
export const DIVIDER = 0xd0000060;
export const RAW_TIME = 0x40054024;
