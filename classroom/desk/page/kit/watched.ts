// A value that lives outside the components, and redraws those that use it.

import { useLayoutEffect, useState } from "preact/hooks";

export class Watched<Value> {
  readonly #watchers = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  /** Returns the way to stop watching. */
  watch(watcher: (value: Value) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, redraw] = useState(watched.value);
  useLayoutEffect(() => {
    redraw(watched.value);
    return watched.watch(redraw);
  }, [watched]);
  return watched.value;
}
