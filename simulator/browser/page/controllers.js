// Turns game controllers into the handheld's keys, as the desktop window does.

// By their places in the browser's standard layout.
const PAD_KEYS = { 9: "menu", 12: "up", 13: "down", 14: "left", 15: "right" };
const SHOULDERS = { 4: "p1", 5: "p2" };
const STICK = [
  ["left", "right"],
  ["up", "down"],
];
const PUSHED = 0.6;
const RELEASED = 0.3;

export class Controllers {
  constructor(game) {
    this.game = game;
    this.held = new Set();
    this.seats = []; // each controller keeps its own, also while it is unplugged
  }

  /** A browser sends no events for them, so this is called for every frame. */
  poll() {
    const held = new Set();
    const pads = connected();
    this.seats = [...new Set([...this.seats, ...pads.map((pad) => pad.index)])];
    this.game.padEach = this.seats.length > 1;
    pads.forEach((pad) => {
      const seat = this.seats.indexOf(pad.index);
      const hold = (name, key) => {
        held.add(name);
        if (!this.held.has(name)) this.game.hold(name, key, pad.timestamp || performance.now(), seat);
      };
      pad.buttons.forEach(({ pressed }, button) => {
        // Each controller is a player. Two children share a single one by its shoulders.
        const key = PAD_KEYS[button] || (!this.game.padEach && SHOULDERS[button]);
        if (pressed) hold(`pad ${pad.index} ${button}`, key || `p${(seat % 4) + 1}`);
      });
      STICK.forEach((ways, axis) => {
        const key = ways[+(pad.axes[axis] > 0)];
        const name = `pad ${pad.index} ${key}`;
        if (Math.abs(pad.axes[axis]) > (this.held.has(name) ? RELEASED : PUSHED)) hold(name, key);
      });
    });
    for (const name of this.held) {
      if (!held.has(name)) this.game.release(name, performance.now());
    }
    this.held = held;
  }
}

function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad && pad.connected !== false);
  } catch {
    return []; // not offered here, as in a frame of another site
  }
}
