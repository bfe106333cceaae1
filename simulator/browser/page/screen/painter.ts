// Carries out the verbs of the game's Canvas, at the device's own resolution.

import { css, fromPanel, type Layer, type Pictures } from "./pictures.ts";
import { write, writeFigures } from "./typeface.ts";

export type Verb = [name: string, ...values: never[]];

const DRAWN = ["begin", "box", "picture", "number", "text"];

export class Painter {
  /** The device's pixels to one of the canvas's units. */
  private scale = 1;
  private pen: CanvasRenderingContext2D;
  private right = 0; // of the patch
  private patch: Verb[] = [];
  private shift = [0, 0];

  constructor(
    canvas: HTMLCanvasElement,
    private hovering: HTMLCanvasElement,
    private pictures: Pictures,
  ) {
    this.pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  }

  resize(width: number, height: number, scale: number): void {
    Object.assign(this.pen.canvas, { width, height });
    this.hovering.hidden = true;
    if (scale !== this.scale) this.pictures.forget();
    this.scale = scale;
  }

  paint(verbs: Verb[]): void {
    for (const verb of verbs) {
      if (verb[0] === "begin") [this.patch, this.shift] = [[], [0, 0]];
      if (DRAWN.includes(verb[0])) this.patch.push(verb);
      this.obey(verb);
    }
  }

  private obey([name, ...values]: Verb): void {
    (this[name as keyof this] as (...values: never[]) => void)(...values);
  }

  /** Edges fall on whole pixels, so that patches meet without a seam. */
  private snapped(x: number, y: number, width = 0, height = 0): [number, number, number, number] {
    const pixel = (units: number, axis: number) =>
      Math.round((units + this.shift[axis]) * this.scale);
    const [left, top] = [pixel(x, 0), pixel(y, 1)];
    return [left, top, pixel(x + width, 0) - left, pixel(y + height, 1) - top];
  }

  private inUnits(colour: number, draw: () => void): void {
    const { pen, scale, shift } = this;
    pen.fillStyle = css(colour);
    pen.setTransform(scale, 0, 0, scale, shift[0] * scale, shift[1] * scale);
    draw();
    pen.resetTransform();
  }

  begin(x: number, y: number, width: number, height: number, ground: number): void {
    const { pen } = this;
    pen.restore();
    pen.save();
    pen.beginPath();
    pen.rect(...this.snapped(x, y, width, height));
    pen.clip();
    this.right = x + width;
    this.box(x, y, width, height, ground, 0);
  }

  again(x: number, y: number): void {
    const [, left, top] = this.patch[0];
    this.shift = [x - left, y - top];
    for (const verb of this.patch) this.obey(verb);
  }

  box(x: number, y: number, width: number, height: number, colour: number, radius: number): void {
    const { pen } = this;
    if (width <= 0 || height <= 0) return;
    pen.fillStyle = css(colour);
    if (radius) {
      pen.beginPath();
      pen.roundRect(...this.snapped(x, y, width, height), radius * this.scale);
      pen.fill();
    } else pen.fillRect(...this.snapped(x, y, width, height));
  }

  learn(sheet: string, page: number, width: number, height: number, layers: Layer[]): void {
    this.pictures.learn(`${sheet} ${page}`, width, height, layers);
  }

  picture(sheet: string, page: number, x: number, y: number, tint: number, scale: number): void {
    const [left, top] = this.snapped(x, y);
    this.pen.drawImage(this.pictures.get(`${sheet} ${page}`, tint, scale * this.scale), left, top);
  }

  /** It floats on a canvas of its own, so nothing under it is drawn again. */
  hover(sheet: string, page: number, x: number, y: number, tint: number): void {
    const { hovering, scale } = this;
    if (hovering.hidden !== !sheet) hovering.hidden = !sheet;
    if (!sheet) return;
    const picture = this.pictures.get(`${sheet} ${page}`, tint, scale);
    Object.assign(hovering, { width: picture.width, height: picture.height });
    hovering.getContext("2d")?.drawImage(picture, 0, 0);
    const [left, top, width] = [x * scale, y * scale, picture.width].map(
      (pixels) => `${Math.round(pixels) / devicePixelRatio}px`,
    );
    Object.assign(hovering.style, { left, top, width });
  }

  number(figures: string, box: number[], colour: number): void {
    this.inUnits(colour, () => writeFigures(this.pen, figures, box));
  }

  text(words: string, x: number, y: number, colour: number, width: number): void {
    this.inUnits(colour, () => write(this.pen, words, x, y, width, this.right - x - 2));
  }

  /** A box as a handheld sends it to its panel: RGB565, here in hexadecimal. */
  pixels(x: number, y: number, width: number, height: number, sent: string): void {
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    for (let at = 0; at < width * height; at++) {
      const pixel = Number.parseInt(sent.slice(4 * at, 4 * at + 4), 16);
      pixels.setUint32(4 * at, (fromPanel(pixel) << 8) | 255);
    }
    this.pen.putImageData(image, x, y);
  }
}
