// The game's time, in whole milliseconds. It stands still while the game is out of sight.

export class Clock {
  constructor() {
    this.began = performance.now();
    this.stoppedAt = null;
  }

  /** The game's time at a moment of the browser's, such as an event's time stamp. */
  at(moment) {
    return Math.max(0, Math.floor(Math.min(this.stoppedAt ?? moment, moment) - this.began));
  }

  now() {
    return this.at(performance.now());
  }

  stop() {
    this.stoppedAt ??= performance.now();
  }

  goOn() {
    if (this.stoppedAt !== null) this.began += performance.now() - this.stoppedAt;
    this.stoppedAt = null;
  }
}
