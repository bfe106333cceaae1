// The passcode before the panel, and the way round a forgotten one: a wait that bores a child.

import { byId, onSubmit } from "../elements.ts";
import { say } from "../words.ts";

const WAIT_MS = 5 * 60_000;

export class Gate {
  private passcode = "";
  private timer = 0;
  private field = byId<HTMLInputElement>("passcode");

  constructor(private opened: () => void) {
    onSubmit(byId("gate"), byId("unlock"), () => {
      if (this.field.value.trim() === this.passcode) this.open();
      else byId("gate-status").textContent = say("wrong_passcode");
      this.field.value = "";
    });
    byId("forgotten").onclick = () => this.wait();
  }

  /** With no passcode, it opens at once. */
  ask(passcode: string): void {
    this.passcode = passcode;
    this.stop();
    this.field.value = "";
    byId("gate").hidden = false;
    byId("inside").hidden = true;
    if (passcode) this.field.focus();
    else this.open();
  }

  /** Closing the panel starts the wait again. */
  stop(): void {
    clearInterval(this.timer);
    byId("waiting").hidden = true;
    byId("forgotten").hidden = false;
  }

  private open(): void {
    this.stop();
    byId("gate").hidden = true;
    byId("inside").hidden = false;
    this.opened();
  }

  private wait(): void {
    const end = performance.now() + WAIT_MS;
    const count = () => {
      const left = Math.ceil((end - performance.now()) / 1000);
      const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      byId("waiting").textContent = say("waiting", clock);
      if (left <= 0) this.open();
    };
    byId("forgotten").hidden = true;
    byId("waiting").hidden = false;
    this.timer = setInterval(count, 250);
    count();
  }
}
