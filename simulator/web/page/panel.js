// The teacher's panel: what its buttons do.

import { deploy, zipFor } from "./deploy.js";
import { byId, element, facts } from "./facts.js";
import { Form } from "./form.js";
import { Refusal, say, speak } from "./words.js";

export class Panel {
  /** `pristine` is the page as it was loaded. */
  constructor(game, pristine) {
    this.game = game;
    this.pristine = pristine;
    this.form = new Form(game.python, () => this.showLink());
    const online = location.protocol.startsWith("http");
    const writes = Boolean(window.showDirectoryPicker);
    byId("link-note").dataset.say = online ? "link_note" : "link_note_file";
    byId("drive-note").dataset.say = writes ? "drive_note" : "zip_note";
    byId("write").hidden = !writes;
    const any = element("option", { value: "" });
    any.dataset.say = "any_handheld";
    byId("handheld").append(any, ...facts.handhelds.map((each) => new Option(each.title, each.name)));

    byId("teacher").disabled = false;
    byId("teacher").onclick = () => this.open();
    byId("close").onclick = () => byId("panel").close();
    byId("panel").onclose = () => this.closed();
    byId("link").onfocus = () => byId("link").select();
    onSubmit("gate", () => this.unlock());
    onSubmit("form", () => this.play());
    this.onClick("copy", () => this.copyLink());
    this.onClick("save-page", () => this.savePage());
    this.onClick("zip", () => this.saveZip());
    this.onClick("write", (tell) => this.write(tell));
    this.onClick("save-records", () => this.saveRecords(), { needsForm: false });
  }

  open() {
    this.game.setAway(true);
    this.language = document.documentElement.lang;
    this.texts = this.game.python("in_force");
    this.texts.language ||= this.language;
    for (const status of document.querySelectorAll("#panel [role=status]")) status.textContent = "";
    byId("passcode").value = "";
    byId("fields").replaceChildren();
    this.showInside(!this.texts.passcode);
    byId("panel").showModal();
    if (this.texts.passcode) byId("passcode").focus();
  }

  showInside(shown) {
    byId("gate").hidden = shown;
    byId("inside").hidden = !shown;
    if (shown) this.form.open(this.texts);
  }

  unlock() {
    this.showInside(byId("passcode").value.trim() === this.texts.passcode);
    byId("passcode").value = "";
    byId("gate").querySelector("[role=status]").textContent = say("wrong_passcode");
  }

  closed() {
    speak(this.language);
    // Or the next player to press Enter would open the panel again.
    document.activeElement.blur();
    this.game.setAway(document.hidden);
  }

  /** What the action returns, or throws, is shown under its button. */
  onClick(id, action, { needsForm = true } = {}) {
    const status = byId(id).parentNode.querySelector("[role=status]");
    const tell = (words, failed = false) => {
      status.textContent = words;
      status.classList.toggle("failed", failed);
    };
    byId(id).onclick = async () => {
      if (needsForm && this.form.mistake()) return this.form.mistake().focus();
      if (this.busy) return;
      this.busy = true;
      try {
        tell(await action(tell));
      } catch (error) {
        const known = error instanceof Refusal;
        tell(known ? say(error.message, ...error.fillings) : say("went_wrong", error.message), true);
      }
      this.busy = false;
      status.scrollIntoView({ block: "nearest" });
    };
  }

  pairs() {
    const { name } = this.game.handheld;
    return [...this.form.pairs(), ...(name === facts.board ? [] : [["board", name]])];
  }

  address() {
    return this.pairs().map((pair) => pair.join("=")).join("&");
  }

  showLink() {
    byId("link").value = this.form.mistake() ? "" : `${bareLink()}#${this.address()}`;
  }

  play() {
    if (this.form.mistake()) return this.form.mistake().focus();
    this.game.saves.settings = this.form.settings();
    // Or the old address would overrule the new settings at the next reload.
    if (location.hash) history.replaceState(null, "", bareLink());
    this.game.powerOn(this.pairs());
    this.language = document.documentElement.lang;
    byId("panel").close();
  }

  async copyLink() {
    byId("link").focus();
    try {
      await navigator.clipboard.writeText(byId("link").value);
      return say("copied");
    } catch {
      return say("copy_by_hand");
    }
  }

  savePage() {
    const page = this.pristine.cloneNode(true);
    page.dataset.address = this.address();
    const file = new Blob([`<!doctype html>\n${page.outerHTML}`], { type: "text/html" });
    return say("saved", download("mathmaze-homework.html", file));
  }

  saveRecords() {
    this.game.turn();
    const records = this.game.python("records");
    if (!records) throw new Refusal("no_records");
    return say("saved", download("mathmaze-records.txt", new Blob([records], { type: "text/plain" })));
  }

  async saveZip() {
    const name = byId("handheld").value;
    if (!name) throw new Refusal("choose_handheld");
    const file = await zipFor(name, { ...facts.settings, ...this.form.settings() });
    return say("zipped", download(`mathmaze-${name}.zip`, file));
  }

  async write(tell) {
    const root = await showDirectoryPicker({ mode: "readwrite" }).catch((error) => {
      if (error.name !== "AbortError") throw error;
    });
    if (!root) return "";
    const values = { ...facts.settings, ...this.form.settings() };
    const advance = (share) => tell(say("writing", Math.floor(100 * share)));
    return deploy(this.game.python, root, byId("handheld").value, values, advance);
  }
}

const bareLink = () => location.href.split("#")[0];

function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

function download(name, file) {
  element("a", { href: URL.createObjectURL(file), download: name }).click();
  return name;
}
