// Fits the game's canvas to the room that the window has for it.

import { byId } from "../elements.ts";
import type { Handheld } from "../facts.ts";
import { Painter } from "./painter.ts";
import { type Drawings, Pictures } from "./pictures.ts";

// The least room that the screens need, in the canvas's units: upright, and wide.
const UPRIGHT = [240, 376];
const WIDE = [340, 240];
const LONGEST = 560;

export type Box = [x: number, y: number, width: number, height: number];

export class Screen {
  /** Whose screen it shows pixel for pixel, if anyone's. */
  handheld: Handheld | null = null;
  size = [0, 0];
  painter: Painter;
  private canvas = byId<HTMLCanvasElement>("picture");
  private fitted = "";
  private place = new DOMRect();

  constructor(drawings: Drawings) {
    this.painter = new Painter(this.canvas, byId("hovering"), new Pictures(drawings));
  }

  /** Begins with an empty picture. */
  show(handheld: Handheld | null): void {
    [this.handheld, this.fitted] = [handheld, ""];
    this.fit();
  }

  /** Returns whether the picture is gone, and must be laid out and drawn again. */
  fit(): boolean {
    const room = byId("stage").getBoundingClientRect();
    // A hidden frame has no size yet.
    const [wide, high] = [Math.max(room.width, 60), Math.max(room.height, 60)];
    const board = this.handheld;
    const least = high > wide * 1.1 ? UPRIGHT : WIDE;
    const unit = board
      ? Math.min(wide / board.width, high / board.height)
      : Math.min(wide / least[0], high / least[1]);
    const units = (length: number) => Math.min(LONGEST, Math.floor(length / unit + 0.001));
    const down = least === WIDE ? Math.min(units(high), units(wide)) : units(high);
    this.size = board ? [board.width, board.height] : [units(wide), down];
    const scale = board ? 1 : unit * devicePixelRatio;
    const [width, height] = this.size.map((length) => Math.round(length * scale));
    const shown = board ? unit : 1 / devicePixelRatio;
    const screen = byId("screen");
    Object.assign(screen.style, { width: `${width * shown}px`, height: `${height * shown}px` });
    screen.classList.toggle("pixels", Boolean(board));
    this.place = this.canvas.getBoundingClientRect();
    if (this.fitted === `${this.size} ${scale}`) return false;
    this.fitted = `${this.size} ${scale}`;
    this.painter.resize(width, height, scale);
    return true;
  }

  /** A place in the window, in the canvas's units. */
  placeOf(x: number, y: number): [number, number] {
    const unit = this.place.width / this.size[0];
    return [(x - this.place.left) / unit, (y - this.place.top) / unit];
  }

  /** A box of the canvas, in the window's CSS pixels. */
  inWindow(box: Box) {
    const [x, y, width, height] = box.map((units) => (units * this.place.width) / this.size[0]);
    return { x: x + this.place.left, y: y + this.place.top, width, height };
  }
}
