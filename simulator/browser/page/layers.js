// Reads the layers of firmware/ where they lie in Python's memory.

const [GROUP, RECTANGLE] = [0, 1];
// Places in a layer's row of numbers: in every layer's, a group's, a rectangle's and a tile grid's.
const [KIND, NEXT, HIDDEN, X, Y] = [0, 1, 2, 3, 4];
const [FIRST, SCALE] = [5, 6];
const [PALETTE, WIDTH, HEIGHT, COLOUR] = [5, 6, 7, 8];
const [BITMAP, FLIP_X, FLIP_Y, TRANSPOSE, TILES] = [6, 7, 8, 9, 10];
const [TILE_WIDTH, TILE_HEIGHT, COLUMNS, ROWS] = [11, 12, 13, 14];
// And in a bitmap's.
const [BITMAP_WIDTH, BITS, STRIDE, BYTES, FILLING] = [0, 1, 2, 3, 4];

/**
 * What shows, from back to front. Each shape has its box on the screen, the place `at` of its row,
 * and a `look`: a hash of all that decides its pixels. An address >> 2 is a place in `numbers`.
 */
export function shapesOf(numbers, root) {
  const shapes = [];
  const visit = (at, left, top, scale) => {
    if (numbers[at + HIDDEN]) return;
    const x = left + numbers[at + X] * scale;
    const y = top + numbers[at + Y] * scale;
    if (numbers[at + KIND] !== GROUP) return shapes.push(shapeAt(numbers, at, x, y, scale));
    for (let part = numbers[at + FIRST] >> 2; part; part = numbers[part + NEXT] >> 2) {
      visit(part, x, y, scale * numbers[at + SCALE]);
    }
  };
  if (root) visit(root >> 2, 0, 0, 1);
  return shapes;
}

function shapeAt(numbers, at, left, top, scale) {
  const palette = numbers[at + PALETTE] >> 2;
  let look = mix(mix(mix(mix(0, at), left), top), scale);
  let width = numbers[at + WIDTH];
  let height = numbers[at + HEIGHT];
  let rgb = null;
  if (numbers[at + KIND] === RECTANGLE) {
    rgb = numbers[palette + numbers[at + COLOUR]];
    look = mix(mix(mix(look, width), height), rgb);
  } else {
    const bitmap = numbers[at + BITMAP] >> 2;
    const across = numbers[at + COLUMNS] * numbers[at + TILE_WIDTH];
    const down = numbers[at + ROWS] * numbers[at + TILE_HEIGHT];
    width = numbers[at + TRANSPOSE] ? down : across;
    height = numbers[at + TRANSPOSE] ? across : down;
    look = mixAll(mix(look, numbers[bitmap + FILLING]), numbers, at + BITMAP, ROWS + 1 - BITMAP);
    look = mixAll(look, numbers, palette, 1 << numbers[bitmap + BITS]);
    const count = numbers[at + COLUMNS] * numbers[at + ROWS];
    look = mixAll(look, numbers, numbers[at + TILES] >> 2, count);
  }
  const right = left + width * scale;
  return { left, top, right, bottom: top + height * scale, at, scale, rgb, look };
}

/** The rest of what there is to know of a shape that has no `rgb` of its own. */
export function tilesAt(numbers, at) {
  const bitmap = numbers[at + BITMAP] >> 2;
  return {
    palette: numbers[at + PALETTE] >> 2,
    tiles: numbers[at + TILES] >> 2,
    tileWidth: numbers[at + TILE_WIDTH],
    tileHeight: numbers[at + TILE_HEIGHT],
    columns: numbers[at + COLUMNS],
    rows: numbers[at + ROWS],
    flipX: numbers[at + FLIP_X],
    flipY: numbers[at + FLIP_Y],
    transposed: numbers[at + TRANSPOSE],
    bitmapWidth: numbers[bitmap + BITMAP_WIDTH],
    bits: numbers[bitmap + BITS],
    stride: numbers[bitmap + STRIDE],
    start: numbers[bitmap + BYTES],
  };
}

function mix(hash, number) {
  const mixed = Math.imul(hash ^ number, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mixAll(hash, numbers, from, count) {
  for (let at = from; at < from + count; at++) hash = mix(hash, numbers[at]);
  return hash;
}
