// Paints what has changed on the canvas, pixel for pixel as displayio does.

import { changes, overlap, within } from "./changes.js";
import { shapesOf, tilesAt } from "./layers.js";

const CLEAR = 0;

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
    this.colours = new Int32Array(256);
    // A phone may take a hidden tab's pixels away.
    canvas.oncontextrestored = () => this.image && this.context.putImageData(this.image, 0, 0);
  }

  /** At `start` in Python's memory are the screen's size and the address of its root group. */
  paint(memory, start) {
    this.bytes = new Uint8Array(memory);
    this.numbers = new Int32Array(memory);
    const [width, height, root] = new Int32Array(memory, start, 3);
    const screen = { left: 0, top: 0, right: width, bottom: height };
    const resized = this.image?.width !== width || this.image.height !== height;
    if (resized) this.resize(width, height);
    const shapes = shapesOf(this.numbers, root).filter((shape) => overlap(shape, screen));
    const boxes = resized ? [screen] : changes(this.shapes, shapes);
    this.shapes = shapes;
    for (const box of boxes) this.repaint(within(box, screen));
  }

  resize(width, height) {
    this.width = this.canvas.width = width;
    this.canvas.height = height;
    this.image = this.context.createImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  repaint(box) {
    this.fill(box, pixelOf(0));
    for (const shape of this.shapes) {
      if (!overlap(shape, box)) continue;
      if (shape.rgb === null) this.tiles(shape, within(shape, box));
      else if (shape.rgb >= 0) this.fill(within(shape, box), pixelOf(shape.rgb));
    }
    const { left, top, right, bottom } = box;
    this.context.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
  }

  fill({ left, top, right, bottom }, pixel) {
    for (let row = top; row < bottom; row++) {
      this.pixels.fill(pixel, row * this.width + left, row * this.width + right);
    }
  }

  /** Only the part of the shape that lies in the box. */
  tiles(shape, box) {
    const { numbers, bytes, colours, pixels, width } = this;
    const grid = tilesAt(numbers, shape.at);
    const { tileWidth, tileHeight, columns, rows, bits, stride } = grid;
    const mask = (1 << bits) - 1;
    for (let value = 0; value <= mask; value++) {
      colours[value] = pixelOf(numbers[grid.palette + value]);
    }
    const across = Math.floor(grid.bitmapWidth / tileWidth);
    for (let place = 0; place < columns * rows; place++) {
      const tile = numbers[grid.tiles + place];
      const fromX = (tile % across) * tileWidth;
      const fromY = Math.floor(tile / across) * tileHeight;
      const left = (place % columns) * tileWidth;
      const top = Math.floor(place / columns) * tileHeight;
      for (let row = 0; row < tileHeight; row++) {
        const v = grid.flipY ? rows * tileHeight - 1 - top - row : top + row;
        const start = grid.start + (fromY + row) * stride;
        for (let column = 0, bit = fromX * bits; column < tileWidth; column++, bit += bits) {
          const pixel = colours[(bytes[start + (bit >> 3)] >> (bit & 7)) & mask];
          if (pixel === CLEAR) continue;
          const u = grid.flipX ? columns * tileWidth - 1 - left - column : left + column;
          const x = shape.left + (grid.transposed ? v : u) * shape.scale;
          const y = shape.top + (grid.transposed ? u : v) * shape.scale;
          if (shape.scale > 1) {
            const dot = { left: x, top: y, right: x + shape.scale, bottom: y + shape.scale };
            if (overlap(dot, box)) this.fill(within(dot, box), pixel);
          } else if (x >= box.left && x < box.right && y >= box.top && y < box.bottom) {
            pixels[y * width + x] = pixel;
          }
        }
      }
    }
  }
}
