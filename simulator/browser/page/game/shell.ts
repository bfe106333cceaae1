// All that is around the game's screen follows the game from here.

import { Calendar } from "../child/calendar.ts";
import { Homework } from "../child/homework.ts";
import { Narrator } from "../child/narrator.ts";
import { byId } from "../elements.ts";
import { fillScreenAtFirstTouch } from "../input/full_screen.ts";
import { seatPlayers } from "../screen/seats.ts";
import { Speaker } from "../sound/speaker.ts";
import { Voice } from "../sound/voice.ts";
import { browserLanguage, notify, translate } from "../words.ts";
import { addressPairs, type Problem } from "./address.ts";
import type { Game, News, Start, Watcher } from "./game.ts";

const MOST_PROBLEMS = 3;

export class Shell implements Watcher {
  language = browserLanguage() ?? "en";
  private speaker = new Speaker();
  private voice = new Voice();
  private narrator: Narrator;
  private homework: Homework;
  private calendar: Calendar;
  private daily: Start["daily"];
  private inGame = false;
  private notices: HTMLElement[] = []; // about the address

  constructor(private game: Game) {
    this.narrator = new Narrator(game, this.voice);
    this.homework = new Homework(game);
    this.calendar = new Calendar(game);
  }

  opened(start: Start, switches: Record<string, boolean>, problems: Problem[]): void {
    this.daily = start.daily;
    seatPlayers([[], []]);
    for (const notice of this.notices.splice(0)) notice.remove();
    if (start.daily || start.title) return;
    if (switches.fullscreen) fillScreenAtFirstTouch();
    if ("speak" in switches) this.voice.turn(switches.speak);
    const more = problems.splice(MOST_PROBLEMS).length;
    if (more) problems.push(["more_problems", more]);
    this.notices = problems.map((problem) => notify(...problem));
  }

  follow(news: News): void {
    if (news.tone !== undefined) this.speaker.tone(news.tone);
    if (news.dimmed !== undefined) byId("screen").classList.toggle("dimmed", news.dimmed);
    if (news.language !== undefined) {
      this.language = news.language ?? browserLanguage() ?? "en";
      translate(this.language);
    }
    if (news.inGame !== undefined) this.showWayOut(news.inGame);
    if (news.unstoppable !== undefined)
      byId<HTMLButtonElement>("pause").disabled = news.unstoppable;
    if (news.callers) this.showKeys(news.callers);
    if (news.verbs) this.narrator.follow(news.words ?? []);
    if (news.sides) {
      seatPlayers(news.sides);
      this.game.fit();
    }
    if (news.task !== undefined) this.homework.follow(news.task);
    if (news.phase) this.enter(news.phase);
  }

  private showKeys(callers: number): void {
    document.querySelectorAll<HTMLElement>(".caller").forEach((key, player) => {
      key.hidden = player >= callers;
    });
  }

  private showWayOut(inGame: boolean): void {
    if (inGame === this.inGame) return;
    this.inGame = inGame;
    byId("pause").dataset.label = inGame ? "pause" : "back";
    byId("pause")
      .querySelector("use")
      ?.setAttribute("href", inGame ? "#bars" : "#back");
    translate();
  }

  private enter(phase: string): void {
    const { daily } = this;
    if (byId("daily").hidden === (phase === "title")) {
      byId("daily").hidden = phase !== "title";
      byId("pause").hidden = phase === "title";
    }
    if (!daily || !["over", "title"].includes(phase)) return;
    if (phase === "over") this.calendar.solve(daily.day, daily.level);
    this.game.powerOn(addressPairs(), { title: true });
    if (phase === "over") this.calendar.open();
  }
}
