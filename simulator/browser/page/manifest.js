// The list of our files on a drive, as drive/manifest.py keeps it. An entry is "path digest".

import { facts } from "./facts.js";

export const MANIFEST = facts.manifest.name;

export const pathOf = (entry) => entry.split(" ")[0];

export async function entryFor(path, bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).subarray(0, 8);
  return `${path} ${[...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** The lines that are sound. */
export function readManifest(bytes) {
  const sound = new RegExp(`^(?:${facts.manifest.line})$`);
  const lines = new TextDecoder().decode(bytes ?? undefined).split(/\r\n?|\n/);
  const found = lines.map((line) => line.length < 200 && line.match(sound));
  return found.filter(Boolean).map(([, digest, path]) => `${path} ${digest}`);
}

export function writtenManifest(entries) {
  const lines = [...new Set(entries)].sort().map((entry) => entry.split(" ").reverse().join(" "));
  return new TextEncoder().encode(facts.manifest.heading + lines.join("\n") + "\n");
}
