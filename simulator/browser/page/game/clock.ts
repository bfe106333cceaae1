// The game's time, in whole milliseconds. It stands still while the game is out of sight.

export class Clock {
  private began = performance.now();
  private stoppedAt: number | null = null;

  /** The game's time at a moment of the browser's, such as an event's time stamp. */
  at(moment: number): number {
    return Math.max(0, Math.floor(Math.min(this.stoppedAt ?? moment, moment) - this.began));
  }

  now(): number {
    return this.at(performance.now());
  }

  stop(): void {
    this.stoppedAt ??= performance.now();
  }

  goOn(): void {
    if (this.stoppedAt !== null) this.began += performance.now() - this.stoppedAt;
    this.stoppedAt = null;
  }
}
