// Keeps the save in the browser, a section to a key, so that a tab writes only what it changed.

import { facts } from "./facts.js";
import { notify } from "./words.js";

// All pages that are opened from files share one storage.
const PREFIX = "mathmaze.";
const SECTION = /^mathmaze\.section\.(1?\d?\d|2[0-4]\d|25[0-5])$/;
const HEXADECIMAL = /^([0-9a-f]{2})*$/;

export class Saves {
  constructor() {
    this.seen = {}; // each section as this tab last read or wrote it
    this.unwritten = {};
    this.game = "";
    addEventListener("storage", () => (this.stale = true));
    this.attempt(() => {
      localStorage.setItem(`${PREFIX}trial`, "1");
      localStorage.removeItem(`${PREFIX}trial`);
    });
  }

  /** Where storage is denied or full, it says so once, and the game plays on. */
  attempt(action) {
    try {
      return action();
    } catch (error) {
      if (!this.warned) notify(error.name === "QuotaExceededError" ? "full" : "denied");
      this.warned = true;
    }
  }

  /** All the sections, for a power-on. A tab that is reloaded goes on with its own game. */
  all() {
    this.fromOthers();
    const sections = { ...this.seen, ...this.unwritten };
    const own = this.attempt(() => sessionStorage.getItem(`${PREFIX}game`));
    this.game = (HEXADECIMAL.test(own) && own) || sections[facts.game_tag] || "";
    return { ...sections, [facts.game_tag]: this.game };
  }

  /** The sections that other tabs have changed since the last call. */
  fromOthers() {
    this.stale = false;
    const changed = {};
    this.attempt(() => {
      const stored = Object.keys(localStorage).flatMap((key) => key.match(SECTION)?.[1] ?? []);
      for (const tag of new Set([...stored, ...Object.keys(this.seen)])) {
        const text = localStorage.getItem(`${PREFIX}section.${tag}`) ?? "";
        if (text !== this.seen[tag] && HEXADECIMAL.test(text)) changed[tag] = this.seen[tag] = text;
      }
    });
    return changed;
  }

  keep(sections) {
    const game = sections[facts.game_tag];
    Object.assign(this.unwritten, sections);
    if (game !== undefined) {
      // The end of this tab's game does not remove the game that another has saved since.
      if (!game && this.seen[facts.game_tag] !== this.game) delete this.unwritten[facts.game_tag];
      this.game = game;
      this.attempt(() => sessionStorage.setItem(`${PREFIX}game`, game));
    }
    this.attempt(() => {
      for (const [tag, text] of Object.entries(this.unwritten)) {
        if (text) localStorage.setItem(`${PREFIX}section.${tag}`, text);
        else localStorage.removeItem(`${PREFIX}section.${tag}`);
        this.seen[tag] = text;
        delete this.unwritten[tag];
      }
    });
  }

  /** The teacher's settings for this browser. They hold for pages that were built with the same. */
  get settings() {
    return this.chosen ?? this.attempt(() => JSON.parse(localStorage.getItem(settingsKey())));
  }

  set settings(values) {
    this.chosen = values;
    this.attempt(() => localStorage.setItem(settingsKey(), JSON.stringify(values)));
  }
}

const settingsKey = () => `${PREFIX}settings.${JSON.stringify(facts.settings)}`;
