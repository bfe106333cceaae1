// Small things that outlast a closed tab: her choices, and what she has half typed.

import { useRef, useState } from "preact/hooks";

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

/** `keep` with `was` leaves alone what she has typed since the text was that. */
export function useRemembered(key: string, usual = "") {
  const [text, setText] = useState(() => recall(key) ?? usual);
  const latest = useRef(text);
  const keep = (newer: string, was = latest.current) => {
    if (was !== latest.current) return;
    latest.current = newer;
    remember(key, newer);
    setText(newer);
  };
  return [text, keep] as const;
}
