// Reads the address as mail programs and chats pass it on. Python checks what concerns the game.

import { facts, type Handheld } from "../facts.ts";

export type Pair = [name: string, text: string];
export type Problem = [words: string, ...fillings: (string | number)[]];

const THE_PAGES = ["board", "fullscreen", "speak"];
const plain = (text: string) => text.trim().toLowerCase();
const decoded = (text: string) => new URLSearchParams(`x=${text.replaceAll("&", "%26")}`).get("x");

export function pairsIn(address: string): Pair[] {
  const text = (decoded(decoded(address) ?? "") ?? "").replace(/&(amp;|#38;)+/gi, "&");
  // A link at the end of a sentence takes its full stop along.
  const parts = text.replace(/[.,)>\s]+$/, "").split(/[&?#]/);
  return parts.filter(Boolean).map((part) => {
    const [name, ...rest] = part.split("=");
    return [plain(name).replace(/^-+/, "").replaceAll("-", "_"), rest.join("=")];
  });
}

/** A page that was saved with an address has its own. */
export function addressPairs(): Pair[] {
  // Sites add names of their own after a `?`.
  const asked = pairsIn(location.search).filter(([name]) => facts.names.includes(name));
  const pairs = [...asked, ...pairsIn(location.hash)];
  return pairs.length ? pairs : pairsIn(document.documentElement.dataset.address ?? "");
}

export const bareLink = () => location.href.split(/[?#]/)[0];

/** The flags that concern only the page, and the rest of the pairs. */
export function pageFlags(pairs: Pair[]) {
  const named = (name: string | null): Handheld | null =>
    facts.handhelds.find((each) => [each.name, ...each.ids].includes(name ?? "")) ?? null;
  const switches: Record<string, boolean> = {};
  const problems: Problem[] = [];
  let handheld = named(facts.board);
  for (const [name, text] of pairs.filter(([name]) => THE_PAGES.includes(name))) {
    const allowed = name === "board" ? facts.handhelds.map((each) => each.name) : [0, 1];
    if (name === "board" && named(plain(text))) handheld = named(plain(text));
    else if (name !== "board" && /^[01]?$/.test(text)) switches[name] = text !== "0";
    else problems.push(["bad_value", `${name}=${text.slice(0, 60)}`, allowed.join(", ")]);
  }
  const rest = pairs.filter(([name]) => !THE_PAGES.includes(name));
  return { handheld, switches, problems, rest };
}
