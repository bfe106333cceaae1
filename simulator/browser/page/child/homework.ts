// A homework link's task: how far it has got, and sending the result to the teacher at its end.

import { byId } from "../elements.ts";
import type { Game } from "../game/game.ts";
import { offerRecords } from "../teacher/sending.ts";
import { say } from "../words.ts";

export interface Task {
  done: number;
  goal: number;
  pupil: number;
  /** No answer or verdict is on the screen. */
  atRest: boolean;
}

export class Homework {
  private task: Task | null = null;
  private offered = new Set<number>();

  constructor(private game: Game) {
    byId("task").onclick = () => this.open();
    offerRecords(byId("result"), "mathmaze-result.txt", () => game.ask("result"));
  }

  follow(task: Task | null): void {
    this.task = task;
    byId("task").hidden = !task;
    if (!task) return;
    const finished = task.done >= task.goal;
    byId("task-count").textContent = `${Math.min(task.done, task.goal)}/${task.goal}`;
    byId("task").classList.toggle("finished", finished);
    byId("task").setAttribute("aria-label", `${byId("task-count").textContent} ${say("send")}`);
    if (finished && task.atRest && !this.offered.has(task.pupil)) this.open();
  }

  private open(): void {
    if (!this.task) return;
    const { done, goal, pupil } = this.task;
    if (done >= goal) this.offered.add(pupil);
    byId("sending").classList.toggle("finished", done >= goal);
    byId("sending-title").textContent = done >= goal ? say("task_done") : say("so_far", done, goal);
    this.game.open(byId("sending"));
  }
}
