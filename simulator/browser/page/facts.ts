// What the page was built with. tools/deploy/page/facts.py writes it.

import { byId } from "./elements.ts";

export type Settings = Record<string, string | number | null>;

export interface Handheld {
  name: string;
  ids: string[];
  width: number;
  height: number;
  seats: number[][];
}

interface Facts {
  board: string | null;
  settings: Settings;
  classes: string;
  puzzles: string;
  desk: boolean;
  handhelds: Handheld[];
  names: string[];
  gameTags: number[];
  keyboard: Record<string, { key: number; hand: string }>;
  controller: {
    buttons: Record<number, number>;
    shoulders: Record<number, number>;
    pushed: number;
    released: number;
  };
  words: Record<string, Record<string, string>>;
}

export const facts: Facts = JSON.parse(byId("facts").textContent ?? "");

// The game's keys: up, down, left and right, then each player's button.
export const P1 = 4;
export const MENU = 8;
