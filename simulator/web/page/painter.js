// Paints the shapes that guest/display.py lists, pixel for pixel as displayio does.

import { fromBase64 } from "./archive.js";

const CLEAR = 0;
const FLIP_X = 1;
const FLIP_Y = 2;
const TRANSPOSE = 4;

/** A canvas's pixel for 0xRRGGBB, cut to the 5, 6 and 5 bits of a handheld's screen. */
function pixelOf(rgb) {
  if (rgb < 0) return CLEAR;
  const red = ((rgb >> 19) * 255) / 31;
  const green = (((rgb >> 10) & 63) * 255) / 63;
  const blue = (((rgb >> 3) & 31) * 255) / 31;
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

export class Painter {
  constructor(canvas, width, height) {
    this.width = canvas.width = width;
    this.height = canvas.height = height;
    this.context = canvas.getContext("2d");
    this.image = this.context.createImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.bitmaps = new Map();
  }

  paint(shapes, bitmaps) {
    const kept = this.bitmaps;
    this.bitmaps = new Map();
    for (const [serial, sent] of Object.entries(bitmaps)) {
      const bitmap = sent ? [...sent.slice(0, 3), fromBase64(sent[3])] : kept.get(+serial);
      this.bitmaps.set(+serial, bitmap);
    }
    this.pixels.fill(pixelOf(0));
    for (const shape of shapes) {
      if (shape.length > 5) this.tiles(...shape);
      else this.rectangle(shape[0], shape[1], shape[2], shape[3], pixelOf(shape[4]));
    }
    this.context.putImageData(this.image, 0, 0);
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

  tiles(x, y, tileWidth, tileHeight, palette, serial, tiles, columns, scale, turns) {
    const [bitmapWidth, bits, stride, bytes] = this.bitmaps.get(serial);
    const { pixels, width, height } = this;
    const colours = Int32Array.from(palette, pixelOf);
    const mask = (1 << bits) - 1;
    const across = Math.floor(bitmapWidth / tileWidth);
    const lastU = columns * tileWidth - 1;
    const lastV = (tiles.length / columns) * tileHeight - 1;
    for (let place = 0; place < tiles.length; place++) {
      const fromX = (tiles[place] % across) * tileWidth;
      const fromY = Math.floor(tiles[place] / across) * tileHeight;
      const left = (place % columns) * tileWidth;
      const top = Math.floor(place / columns) * tileHeight;
      for (let row = 0; row < tileHeight; row++) {
        const v = turns & FLIP_Y ? lastV - top - row : top + row;
        const start = (fromY + row) * stride;
        for (let column = 0, bit = fromX * bits; column < tileWidth; column++, bit += bits) {
          const pixel = colours[(bytes[start + (bit >> 3)] >> (bit & 7)) & mask];
          if (!pixel) continue;
          const u = turns & FLIP_X ? lastU - left - column : left + column;
          const toX = x + (turns & TRANSPOSE ? v : u) * scale;
          const toY = y + (turns & TRANSPOSE ? u : v) * scale;
          if (scale > 1) this.rectangle(toX, toY, scale, scale, pixel);
          else if (toX >= 0 && toX < width && toY >= 0 && toY < height) {
            pixels[toY * width + toX] = pixel;
          }
        }
      }
    }
  }
}
