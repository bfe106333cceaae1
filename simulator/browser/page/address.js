// What follows the `#`. Python checks all of it but the two flags that concern only the page.

import { facts } from "./facts.js";

const plain = (text) => text.trim().toLowerCase();

/** Pairs of a name and a text. A page that was saved as homework has its own. */
export function addressPairs() {
  const address = location.hash.slice(1) || document.documentElement.dataset.address;
  const pairs = [...new URLSearchParams(address ?? "")];
  return pairs.map(([name, text]) => [plain(name).replace(/^-+/, "").replaceAll("-", "_"), text]);
}

export function pageFlags(pairs) {
  const named = (name) =>
    facts.handhelds.find((each) => each.name === (facts.ids[name]?.usual ?? name));
  const flags = { handheld: named(facts.board), fullscreen: false, problems: [] };
  const refuse = (name, text, allowed) =>
    flags.problems.push(["bad_value", `${name}=${text.slice(0, 60)}`, allowed.join(", ")]);
  for (const [name, text] of pairs) {
    if (name === "board" && named(plain(text))) flags.handheld = named(plain(text));
    else if (name === "board") refuse(name, text, facts.handhelds.map((each) => each.name));
    else if (name === "fullscreen" && /^[01]?$/.test(text)) flags.fullscreen = text !== "0";
    else if (name === "fullscreen") refuse(name, text, [0, 1]);
  }
  return flags;
}
