// The maze of the day, and the calendar of the days solved. A missed day takes nothing away.

import { byId, drawing, element } from "../elements.ts";
import { addressPairs } from "../game/address.ts";
import type { Game } from "../game/game.ts";
import { ofBrowser } from "../storage/storage.ts";
import { say } from "../words.ts";

const DAY_MS = 86_400_000;
/** Days since 1970, by the calendar on the child's wall. */
const dayOf = (year: number, month: number, date: number) => Date.UTC(year, month, date) / DAY_MS;
const today = (now = new Date()) => dayOf(now.getFullYear(), now.getMonth(), now.getDate());
const solvedDays = () => ofBrowser.object<number>("days");

export class Calendar {
  private dialog = byId<HTMLDialogElement>("calendar");
  private monthsBack = 0;

  constructor(private game: Game) {
    byId("daily").onclick = () => this.open();
    byId("earlier").onclick = () => this.show(this.monthsBack + 1);
    byId("later").onclick = () => this.show(this.monthsBack - 1);
    byId("play-daily").onclick = () => {
      const picked = byId("levels").querySelector<HTMLInputElement>(":checked");
      const daily = { day: today(), level: Number(picked?.value) };
      game.powerOn(addressPairs(), { daily });
      this.dialog.close();
    };
    byId("daily").classList.toggle("finished", today() in solvedDays());
  }

  solve(day: number, level: number): void {
    ofBrowser.set("days", JSON.stringify({ ...solvedDays(), [day]: level }));
    byId("daily").classList.add("finished");
  }

  open(): void {
    const { levels, level } = this.game.ask<{ levels: number[]; level: number }>("daily_levels");
    const radio = (each: number) =>
      element("input", { type: "radio", name: "day", value: `${each}`, checked: each === level });
    const labels = levels.map((each) => element("label", {}, radio(each), `${each}`));
    byId("levels").replaceChildren(...labels);
    this.show(0);
    this.game.open(this.dialog);
  }

  private show(monthsBack: number): void {
    this.monthsBack = monthsBack;
    const [now, solved] = [new Date(), solvedDays()];
    const [year, month] = [now.getFullYear(), now.getMonth() - monthsBack];
    const first = dayOf(year, month, 1);
    const named = (day: number, options: Intl.DateTimeFormatOptions) =>
      new Date(day * DAY_MS).toLocaleDateString(document.documentElement.lang, {
        ...options,
        timeZone: "UTC",
      });
    const monday = first - ((first + 3) % 7);
    const cells = [0, 1, 2, 3, 4, 5, 6].map((day) =>
      element("b", {}, named(monday + day, { weekday: "short" })),
    );
    for (let day = monday; day < dayOf(year, month + 1, 1); day++) {
      const cell = element("span", {}, day < first ? "" : `${day - first + 1}`);
      cell.classList.toggle("today", day === today());
      if (day >= first && day in solved) {
        Object.assign(cell, { role: "img", ariaLabel: `${day - first + 1}: ${say("solved")}` });
        cell.prepend(drawing("star"));
      }
      cells.push(cell);
    }
    byId("month").textContent = named(first, { month: "long", year: "numeric" });
    byId("days").replaceChildren(...cells);
    byId("day-count").textContent = say("days_solved", Object.keys(solved).length);
    byId<HTMLButtonElement>("later").disabled = monthsBack === 0;
  }
}
