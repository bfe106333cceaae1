// What tools/deploy/desk/assembly.py has built into the page.

import type { Settings } from "./python/views.ts";

interface Facts {
  build: string;
  gameAddress: string;
  words: Record<string, Record<string, string>>;
  portraits: string[];
  modules: Record<string, string>;
  /** A setting with no choices is typed. */
  settings: { key: string; choices: (string | number)[] }[];
  /** For each grade. */
  presets: Settings[][];
  stages: number;
  handhelds: { name: string; title: string }[];
}

const text = (id: string) => document.getElementById(id)?.textContent ?? "";
const read = new Promise((done) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", done);
  else done(undefined);
});

export const facts = JSON.parse(text("facts")) as Facts;

/** The large parts stand after the script, so they may not have been read yet. */
export const carried = (id: string): Promise<string> => read.then(() => text(id));
