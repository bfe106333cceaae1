// Tells from a drive's boot_out.txt which handheld it is, as drive/identity.py does.

import { facts } from "./facts.js";
import { Refusal } from "./words.js";

async function beginning(disk, path) {
  const bytes = await disk.read(path).catch(() => null);
  return new TextDecoder().decode(bytes?.subarray(0, 4096));
}

/** `asked` is the name that the teacher chose, if she did. */
export async function identify(disk, asked) {
  const said = await beginning(disk, "boot_out.txt");
  const version = said.match(/Adafruit CircuitPython (([0-9]{1,4})\.[!-~]+)/);
  const id = said.match(/^Board ID: *([!-~]+)/m)?.[1];
  if (version && version[2] < facts.oldest) throw new Refusal("too_old", version[1], facts.newest);
  if (!version || !id) throw new Refusal("not_a_drive");
  const fitting = facts.handhelds.filter(({ ids }) => ids.includes(id));
  if (!fitting.length) throw new Refusal("unknown_board", id);
  const built = (await beginning(disk, "boards/built.py")).match(/^NAME *= *['"](\w+)['"]/m)?.[1];
  const named = (wanted) => fitting.find(({ name }) => name === wanted);
  const usual = named(built) ?? named(facts.ids[id].usual);
  if (asked && !named(asked)) throw new Refusal("other_board", usual.title);
  return { handheld: named(asked) ?? usual, id, version: version[1], newer: version[2] > facts.newest };
}
