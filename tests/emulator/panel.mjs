// An SPI screen: what the ST7789, ST7735 and ILI9341 have in common. rigs.py has their differences.

const SWRESET = 0x01;
const SLPIN = 0x10;
const SLPOUT = 0x11;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;
const COLMOD = 0x3a;

const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const EXCHANGE = 0x20;
const BGR = 0x08;

const MODE_3 = 0xc0; // the clock's polarity and phase, in the SPI's first control register

export class Panel {
  constructor(mcu, screen) {
    this.screen = screen;
    [this.columns, this.rowsShown] = screen.glass;
    this.rows = screen.rows;
    this.clock = mcu.clock;
    this.memory = new Uint16Array(this.columns * this.rows);
    this.commands = [];
    this.paints = [];
    this.paint = null;
    this.lastPixelMs = 0;
    this.reset();

    const spi = mcu.spi[screen.spi];
    const [dc, cs] = [mcu.gpio[screen.dc], mcu.gpio[screen.cs]];
    // Completing a byte at once would hang the firmware, and would make painting free.
    const sent = mcu.clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      // With no CS pin, a screen finds the start of a byte only if the clock rests high.
      if (cs ? !cs.outputValue : (spi.control0 & MODE_3) === MODE_3) {
        if (dc.outputValue) this.onData(byte);
        else this.onCommand(byte);
      }
      sent.schedule((spi.dataBits * 1e9) / spi.clockFrequency);
    };
    const reset = mcu.gpio[screen.reset];
    reset.addListener(() => reset.outputEnable && !reset.outputValue && this.reset());
  }

  reset() {
    this.resetMs = this.clock.nanos / 1e6;
    this.awake = false;
    this.on = false;
    this.inverted = false;
    this.rgb565 = false;
    this.madctl = 0;
    this.command = 0;
    this.data = [];
    this.left = this.top = this.column = this.row = 0;
    this.right = this.columns - 1;
    this.bottom = this.rows - 1;
    this.highByte = -1;
  }

  onCommand(command) {
    if (command === SWRESET) this.reset();
    else if (command === SLPIN || command === SLPOUT) this.awake = command === SLPOUT;
    else if (command === INVOFF || command === INVON) this.inverted = command === INVON;
    else if (command === DISPOFF || command === DISPON) this.on = command === DISPON;
    this.command = command;
    this.data = [];
    this.paint = null;
    if (command === RAMWR) {
      this.column = this.left;
      this.row = this.top;
      this.highByte = -1;
    } else if (command !== CASET && command !== RASET) {
      this.commands.push([this.clock.nanos / 1e6, command, this.data]);
    }
  }

  onData(byte) {
    const { command, data } = this;
    if (command === RAMWR) {
      if (this.highByte < 0) {
        this.highByte = byte;
      } else {
        this.onPixel((this.highByte << 8) | byte);
        this.highByte = -1;
      }
      return;
    }
    data.push(byte);
    if (command === MADCTL) this.madctl = data[0];
    else if (command === COLMOD) this.rgb565 = (data[0] & 7) === 5;
    else if (data.length === 4) {
      const range = [(data[0] << 8) | data[1], (data[2] << 8) | data[3]];
      if (command === CASET) [this.left, this.right] = range;
      if (command === RASET) [this.top, this.bottom] = range;
    }
  }

  onPixel(color) {
    if (!this.rgb565) throw new Error("Pixels were sent before COLMOD chose 16 bits a pixel");
    const ms = this.clock.nanos / 1e6;
    if (!this.paint) {
      this.paint = { start_ms: ms, pixels: 0, changed_pixels: 0, last_changed_ms: null };
      this.paints.push(this.paint);
    }
    const { paint, madctl, columns, rows } = this;
    paint.end_ms = this.lastPixelMs = ms;
    paint.pixels++;

    let x = madctl & EXCHANGE ? this.row : this.column;
    let y = madctl & EXCHANGE ? this.column : this.row;
    if (x < columns && y < rows) {
      if (madctl & MIRROR_COLUMNS) x = columns - 1 - x;
      if (madctl & MIRROR_ROWS) y = rows - 1 - y;
      if (y < this.rowsShown && this.memory[y * columns + x] !== color) {
        paint.changed_pixels++;
        paint.last_changed_ms = ms;
      }
      this.memory[y * columns + x] = color;
    }
    if (++this.column > this.right) {
      this.column = this.left;
      if (++this.row > this.bottom) this.row = this.top;
    }
  }

  drainPaints() {
    this.paint = null;
    return this.paints.splice(0);
  }

  /** The glass as RGB bytes, in the order of the controller's memory. */
  picture() {
    const pixels = this.columns * this.rowsShown;
    const rgb = Buffer.alloc(pixels * 3);
    if (!this.awake || !this.on) return rgb;
    const [red, blue] = Boolean(this.madctl & BGR) === this.screen.bgr ? [0, 2] : [2, 0];
    // Some kinds of glass show true colours only with inversion on.
    const flip = this.inverted === this.screen.inverted ? 0 : 0xffff;
    for (let pixel = 0, at = 0; pixel < pixels; pixel++, at += 3) {
      const color = this.memory[pixel] ^ flip;
      rgb[at + red] = (color >> 11) << 3;
      rgb[at + 1] = ((color >> 5) & 63) << 2;
      rgb[at + blue] = (color & 31) << 3;
    }
    return rgb;
  }
}
