// The teacher's form. Python says which fields there are, and whether their texts are sound.

import { byId, element, facts } from "./facts.js";
import { say, speak } from "./words.js";

export class Form {
  constructor(game) {
    this.game = game;
    this.onChange = () => {};
    byId("fields").oninput = () => this.check();
  }

  open(texts) {
    this.fields = this.game.python("fields", texts);
    byId("fields").replaceChildren(...this.fields.map(labelled));
    this.check();
  }

  check() {
    const controls = byId("form").elements;
    const texts = Object.fromEntries(this.fields.map(({ name }) => [name, controls[name].value]));
    this.fields = this.game.python("fields", texts);
    speak(texts.language);
    for (const field of this.fields) refresh(field, controls[field.name]);
    this.onChange();
  }

  /** The name of the first field that needs mending, if any. */
  mistake() {
    return this.fields.find(({ shown, wrong }) => shown && wrong)?.name;
  }

  /** Returns whether there is one. */
  showMistake() {
    if (this.mistake()) byId("form").elements[this.mistake()].focus();
    return Boolean(this.mistake());
  }

  /** Every setting's value, which is null for one that is left empty. */
  settings() {
    const fields = this.fields.filter(({ setting }) => setting);
    return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  }

  /** The address that starts this game, whatever was chosen in the browser that opens it. */
  pairs() {
    const given = this.fields.filter(({ shown, value }) => shown && value !== null);
    const pairs = given
      .filter(({ name }) => name !== "passcode")
      .map(({ name, value }) => [name === "mode" ? "start" : name, String(value)]);
    const board = this.game.handheld.name;
    return board === facts.board ? pairs : [...pairs, ["board", board]];
  }
}

function labelled({ name, text, choices, several }) {
  const options = (choices ?? []).map((value) => element("option", { value }));
  const control = choices
    ? element("select", { name }, ...options)
    : element("input", { name, autocomplete: "off" });
  control.value = text;
  // A phone's number pad has no comma.
  if (!choices && !several) control.inputMode = "numeric";
  return element("label", {}, element("span"), control, element("small"));
}

function refresh({ name, choices, allowed, shown, wrong }, control) {
  const [title, , note] = control.parentNode.children;
  // win_1 to win_4 share their words.
  const [, stem, player] = name.match(/^(.*?)(?:_(\d))?$/);
  const words = player ? `own_${stem}` : name;
  control.parentNode.hidden = !shown;
  control.setAttribute("aria-invalid", wrong);
  title.textContent = say(words, player) ?? name;
  note.textContent = wrong ? say("allowed", allowed) : (say(`${words}_note`) ?? "");
  choices?.forEach((value, place) => {
    const answer = String(choices) === "0,1" ? say(value ? "yes" : "no") : value;
    const own = name === "language" ? facts.words[value]?.name : say(`${words}_${value}`);
    control.options[place].text = own ?? answer;
  });
}
