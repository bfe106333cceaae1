// Keeps the save a section to a key, so that a tab writes only what it changed.

import { facts } from "../facts.ts";
import { ofBrowser, ofTab } from "./storage.ts";

/** Hexadecimal by tag. An empty one has been removed. */
export type Sections = Record<string, string>;

export const isSection = (text: unknown): text is string =>
  typeof text === "string" && /^([0-9a-f]{2})*$/.test(text);
// A game and its players' seats only ever go together.
const [GAME, SEATS] = facts.gameTags;

export class Saves {
  stale = false;
  /** This tab's game and seats. */
  own: Sections = {};
  private revision = ""; // changes with every save of any tab
  private seen: Sections = {}; // each section as this tab last read or wrote it
  private displaced: Sections | null = null; // another tab's game, by this one's latest save

  constructor() {
    addEventListener("storage", () => {
      this.stale = true;
    });
    ofBrowser.set("trial", "1");
    ofBrowser.set("trial", "");
  }

  /** All the sections, for a power-on. A tab that is reloaded goes on with its own game. */
  all(): Sections {
    this.fromOthers();
    this.displaced = null;
    const [game, seats] = [ofTab.get("game"), ofTab.get("seats")];
    this.own = { [GAME]: this.seen[GAME] ?? "", [SEATS]: this.seen[SEATS] ?? "" };
    if (game && game !== this.own[GAME] && isSection(game) && isSection(seats)) {
      this.own = { [GAME]: game, [SEATS]: seats };
    }
    return { ...this.seen, ...this.own };
  }

  /** Whether this tab itself has been playing that game. */
  wasPlaying(game: Sections): boolean {
    return ofTab.get("game") === game[GAME];
  }

  /** The browser tells of another tab's save only some time later. This is quick, and sure. */
  look(): void {
    this.stale ||= ofBrowser.get("revision") !== this.revision;
  }

  /** The sections that other tabs have changed since the last call. */
  fromOthers(): Sections {
    this.stale = false;
    this.revision = ofBrowser.get("revision");
    const changed: Sections = {};
    const stored = ofBrowser.keys("section.").filter((tag) => /^\d{1,8}$/.test(tag));
    for (const tag of new Set([...stored, ...Object.keys(this.seen)])) {
      const text = ofBrowser.get(`section.${tag}`);
      if (text !== this.seen[tag] && isSection(text)) changed[tag] = this.seen[tag] = text;
    }
    return changed;
  }

  keep({ [GAME]: game, [SEATS]: seats, ...sections }: Sections): void {
    if (game !== undefined || seats !== undefined) {
      for (const tag of facts.gameTags) this.seen[tag] = ofBrowser.get(`section.${tag}`);
      // The end of this tab's game leaves the one that another had saved before its last verdict.
      const anothers = this.seen[GAME] && this.seen[GAME] !== this.own[GAME];
      const theirs = anothers ? { [GAME]: this.seen[GAME], [SEATS]: this.seen[SEATS] ?? "" } : null;
      const stays = game === "" && (theirs ?? this.displaced);
      this.displaced = game ? theirs : null;
      this.own = { [GAME]: game ?? this.own[GAME], [SEATS]: seats ?? this.own[SEATS] };
      ofTab.set("game", this.own[GAME]);
      ofTab.set("seats", this.own[SEATS]);
      Object.assign(sections, stays || this.own);
    }
    for (const [tag, text] of Object.entries(sections)) {
      ofBrowser.set(`section.${tag}`, text);
      this.seen[tag] = text;
    }
    this.look();
    this.revision = `${Math.random()}`;
    ofBrowser.set("revision", this.revision);
  }
}
