// Small things that outlast a closed tab: her choices, and what she has half typed.

import { useState } from "preact/hooks";

// The game's own keys start with `mathmaze.`, and it may share this storage.
const PREFIX = "mathmaze-desk.";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, text: string): void {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
  } catch {
    // The text is still on the screen, and a full storage is announced with the first class.
  }
}

export function useRemembered(key: string, usual = ""): [string, (text: string) => void] {
  const [text, setText] = useState(() => recall(key) ?? usual);
  const keep = (newer: string) => {
    remember(key, newer);
    setText(newer);
  };
  return [text, keep];
}
