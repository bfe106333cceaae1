// The teacher's panel: this device's settings and classes, a link to their game, and the records.

import { byId, element, onSubmit } from "../elements.ts";
import { facts } from "../facts.ts";
import { bareLink, pairsIn } from "../game/address.ts";
import type { Game } from "../game/game.ts";
import { storeClass, storedClasses, storeSettings } from "../storage/teachers.ts";
import { say } from "../words.ts";
import { Form } from "./form.ts";
import { Gate } from "./gate.ts";
import { copy, offerRecords, onClick, save } from "./sending.ts";

export class Panel {
  private dialog = byId<HTMLDialogElement>("panel");
  private link = byId<HTMLInputElement>("link");
  private form: Form;

  /** `pristine` is the page as it was loaded. */
  constructor(
    private game: Game,
    private pristine: HTMLElement,
  ) {
    const form = new Form(game.python, () => {
      this.link.value = form.mistake() ? "" : `${bareLink()}#${this.address()}`;
    });
    this.form = form;
    const inForce = () => game.python<Record<string, string>>("in_force");
    const gate = new Gate(() => {
      const texts = inForce();
      form.open({ ...texts, language: texts.language || document.documentElement.lang });
      this.listClasses();
    });
    byId("teacher").onclick = () => {
      game.open(this.dialog);
      gate.ask(inForce().passcode);
    };
    this.dialog.addEventListener("close", () => gate.stop());
    byId("link-note").dataset.say = location.protocol === "file:" ? "link_note_file" : "link_note";
    byId("desk").hidden = !facts.desk || location.protocol === "file:";
    onSubmit(byId("form"), byId("play"), () => this.play());
    onClick(byId("copy"), () => (form.showMistake() ? "" : copy(this.link)));
    onClick(byId("save-page"), () => (form.showMistake() ? "" : this.savePage()));
    offerRecords(byId("records"), "mathmaze-records.txt", () => game.ask("records"));
  }

  private address(): string {
    const board = this.game.screen.handheld?.name ?? null;
    return this.form.filled.address + (board === facts.board ? "" : `&board=${board}`);
  }

  private play(): void {
    if (this.form.showMistake()) return;
    storeSettings(this.form.filled.settings);
    const pairs = pairsIn(this.address());
    // Or the old address would start its own game at the next reload.
    if (bareLink() !== location.href) history.replaceState(null, "", bareLink());
    this.game.powerOn(pairs, { fresh: true });
    this.dialog.close();
  }

  private savePage(): string {
    const page = this.pristine.cloneNode(true) as HTMLElement;
    const { passcode: _, ...settings } = facts.settings;
    const told = JSON.stringify({ ...facts, settings, desk: false }).replaceAll("<", "\\u003c");
    page.querySelector("#facts")?.replaceChildren(told);
    for (const part of page.querySelectorAll("[data-site]")) part.remove();
    page.dataset.address = this.address();
    return save("mathmaze-homework.html", `<!doctype html>\n${page.outerHTML}`, "text/html");
  }

  private listClasses(): void {
    const classes = this.game.python<[mark: string, title: string][]>("titles", storedClasses());
    const rows = classes.map(([mark, title]) => {
      const onclick = () => {
        storeClass(mark, "");
        if (bareLink() !== location.href) history.replaceState(null, "", bareLink());
        this.game.powerOn([]);
        this.listClasses();
      };
      return element("li", {}, `${title} `, element("button", { onclick }, say("take_off")));
    });
    byId("classes").hidden = !rows.length;
    byId("class-list").replaceChildren(...rows);
  }
}
