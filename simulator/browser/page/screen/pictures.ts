// The game's pictures, each made once for the size and tint in which it is shown.

/** A panel's colour, or null for the tint; then each box's left, top, right and bottom. */
export type Layer = [colour: number | null, corners: number[]];
/** What the artwork's pen did: one of its four values, the line's width, and its points. */
type Stroke = [value: number, width: number, ...points: number[]];
export type Drawings = Record<string, Stroke[]>;

export const css = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;

/** From RGB565 to 0xRRGGBB. */
export const fromPanel = (colour: number) =>
  ((((colour >> 11) * 255) / 31) << 16) |
  (((((colour >> 5) & 63) * 255) / 63) << 8) |
  (((colour & 31) * 255) / 31);

export class Pictures {
  private boxes = new Map<string, { width: number; height: number; layers: Layer[] }>();
  private made = new Map<string, HTMLCanvasElement>();

  /** A picture that has no drawing stays pixel art. */
  constructor(private drawings: Drawings) {}

  learn(name: string, width: number, height: number, layers: Layer[]): void {
    this.boxes.set(name, { width, height, layers });
  }

  forget(): void {
    this.made.clear();
  }

  get(name: string, tint: number, scale: number): HTMLCanvasElement {
    const key = `${name} ${tint} ${scale}`;
    const picture = this.made.get(key) ?? this.make(name, tint, scale);
    this.made.set(key, picture);
    return picture;
  }

  private make(name: string, tint: number, scale: number): HTMLCanvasElement {
    const { width = 1, height = 1, layers = [] } = this.boxes.get(name) ?? {};
    const picture = document.createElement("canvas");
    [picture.width, picture.height] = [Math.round(width * scale), Math.round(height * scale)];
    const pen = picture.getContext("2d") as CanvasRenderingContext2D;
    if (this.drawings[name]) {
      pen.scale(picture.width / width, picture.height / height);
      for (const stroke of this.drawings[name]) draw(pen, stroke, tint);
      return picture;
    }
    for (const [colour, corners] of layers) {
      pen.fillStyle = css(colour === null ? tint : fromPanel(colour));
      for (let at = 0; at < corners.length; at += 4) {
        const [x, y, right, bottom] = corners.slice(at, at + 4).map((n) => Math.round(n * scale));
        pen.fillRect(x, y, right - x, bottom - y);
      }
    }
    return picture;
  }
}

function draw(pen: CanvasRenderingContext2D, [value, width, ...points]: Stroke, tint: number) {
  pen.globalCompositeOperation = value ? "source-over" : "destination-out";
  pen.fillStyle = pen.strokeStyle = css([0, tint, 0, 0xffffff][value] ?? value - 4);
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = width;
  pen.beginPath();
  for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
  if (points.length === 2) pen.arc(points[0], points[1], width / 2, 0, 2 * Math.PI);
  if (width && points.length > 2) pen.stroke();
  else pen.fill();
}
