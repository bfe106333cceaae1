// The page's loop: it hands Python the time and the inputs, and passes on what has changed.

import type { Task } from "../child/homework.ts";
import { facts } from "../facts.ts";
import { Inputs } from "../input/inputs.ts";
import type { Verb } from "../screen/painter.ts";
import type { Screen } from "../screen/screen.ts";
import { type Identity, LinkGames } from "../storage/link_games.ts";
import { Saves, type Sections } from "../storage/saves.ts";
import { storeClass, storedClasses, storedSettings } from "../storage/teachers.ts";
import { browserLanguage } from "../words.ts";
import { type Pair, type Problem, pageFlags } from "./address.ts";
import { Clock } from "./clock.ts";
import type { Python } from "./python.ts";

/** What has changed in a turn, as guest/session.py tells it. */
export interface News {
  verbs?: Verb[];
  words?: string[];
  saves?: Sections;
  game?: Identity | null;
  phase?: string;
  callers?: number;
  unstoppable?: boolean;
  inGame?: boolean;
  language?: string | null;
  sides?: number[][];
  task?: Task | null;
  tone?: number;
  dimmed?: boolean;
}

/** In place of what the address starts: a new game in any case, the title, or a day's maze. */
export interface Start {
  fresh?: boolean;
  title?: boolean;
  daily?: { day: number; level: number };
}

export interface Watcher {
  opened(start: Start, switches: Record<string, boolean>, problems: Problem[]): void;
  follow(news: News): void;
}

export class Game {
  watcher?: Watcher;
  private away = false;
  private dialogs = [...document.querySelectorAll("dialog")];
  private clock = new Clock();
  inputs = new Inputs(this.clock);
  private saves = new Saves();
  private links = new LinkGames([]);
  private racing = false; // the players search, and the first button wins
  private turned = false; // since the last frame
  private tapping = matchMedia("(pointer: coarse)").matches;

  constructor(
    readonly python: Python,
    readonly screen: Screen,
  ) {
    addEventListener("pointerdown", () => (this.tapping = true), { capture: true });
    addEventListener("keydown", () => (this.tapping = false), { capture: true });
  }

  powerOn(pairs: Pair[], start: Start = {}): void {
    const { handheld, switches, problems, rest } = pageFlags(pairs);
    this.screen.show(handheld);
    this.links = new LinkGames(rest);
    const saved = this.saves.all();
    const linkGame = start.fresh || start.title || start.daily ? null : this.links.game();
    this.python("power_on", {
      handheld,
      size: this.screen.size,
      builtIn: facts.settings,
      stored: storedSettings(),
      classes: [facts.classes, ...storedClasses()],
      puzzles: facts.puzzles,
      pairs: rest,
      language: browserLanguage() ?? null,
      tapping: this.tapping,
      saved,
      linkGame,
      wasPlaying: Boolean(linkGame && this.saves.wasPlaying(linkGame)),
      title: Boolean(start.title),
      daily: start.daily ?? null,
      still: matchMedia("(prefers-reduced-motion: reduce)").matches,
    });
    if (linkGame) this.saves.own = linkGame;
    this.clock = new Clock();
    this.inputs = new Inputs(this.clock);
    if (this.away) this.clock.stop();
    const opened = this.python<{ problems: Problem[]; classes: Record<string, string> }>("opened");
    for (const [mark, handout] of Object.entries(opened.classes)) storeClass(mark, handout);
    this.watcher?.opened(start, switches, [...problems, ...opened.problems]);
    this.turn();
  }

  /** Lays the game out anew, if the room for it has changed. */
  fit(): void {
    if (!this.screen.fit()) return;
    this.python("resize", ...this.screen.size);
    this.turn();
  }

  pause(): void {
    this.inputs.releaseAll();
    this.inputs.add(performance.now(), "leave");
    this.turn();
  }

  /**
   * While the game is out of sight it is paused and silent, and its time stands still.
   * It looks for itself, since the browser tells of a closed dialog only some time later.
   */
  inSight(): boolean {
    const away = document.hidden || this.dialogs.some((dialog) => dialog.open);
    if (away === this.away) return !away;
    this.away = away;
    if (away) {
      this.clock.stop();
      this.pause();
      this.watcher?.follow({ tone: 0 });
    } else this.clock.goOn();
    return !away;
  }

  open(dialog: HTMLDialogElement): void {
    for (const status of dialog.querySelectorAll("[role=status]")) status.textContent = "";
    for (const field of dialog.querySelectorAll("textarea")) field.hidden = true;
    if (!dialog.open) dialog.showModal();
    this.inSight();
  }

  /** Obeys a touch while its frame is still to come. In a race, an earlier one may yet arrive. */
  turnEarly(): void {
    if (!this.inSight() || this.racing || this.turned) return;
    this.turn();
    this.turned = true;
  }

  frame(): void {
    if (this.inSight() && (this.inputs.any || !this.turned)) this.turn();
    this.turned = false;
  }

  /** One of guest/questions.py, about the game as it stands now. */
  ask<Answer>(question: string): Answer {
    this.saves.look();
    this.turn();
    return this.python(question);
  }

  private turn(): void {
    const inputs = this.inputs.take();
    if (inputs.length) this.saves.look();
    const saved = this.saves.stale ? this.saves.fromOthers() : {};
    const news = this.python<News>("turn", this.clock.now(), inputs, saved);
    if (news.verbs) this.screen.painter.paint(news.verbs);
    if (news.saves) this.saves.keep(news.saves);
    if (news.game !== undefined) this.links.follow(news.game, this.saves.own);
    if (news.phase) this.racing = news.phase === "search";
    this.watcher?.follow(news);
  }
}
