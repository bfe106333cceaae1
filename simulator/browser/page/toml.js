// Puts settings into a settings.toml and leaves the rest of it as it is, as drive/settings.py does.

export const SETTINGS = "settings.toml";

const nameOf = (key) => `MATHMAZE_${key.toUpperCase()}`;

/** Each key's name and its line, but for those whose value is null. */
function assignments(values) {
  const given = Object.entries(values).filter(([, value]) => value !== null);
  return given.map(([key, value]) => [nameOf(key), `${nameOf(key)} = ${JSON.stringify(value)}`]);
}

export function asToml(values) {
  return assignments(values).map(([, line]) => `${line}\n`).join("");
}

// Text here is a letter for each byte, or for each pair of bytes in UTF-16, so all survives.
function toText(bytes, low) {
  const wide = low !== null;
  const unit = (_, at) => (wide ? bytes[2 * at + low] | (bytes[2 * at + 1 - low] << 8) : bytes[at]);
  const units = Array.from({ length: bytes.length >> wide }, unit);
  return units.map((code) => String.fromCharCode(code)).join("");
}

function toBytes(text, low) {
  const units = text.split("").map((letter) => letter.charCodeAt(0));
  const pair = (unit) => (low ? [unit >> 8, unit & 255] : [unit & 255, unit >> 8]);
  return low === null ? units : units.flatMap(pair);
}

/** A file and its low byte. In one that is only partly UTF-16, those parts become UTF-8. */
function unmixed(python, bytes) {
  const parts = python("toml_parts", [...bytes]);
  if (parts.length < 2) return [bytes, parts[0]?.[1] ?? null];
  let whole = "";
  for (const [length, low] of parts) {
    let part = bytes.subarray(0, length);
    bytes = bytes.subarray(length);
    if (low !== null) part = new TextEncoder().encode(toText(part, low).replaceAll("\ufeff", ""));
    const text = toText(part, null);
    whole += /[^\r\n]$/.test(whole) && /^[^\r\n]/.test(text) ? `\r\n${text}` : text;
  }
  return [Uint8Array.from(toBytes(whole, null)), null];
}

/** The file with these values. A value of null takes its key out. */
export function withSettings(python, file, values) {
  const [old, low] = unmixed(python, file);
  const text = toText(old, low);
  const mark = text.match(/^(\ufeff|\xef\xbb\xbf)?/)[0];
  const end = text.match(/\r\n?|\n/)?.[0] ?? "\n";
  const ours = new Set(Object.keys(values).map(nameOf));
  const missing = new Map(assignments(values));

  let kept = "";
  let inTable = false;
  for (const line of text.slice(mark.length).match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []) {
    inTable ||= line.trimStart().startsWith("[");
    const bytes = low === null ? toBytes(line, low) : [...new TextEncoder().encode(line)];
    const name = python("toml_key", bytes);
    if (!ours.has(name)) kept += line;
    // A second line for a key would win over the first, so it goes.
    else if (missing.has(name) && !inTable) {
      kept += missing.get(name) + line.match(/([ \t]*#[^\r\n]*)?[\r\n]*$/)[0];
      missing.delete(name);
    }
  }
  const added = [...missing.values()].map((line) => line + end).join("");
  if (added && /[^\r\n]$/.test(kept) && !inTable) kept += end;
  // Below a `[table]` line a key would belong to that table. The top never does.
  const whole = toBytes(mark + (inTable ? added + kept : kept + added), low);
  return Uint8Array.from([...whole, ...old.subarray(text.length << (low !== null))]);
}
