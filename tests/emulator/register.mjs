// The 74HC165 behind a PyBadge's keys: it loads while the latch is low, and shifts on a rising clock.

export class ShiftRegister {
  constructor(mcu, [clock, data, latch]) {
    this.keys = 0; // bit n is high while the nth key to come out is pressed
    let bits = 0;
    const show = (value) => mcu.gpio[data].setInputValue(((bits = value) & 1) === 1);
    const high = (gpio) => mcu.gpio[gpio].outputValue;
    mcu.gpio[latch].addListener(() => show(this.keys));
    mcu.gpio[clock].addListener(() => high(clock) && high(latch) && show(bits >> 1));
  }

  set(bit, pressed) {
    this.keys = (this.keys & ~(1 << bit)) | (pressed << bit);
  }
}
