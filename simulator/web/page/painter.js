// Paints the shapes that guest/display.py lists, pixel for pixel as displayio does.

const CLEAR = 0;
const FLIP_X = 1 << 8;
const FLIP_Y = 1 << 9;
const TRANSPOSE = 1 << 10;

/** A canvas's pixel for 0xRRGGBB, cut to the 5, 6 and 5 bits of a handheld's screen. */
function pixelOf(rgb) {
  if (rgb < 0) return CLEAR;
  const red = ((rgb >> 19) * 255) / 31;
  const green = (((rgb >> 10) & 63) * 255) / 63;
  const blue = (((rgb >> 3) & 31) * 255) / 31;
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

export class Painter {
  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
  }

  /** The list is the screen's size, then six numbers for each shape, from back to front. */
  paint(memory, start, size) {
    this.memory = memory;
    const list = this.numbers(start, size / 4);
    if (this.width !== list[0] || this.height !== list[1]) this.resize(list[0], list[1]);
    this.pixels.fill(pixelOf(0));
    for (let at = 2; at < list.length; at += 6) {
      const [manner, x, y, a, b, c] = list.subarray(at, at + 6);
      if (manner) this.tiles(manner, x, y, a, b, c);
      else this.rectangle(x, y, a, b, pixelOf(c));
    }
    this.context.putImageData(this.image, 0, 0);
  }

  numbers(address, count) {
    return new Int32Array(this.memory, address, count);
  }

  resize(width, height) {
    this.width = this.canvas.width = width;
    this.height = this.canvas.height = height;
    this.image = this.context.createImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  rectangle(x, y, width, height, pixel) {
    const left = Math.max(x, 0);
    const right = Math.min(x + width, this.width);
    const bottom = Math.min(y + height, this.height);
    if (pixel === CLEAR || left >= right) return;
    for (let row = Math.max(y, 0); row < bottom; row++) {
      this.pixels.fill(pixel, row * this.width + left, row * this.width + right);
    }
  }

  /** The last three are addresses in Python's memory. */
  tiles(manner, x, y, grid, bitmap, palette) {
    const [tileWidth, tileHeight, columns, rows, tilesAt] = this.numbers(grid, 5);
    const [bitmapWidth, bits, stride, bytesAt] = this.numbers(bitmap, 4);
    const tiles = new Uint16Array(this.memory, tilesAt, columns * rows);
    const bytes = new Uint8Array(this.memory, bytesAt);
    const colours = this.numbers(palette, 1 << bits).map(pixelOf);
    const { pixels, width, height } = this;
    const scale = manner & 255;
    const mask = (1 << bits) - 1;
    const across = Math.floor(bitmapWidth / tileWidth);
    const lastU = columns * tileWidth - 1;
    const lastV = rows * tileHeight - 1;
    for (let place = 0; place < tiles.length; place++) {
      const fromX = (tiles[place] % across) * tileWidth;
      const fromY = Math.floor(tiles[place] / across) * tileHeight;
      const left = (place % columns) * tileWidth;
      const top = Math.floor(place / columns) * tileHeight;
      for (let row = 0; row < tileHeight; row++) {
        const v = manner & FLIP_Y ? lastV - top - row : top + row;
        const start = (fromY + row) * stride;
        for (let column = 0, bit = fromX * bits; column < tileWidth; column++, bit += bits) {
          const pixel = colours[(bytes[start + (bit >> 3)] >> (bit & 7)) & mask];
          if (!pixel) continue;
          const u = manner & FLIP_X ? lastU - left - column : left + column;
          const toX = x + (manner & TRANSPOSE ? v : u) * scale;
          const toY = y + (manner & TRANSPOSE ? u : v) * scale;
          if (scale > 1) this.rectangle(toX, toY, scale, scale, pixel);
          else if (toX >= 0 && toX < width && toY >= 0 && toY < height) {
            pixels[toY * width + toX] = pixel;
          }
        }
      }
    }
  }
}
