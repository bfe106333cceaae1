// Puts the screen into words, for the voice and for a screen reader, and gives its areas buttons.

import { byId, element } from "../elements.ts";
import type { Game } from "../game/game.ts";
import type { Box } from "../screen/screen.ts";
import type { Voice } from "../sound/voice.ts";
import { say } from "../words.ts";

/** A card's number, and the names of what else is on it. */
type Card = (number | string)[];

interface Table {
  cards: Card[][];
  here: Card;
  around: Card[];
  target: number | null;
  card: string | null;
  sum: string;
  answering: number | null;
  scores: number[];
}

/** As guest/describing.py tells it. */
export interface Described {
  phase: string;
  areas: [name: string, box: Box, label: string][];
  table: Table | null;
  pupil: number | null;
}

// It waits for a lull, so that it delays no touch and reads no half-drawn screen.
const LULL_MS = 150;
const LONGEST_WAIT_MS = 700;
const WAYS = ["up", "down", "left", "right"];
const SIGNS: Record<string, string> = {
  "+": "plus",
  "-": "minus",
  "=": "equals",
  "×": "times",
  "·": "times",
  "÷": "divided",
  ":": "divided",
};

const named = (card: Card) => card.map((part) => say(`${part}`) || part).join(" ");
const sentences = (parts: string[]) => parts.join(". ").replace(/([.!?:…])\. /g, "$1 ");
/** A voice spells out short words in capitals. */
const gently = (words: string) => words.charAt(0) + words.slice(1).toLocaleLowerCase();

export class Narrator {
  private written = new Set<string>();
  private last: Record<string, string> = {};
  private timer = 0;
  private waitingSince = 0;

  constructor(
    private game: Game,
    private voice: Voice,
  ) {}

  /** `words` are those that were drawn since the last call. */
  follow(words: string[]): void {
    for (const line of words) this.written.add(gently(line));
    this.waitingSince ||= Date.now();
    if (Date.now() - this.waitingSince > LONGEST_WAIT_MS) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.tell(), LULL_MS);
  }

  private tell(): void {
    this.waitingSince = 0;
    const described = this.game.python<Described | null>("describe");
    const parts = { written: sentences([...this.written]), ...partsOf(described) };
    this.written.clear();
    const fresh = Object.entries(parts).filter(([name, words]) => words !== this.last[name]);
    this.last = { ...parts, written: parts.written || this.last.written };
    const aloud = fresh.filter(([name, words]) => words && name !== "around");
    const read = fresh.filter(([, words]) => words).map(([, words]) => words);
    if (read.length) byId("narration").textContent = sentences(read);
    this.voice.read(sentences(aloud.map(([, words]) => words)));
    if (described) this.placeButtons(described);
  }

  /** Those that stay are kept, and so is the reader's place among them. */
  private placeButtons({ areas, table }: Described): void {
    const holder = byId("areas");
    const old = new Map([...holder.querySelectorAll("button")].map((b) => [b.dataset.area, b]));
    const hadFocus = holder.contains(document.activeElement);
    for (const [name, box, label] of areas) {
      const button = old.get(name) ?? holder.appendChild(element("button"));
      old.delete(name);
      const { x, y, width, height } = this.game.screen.inWindow(box);
      const place = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      const words = gently(label) || labelOf(name, table);
      if (button.ariaLabel === words && button.dataset.place === place) continue;
      Object.assign(button.dataset, { area: name, place });
      button.style.cssText = place;
      button.setAttribute("aria-label", words);
    }
    for (const button of old.values()) button.remove();
    if (hadFocus && !holder.contains(document.activeElement)) byId("screen").focus();
  }
}

function partsOf(described: Described | null): Record<string, string> {
  if (described?.pupil) return { pupil: say("pupil", described.pupil) };
  if (!described?.table) return {};
  const { phase, table } = described;
  const { target, card, sum, answering, scores } = table;
  const playing = ["search", "trace", "show", "tutorial"].includes(phase);
  const aim = card && [say("target", `${target}`), say(`card_${card}`)].filter(Boolean).join(". ");
  const ways = table.around.map((next, way) => `${say(WAYS[way])} ${named(next)}`).join(", ");
  return {
    player: phase === "trace" && scores.length > 1 ? say("player", (answering ?? 0) + 1) : "",
    aim: (playing && aim) || "",
    sum: sum
      .replace(/[-+=×·÷:]/g, (sign) => ` ${say(SIGNS[sign])} `)
      .replace(/[?☹(]/g, "")
      .replaceAll(")", ","),
    guess: phase === "trace" && !card && sum.endsWith("?") ? `${target ?? ""}` : "",
    around: playing ? `${sum ? "" : `${say("middle", named(table.here))}. `}${ways}` : "",
    scores: phase === "right" && scores.length ? say("scores", scores.join(", ")) : "",
  };
}

function labelOf(name: string, table: Table | null): string {
  const [kind, ...rest] = name.split("-");
  const [row, column] = rest.map(Number);
  const card = kind === "card" && table?.cards[row]?.[column];
  if (card) return say("card", named(card), row + 1, column + 1);
  if (kind === "exit") return `${say("way_out")}: ${say(rest[0])}`;
  if (name === "hand-in") return say("hand_in");
  const words = rest.length === 1 && say(kind, rest[0]);
  const parts = name.split("-").map((part) => say(part) || part);
  return words && words !== say(kind) ? words : parts.join(" ");
}
