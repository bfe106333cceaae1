// What keys and fingers did. It waits for the next turn, in the order of its own time stamps.

import type { Clock } from "../game/clock.ts";

type Input = [time: number, verb: string, ...details: unknown[]];
/** A finger's number, or the name of a keyboard's key or a controller's button. */
type Holder = string | number;
/** Which D-pad a key is near, since only one of them steers a path. A number is a controller's. */
type Hand = string | number;

export class Inputs {
  padEach = false; // each player has a controller
  private waiting: Input[] = [];
  private held = new Map<Holder, { key: number; hand: Hand }>();

  constructor(private clock: Clock) {}

  get any(): boolean {
    return this.waiting.length > 0;
  }

  add(stamp: number, verb: string, ...details: unknown[]): void {
    this.waiting.push([this.clock.at(Math.min(stamp, performance.now())), verb, ...details]);
  }

  take(): Input[] {
    return this.waiting.splice(0).sort((a, b) => a[0] - b[0]);
  }

  hold(holder: Holder, key: number, stamp: number, hand: Hand = "mouse"): void {
    this.release(holder, stamp);
    this.held.set(holder, { key, hand });
    this.add(stamp, "key", key, true, hand, this.padEach);
    this.show(key);
  }

  release(holder: Holder, stamp: number): void {
    const held = this.held.get(holder);
    if (!held) return;
    this.held.delete(holder);
    this.add(stamp, "key", held.key, false, held.hand, this.padEach);
    this.show(held.key);
  }

  /** A page that has lost the keyboard hears of no key going up. */
  releaseAll(): void {
    for (const holder of [...this.held.keys()]) this.release(holder, performance.now());
  }

  private show(key: number): void {
    const down = [...this.held.values()].some((other) => other.key === key);
    document.querySelector(`button[data-key="${key}"]`)?.classList.toggle("down", down);
  }
}
