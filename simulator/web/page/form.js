// The teacher's form. Python says which fields there are, and whether their texts are sound.

import { byId, element, facts } from "./facts.js";
import { say, speak } from "./words.js";

export class Form {
  constructor(python, changed) {
    this.python = python;
    this.changed = changed;
    byId("fields").oninput = () => this.check();
  }

  open(texts) {
    this.fields = this.python("fields", texts);
    byId("fields").replaceChildren(...this.fields.map(labelled));
    this.check();
  }

  check() {
    const controls = byId("form").elements;
    const texts = Object.fromEntries(this.fields.map(({ name }) => [name, controls[name].value]));
    this.fields = this.python("fields", texts);
    speak(texts.language);
    for (const field of this.fields) refresh(field, controls[field.name]);
    this.changed();
  }

  /** The control that needs mending first, if any. */
  mistake() {
    const field = this.fields.find(({ shown, wrong }) => shown && wrong);
    return field && byId("form").elements[field.name];
  }

  /** Every setting's value, which is null for one that is left empty. */
  settings() {
    const fields = this.fields.filter(({ setting }) => setting);
    return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  }

  /** The address that starts this game, whatever was chosen in the browser that opens it. */
  pairs() {
    const given = this.fields.filter(({ shown, value }) => shown && value !== null);
    return given
      .filter(({ name }) => name !== "passcode")
      .map(({ name, value }) => [name === "mode" ? "start" : name, String(value)]);
  }
}

function labelled({ name, text, choices }) {
  const options = (choices ?? []).map((value) => element("option", { value }));
  const control = choices
    ? element("select", { name }, ...options)
    : element("input", { name, inputMode: "decimal", autocomplete: "off" });
  control.value = text;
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
