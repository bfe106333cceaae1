// The letters and digits of the game's screen. Sizes are in the canvas's units.

import type { Files } from "../archive.ts";

const FAMILY = "Nunito";
// As shares of the font's size.
const CAPITAL = 0.705;
const DIGIT_WIDTH = 0.58;
// A narrow place squeezes a digit this far before it makes it smaller.
const NARROWEST = 0.76;
const TALLEST = 36;
const TEXT_SIZE = 17.5;
const BASELINE = 15.6;
const SIGNS: Record<string, string> = { "-": "−", "☹": "☹\ufe0e" };

type Pen = CanvasRenderingContext2D;
const font = (size: number) => `800 ${size}px ${FAMILY}, sans-serif`;
const ruler = document.createElement("canvas").getContext("2d") as Pen;

export async function loadTypeface(files: Files): Promise<void> {
  const fonts = Object.keys(files).filter((path) => path.endsWith(".woff2"));
  const faces = fonts.map((path) => new FontFace(FAMILY, files[path], { weight: "800" }).load());
  for (const face of await Promise.all(faces)) document.fonts.add(face);
  ruler.font = font(100);
}

export function measure(words: string): number {
  return Math.ceil((ruler.measureText(words).width * TEXT_SIZE) / 100);
}

/** It starts at `x`, or is centred in `width`. What is longer than `room` is squeezed. */
export function write(pen: Pen, words: string, x: number, y: number, width: number, room: number) {
  pen.font = font(TEXT_SIZE);
  pen.textAlign = width ? "center" : "left";
  pen.fillText(words, x + width / 2, y + BASELINE, width || room);
}

export function writeFigures(pen: Pen, figures: string, [x, y, width, height]: number[]): void {
  const share = width / (figures.length || 1);
  const size = Math.min(
    Math.min(TALLEST, height - 1 - height / 14) / CAPITAL,
    share / DIGIT_WIDTH / NARROWEST,
  );
  pen.font = font(size);
  pen.textAlign = "center";
  [...figures].forEach((figure, place) => {
    const middle = x + share * (place + 0.5);
    pen.fillText(SIGNS[figure] ?? figure, middle, y + (height + size * CAPITAL) / 2, share);
  });
}
