// Decides what to change on a drive, by the rules of drive/plan.py. A test holds the two together.

import { same, startsWith } from "./disk.js";
import { MANIFEST, entryFor, pathOf, readManifest, writtenManifest } from "./manifest.js";
import { SETTINGS } from "./toml.js";

export const CODE = "code.py";

/** Steps that are safe to cut at any point: {path, bytes} writes, {path, keepIn} moves, {path} removes. */
export async function plan(disk, sizes, files, settings) {
  const said = await disk.read(MANIFEST);
  const listed = readManifest(said);
  // FAT ignores case, so a name in another case may be one of the new files.
  const current = new Set([...files.keys()].map((path) => path.toLowerCase()));
  const unwanted = [...new Set(listed.map(pathOf))].filter(
    (path) => !current.has(path.toLowerCase()) && sizes.get(path) !== null,
  );
  const held = new Map();
  const ours = new Map();
  for (const path of [...files.keys(), ...unwanted]) {
    const bytes = files.has(path) || sizes.has(path) ? await disk.read(path) : null;
    if (!bytes) continue;
    held.set(path, bytes);
    const entry = await entryFor(path, bytes);
    // The beginning of one of our files is a copy cut short, and holds nothing to keep.
    const cutShort = files.has(path) && startsWith(files.get(path), bytes);
    if (listed.includes(entry) || cutShort) ours.set(path, entry);
  }
  const outdated = unwanted.filter((path) => ours.has(path) || !held.has(path)).sort();
  const names = new Map([...sizes].map(([path, size]) => [path.toLowerCase(), size]));
  let backup = 1;
  while (names.has(`mathmaze_backup_${backup}`)) backup++;

  const stepsFor = (path) => {
    // The file that CircuitPython would take in preference to this one.
    const rival = path === CODE ? "code.txt" : path.replace(/\.mpy$/, ".py");
    const theirs = [...new Set([rival, path])].filter(
      (other) => !ours.has(other) && (held.has(other) || Number.isInteger(names.get(other))),
    );
    const steps = theirs.map((other) => ({ path: other, keepIn: `mathmaze_backup_${backup}` }));
    const bytes = files.get(path);
    return same(bytes, held.get(path)) ? steps : [...steps, { path, bytes }];
  };
  const body = outdated.map((path) => ({ path }));
  body.push(...[...files.keys()].filter((path) => path !== CODE).flatMap(stepsFor));
  if (!same(settings, await disk.read(SETTINGS))) body.push({ path: SETTINGS, bytes: settings });

  // The list names old and new while both may be there. As code.py is the very last write,
  // the closing list still has to know the code.py before it.
  const fresh = await Promise.all([...files].map((file) => entryFor(...file)));
  const before = same(files.get(CODE), held.get(CODE)) ? listed : [...ours.values()];
  const closing = writtenManifest([...fresh, ...before.filter((entry) => pathOf(entry) === CODE)]);
  const leaving = listed.filter((entry) => outdated.includes(pathOf(entry)));
  const opening = body.length ? writtenManifest([...fresh, ...ours.values(), ...leaving]) : said;
  return [
    ...(body.length && !same(opening, said) ? [{ path: MANIFEST, bytes: opening }] : []),
    ...body,
    ...(same(closing, opening) ? [] : [{ path: MANIFEST, bytes: closing }]),
    ...stepsFor(CODE),
  ];
}
