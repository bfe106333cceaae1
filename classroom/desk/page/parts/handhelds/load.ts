// What goes onto a handheld besides the game.

import { onDesk, settled } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { recall } from "../../keeping/remembered.ts";
import type { Load } from "../../python/calls.ts";

/** The classes as they are now, since a reading has just changed them. */
export async function loadFor(kept: Kept): Promise<Load> {
  const { id } = await settled(kept);
  const sharing = [id, recall(`sharing ${id}`)];
  const files = (all: Kept[]) => all.map(({ file }) => file);
  return {
    classes: files(sharing.flatMap((wanted) => onDesk().filter((kept) => kept.id === wanted))),
    others: files(onDesk().filter((kept) => !sharing.includes(kept.id) && !kept.view.sample)),
    board: recall("board") ?? "",
  };
}
