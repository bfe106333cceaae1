// The game in progress of each link that starts one, so that the same link goes on with it.

import type { Pair } from "../game/address.ts";
import { isSection, type Sections } from "./saves.ts";
import { ofBrowser } from "./storage.ts";

/** What tells a game from others, and whether it is of the kind that this tab's link starts. */
export interface Identity {
  name: string;
  ofLink: boolean;
}

const MOST = 40;
const links = () => ofBrowser.object<{ name: string; game: Sections }>("links");

export class LinkGames {
  private link: string;
  private playing = "";

  constructor(pairs: Pair[]) {
    const parts = pairs.map(([name, text]) => `${name}=${text.trim()}`);
    this.link = `#${parts.sort().join("&")}`;
    this.playing = links()[this.link]?.name ?? "";
  }

  game(): Sections | null {
    const game = links()[this.link]?.game;
    return game && Object.values(game).every(isSection) ? game : null;
  }

  /** A link's game may also have been taken up from the title. No `identity` is a game's end. */
  follow(identity: Identity | null, game: Sections): void {
    const all = links();
    this.playing = identity?.name ?? this.playing;
    if (identity?.ofLink) all[this.link] = { name: identity.name, game };
    for (const link of Object.keys(all).filter((link) => all[link]?.name === this.playing)) {
      delete all[link];
      if (identity) all[link] = { name: identity.name, game };
    }
    const latest = Object.entries(all).slice(-MOST);
    ofBrowser.set("links", latest.length ? JSON.stringify(Object.fromEntries(latest)) : "");
  }
}
