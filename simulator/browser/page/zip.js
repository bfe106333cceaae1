// Writes a zip file. Its files are small, so they are stored as they are.

const EARLIEST_DATE = 0x21;

function crc32(bytes) {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}

const short = (number) => [number & 255, (number >> 8) & 255];
const long = (number) => [...short(number), ...short(number >> 16)];

/** Takes a Map from path to bytes, and keeps its order. */
export function zip(files) {
  const [body, list] = [[], []];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = [...new TextEncoder().encode(path)];
    const sizes = [crc32(bytes), bytes.length, bytes.length].flatMap(long);
    const facts = [[10, 0, 0, 0, EARLIEST_DATE].flatMap(short), sizes, long(name.length)].flat();
    const head = [long(0x04034b50), facts, name].flat();
    body.push(Uint8Array.from(head), bytes);
    list.push(...[long(0x02014b50), short(10), facts, Array(10).fill(0), long(offset), name].flat());
    offset += head.length + bytes.length;
  }
  const counts = [0, 0, files.size, files.size].flatMap(short);
  const end = [long(0x06054b50), counts, long(list.length), long(offset), short(0)].flat();
  return new Blob([...body, Uint8Array.from([...list, ...end])]);
}
