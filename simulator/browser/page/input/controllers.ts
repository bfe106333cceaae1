// Turns game controllers into the game's keys, as the desktop window does.

import { facts, P1 } from "../facts.ts";
import type { Inputs } from "./inputs.ts";

const { buttons, shoulders, pushed, released } = facts.controller;
// The keys of a stick's two axes.
const STICK = [
  [2, 3],
  [0, 1],
];

export class Controllers {
  private held = new Set<string>();
  private seats: number[] = []; // each controller keeps its own, also while it is unplugged

  /** A browser sends no events for them, so this is called for every frame. */
  poll(inputs: Inputs): void {
    const held = new Set<string>();
    const pads = connected();
    this.seats = [...new Set([...this.seats, ...pads.map((pad) => pad.index)])];
    inputs.padEach = this.seats.length > 1;
    for (const pad of pads) {
      const seat = this.seats.indexOf(pad.index);
      const hold = (name: string, key: number) => {
        held.add(name);
        if (!this.held.has(name)) inputs.hold(name, key, pad.timestamp || performance.now(), seat);
      };
      pad.buttons.forEach(({ pressed }, button) => {
        const key = buttons[button] ?? (inputs.padEach ? undefined : shoulders[button]);
        if (pressed) hold(`pad ${pad.index} ${button}`, key ?? P1 + (seat % 4));
      });
      STICK.forEach((ways, axis) => {
        const key = ways[Number(pad.axes[axis] > 0)];
        const name = `stick ${pad.index} ${key}`;
        if (Math.abs(pad.axes[axis]) > (this.held.has(name) ? released : pushed)) hold(name, key);
      });
    }
    for (const name of this.held) {
      if (!held.has(name)) inputs.release(name, performance.now());
    }
    this.held = held;
  }
}

function connected(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => Boolean(pad?.connected));
  } catch {
    return []; // not offered here, as in a frame of another site
  }
}
