// The page's loop: it hands Python the time and the inputs, and shows what has changed.

import { pageFlags } from "./address.js";
import { Clock } from "./clock.js";
import { byId, facts } from "./facts.js";
import { fillScreenAtFirstTouch, seatPlayers, shapeShell, showKey, showLight } from "./shell.js";
import { Speaker } from "./speaker.js";
import { Saves } from "./storage.js";
import { asToml } from "./toml.js";
import { browserLanguage, notify, speak } from "./words.js";

const MOST_PROBLEMS = 3;

export class Game {
  constructor(python) {
    this.python = python;
    this.saves = new Saves();
    this.speaker = new Speaker();
    this.held = new Map(); // the key that each finger, keyboard key or controller holds down
    this.away = false;
    this.padEach = false; // each player has a controller
    this.racing = false; // the players search, and the first button wins
    this.turned = false; // since the last frame
    this.notices = []; // about the address
  }

  powerOn(pairs) {
    const { handheld, fullscreen, problems } = pageFlags(pairs);
    const settings = asToml({ ...facts.settings, ...this.saves.settings });
    this.python("power_on", handheld, settings, pairs, this.saves.all());
    this.handheld = handheld;
    this.clock = new Clock();
    this.inputs = [];
    shapeShell(handheld);
    if (fullscreen) fillScreenAtFirstTouch();
    if (this.away) this.clock.stop();
    this.turn();

    problems.push(...this.python("problems"));
    const more = problems.splice(MOST_PROBLEMS).length;
    if (more) problems.push(["more_problems", more]);
    for (const notice of this.notices) notice.remove();
    this.notices = problems.map((problem) => notify(...problem));
  }

  /** Inputs wait for the next turn, where their own time stamps put them in order. */
  input(stamp, verb, ...details) {
    this.inputs.push([this.clock.at(Math.min(stamp, performance.now())), verb, ...details]);
  }

  /** `hand` is which D-pad it is near: only one of them steers a path. */
  hold(holder, key, stamp, hand = "mouse") {
    if (this.away) return;
    this.release(holder, stamp);
    this.held.set(holder, { key, hand });
    this.input(stamp, "key", key, true, hand, this.padEach);
    showKey(key, true);
  }

  release(holder, stamp) {
    if (!this.held.has(holder)) return;
    const { key, hand } = this.held.get(holder);
    this.held.delete(holder);
    this.input(stamp, "key", key, false, hand, this.padEach);
    showKey(key, [...this.held.values()].some((other) => other.key === key));
  }

  /** A page that has lost the keyboard hears of no key going up. */
  releaseAll() {
    for (const holder of [...this.held.keys()]) this.release(holder, performance.now());
  }

  /** While the game is out of sight it is paused and silent, and its time stands still. */
  setAway(away) {
    if (away === this.away) return;
    this.away = away;
    if (!away) return this.clock.goOn();
    this.releaseAll();
    this.input(performance.now(), "leave");
    this.clock.stop();
    this.turn();
    this.speaker.tone(0);
  }

  /** Obeys a touch while its frame is still to come. In a race, an earlier one may yet arrive. */
  turnEarly() {
    if (this.racing || this.away || this.turned) return;
    this.turn();
    this.turned = true;
  }

  frame() {
    if (!this.away && (this.inputs.length || !this.turned)) this.turn();
    this.turned = false;
  }

  turn() {
    const inputs = this.inputs.splice(0).sort((a, b) => a[0] - b[0]);
    const saved = inputs.length || this.saves.stale ? this.saves.fromOthers() : {};
    const news = this.python("turn", this.clock.now(), inputs, saved);
    if (news.saves) this.saves.keep(news.saves);
    if (news.sides) seatPlayers(news.sides);
    if ("racing" in news) this.racing = news.racing;
    if ("tone" in news) this.speaker.tone(news.tone);
    if ("light" in news) showLight(news.light);
    if ("dimmed" in news) byId("screen").classList.toggle("dimmed", news.dimmed);
    if ("language" in news) speak((this.language = news.language ?? browserLanguage()));
  }

  /** What the script line `state` prints. */
  state() {
    this.turn();
    return this.python("state");
  }
}
