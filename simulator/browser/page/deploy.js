// Puts the game on a handheld's drive with the care of `mathmaze deploy`, or into a zip.

import { unpackDrives } from "./archive.js";
import { Disk } from "./disk.js";
import { facts } from "./facts.js";
import { identify } from "./identity.js";
import { MANIFEST } from "./manifest.js";
import { CODE, plan } from "./plan.js";
import { SETTINGS, asToml, withSettings } from "./toml.js";
import { Refusal, say } from "./words.js";
import { zip } from "./zip.js";

export async function zipFor(name, values) {
  const files = (await unpackDrives())[name];
  const code = files.get(CODE);
  files.delete(CODE);
  files.set(SETTINGS, new TextEncoder().encode(asToml(values)));
  return zip(files.set(CODE, code));
}

/** Gives what to tell the teacher. `advance` hears what share is done. */
export async function deploy(python, root, asked, values, advance) {
  const disk = new Disk(root);
  const { handheld, id, version, newer } = await identify(disk, asked);
  // Newer firmware may not read our compiled modules.
  const files = (await unpackDrives())[handheld.name + (newer ? " source" : "")];
  files.delete(MANIFEST);
  let old = await disk.read(SETTINGS);
  // A handheld reads the file that Notepad has misnamed only until there is a settings.toml.
  if (!old?.length) old = (await disk.read(`${SETTINGS}.txt`)) ?? new Uint8Array();
  const settings = old.length > facts.most_settings ? old : withSettings(python, old, values);
  if (settings.length > facts.most_settings) throw new Refusal("settings_too_large");
  const sizes = await disk.sizes();
  const steps = await plan(disk, sizes, files, settings);
  checkRoom(facts.ids[id], sizes, steps);
  for (const [done, { path, bytes, keepIn }] of steps.entries()) {
    advance(done / steps.length);
    try {
      if (bytes) await disk.put(path, bytes);
      else if (keepIn) await disk.move(path, `${keepIn}/${path}`);
      else await disk.remove(path);
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("stopped", path, error.message);
    }
  }
  const backup = steps.find((step) => step.keepIn)?.keepIn;
  return [
    say(steps.length ? "written" : "up_to_date", handheld.title),
    ...(backup ? [say("kept", backup)] : []),
    ...(newer ? [say("too_new", version, facts.newest)] : []),
    ...hiders(sizes, files).map((path) => say("hides", path)),
  ].join("\n");
}

/** A browser is not told a drive's free space, so it is worked out from the board's. */
function checkRoom({ cluster, clusters }, sizes, steps) {
  const taken = (size) => (size === null ? 1 : Math.ceil(size / cluster));
  const after = new Map(sizes);
  let now = [...sizes.values()].reduce((sum, size) => sum + taken(size), 0);
  let peak = 0;
  for (const { path, bytes, keepIn } of steps) {
    const old = taken(after.get(path) ?? 0);
    // A new file lies beside its old one for a moment, and its name takes room in its folder.
    const added = bytes ? taken(bytes.length) + (after.has(path) ? 0 : 0.4) : keepIn ? old + 1 : 0;
    peak = Math.max(peak, now + added);
    now += added - old;
    after.set(path, bytes?.length ?? 0);
  }
  if (peak > clusters) throw new Refusal("too_full", Math.ceil(((peak - clusters) * cluster) / 1024));
}

/** What CircuitPython would import in place of our libraries, as it looks in the root first. */
function hiders(sizes, files) {
  const libraries = new Set([...files.keys()].map((path) => path.match(/^lib\/(\w+)/)?.[1]));
  return [...sizes.keys()].filter((path) => libraries.has(path.replace(/\.m?py$/, "")));
}
