// The browser's storage. Where it is denied or full, the page says so once and plays on.

import { notify } from "../words.ts";

// All pages that are opened from files share one storage.
const PREFIX = "mathmaze.";
let warned = false;

function attempt<Answer>(action: () => Answer): Answer | undefined {
  try {
    return action();
  } catch (error) {
    if (!warned) notify((error as Error).name === "QuotaExceededError" ? "full" : "denied");
    warned = true;
  }
}

class Store {
  /** What the browser would not take, which so lasts until the page is closed. */
  private unwritten = new Map<string, string>();

  constructor(private open: () => Storage) {}

  get(key: string): string {
    return this.unwritten.get(key) ?? attempt(() => this.open().getItem(PREFIX + key)) ?? "";
  }

  /** No text removes the key. */
  set(key: string, text: string): void {
    this.unwritten.set(key, text);
    attempt(() => {
      for (const [name, value] of this.unwritten) {
        if (value) this.open().setItem(PREFIX + name, value);
        else this.open().removeItem(PREFIX + name);
        this.unwritten.delete(name);
      }
    });
  }

  /** What follows `start` in each key that begins with it. */
  keys(start: string): string[] {
    const stored = attempt(() => Object.keys(this.open())) ?? [];
    const keys = new Set([...stored, ...[...this.unwritten.keys()].map((key) => PREFIX + key)]);
    const ours = [...keys].filter((key) => key.startsWith(PREFIX + start));
    return ours.map((key) => key.slice(PREFIX.length + start.length));
  }

  /** An object that was kept as JSON. A damaged one is empty. */
  object<Value>(key: string): Record<string, Value> {
    try {
      return { ...JSON.parse(this.get(key)) };
    } catch {
      return {};
    }
  }
}

export const ofBrowser = new Store(() => localStorage);
export const ofTab = new Store(() => sessionStorage);
