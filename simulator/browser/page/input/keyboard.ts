// Turns the keyboard into the game's keys, and knows what is printed on each.

import { facts } from "../facts.ts";
import type { Game } from "../game/game.ts";

type LayoutMaps = { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

const NAMES: Record<string, string> = { Escape: "Esc", Space: "␣" };
const printed = new Map<string, string>();

/** Fills each <kbd data-key>. Until the layout is known, it prefers a key that all layouts have. */
export function labelKeys(): void {
  for (const cap of document.querySelectorAll<HTMLElement>("kbd[data-key]")) {
    const places = Object.keys(facts.keyboard).filter(
      (place) => String(facts.keyboard[place].key) === cap.dataset.key,
    );
    const place = places.find((each) => printed.has(each) || !each.startsWith("Key")) ?? places[0];
    cap.textContent = printed.get(place) ?? NAMES[place] ?? place.replace("Key", "");
  }
}

function learn(place: string, letter: string): void {
  if (place.startsWith("Key") && letter.length === 1) printed.set(place, letter.toUpperCase());
}

export function listenToKeyboard(game: Game): void {
  (navigator as LayoutMaps).keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [place, letter] of layout) learn(place, letter);
      labelKeys();
    },
    () => {}, // a frame is not told, and learns from the keys that are pressed
  );
  addEventListener("keydown", (event) => {
    const meant = facts.keyboard[event.code];
    // Enter and the space bar belong to a button that was reached with Tab.
    const clicks = [" ", "Enter"].includes(event.key) && event.target instanceof HTMLButtonElement;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!meant || clicks || shortcut || !game.inSight()) return;
    event.preventDefault();
    if (event.repeat) return;
    game.inputs.hold(event.code, meant.key, event.timeStamp, meant.hand);
    if (!event.shiftKey && printed.get(event.code) !== event.key.toUpperCase()) {
      learn(event.code, event.key);
      labelKeys();
    }
  });
  addEventListener("keyup", (event) => game.inputs.release(event.code, event.timeStamp));
}
