// The teacher's panel: opening it, its passcode, playing what the form says, and the records.

import { download, onClick, onSubmit } from "./actions.js";
import { byId } from "./facts.js";
import { Form } from "./form.js";
import { offerHandhelds } from "./handhelds.js";
import { bareLink, offerHomework } from "./homework.js";
import { Refusal, say, speak } from "./words.js";

export class Panel {
  constructor(game, pristine) {
    this.game = game;
    this.form = new Form(game);
    offerHomework(this.form, pristine);
    offerHandhelds(this.form, game.python);
    byId("teacher").disabled = false;
    byId("teacher").onclick = () => this.open();
    byId("close").onclick = () => byId("panel").close();
    byId("panel").onclose = () => this.closed();
    onSubmit("gate", () => this.unlock());
    onSubmit("form", () => this.play());
    onClick("save-records", () => this.saveRecords());
  }

  open() {
    this.game.setAway(true);
    this.texts = this.game.python("in_force");
    this.texts.language ||= document.documentElement.lang;
    for (const status of document.querySelectorAll("#panel [role=status]")) status.textContent = "";
    this.showInside(!this.texts.passcode);
    byId("panel").showModal();
    if (this.texts.passcode) byId("passcode").focus();
  }

  showInside(shown) {
    byId("gate").hidden = shown;
    byId("inside").hidden = !shown;
    byId("passcode").value = "";
    if (shown) this.form.open(this.texts);
  }

  unlock() {
    byId("gate").querySelector("[role=status]").textContent = say("wrong_passcode");
    this.showInside(byId("passcode").value.trim() === this.texts.passcode);
  }

  closed() {
    speak(this.game.language);
    // Or the next player to press Enter would open the panel again.
    document.activeElement.blur();
    this.game.setAway(document.hidden);
  }

  play() {
    if (this.form.showMistake()) return;
    this.game.saves.settings = this.form.settings();
    // Or the old address would overrule the new settings at the next reload.
    if (location.hash) history.replaceState(null, "", bareLink());
    this.game.powerOn(this.form.pairs());
    byId("panel").close();
  }

  saveRecords() {
    this.game.turn();
    const records = this.game.python("records");
    if (!records) throw new Refusal("no_records");
    return say("saved", download("mathmaze-records.txt", records, "text/plain"));
  }
}
