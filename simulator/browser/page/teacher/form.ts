// The teacher's form. Python says which fields there are, and whether their texts are sound.

import { byId, element } from "../elements.ts";
import { facts, type Settings } from "../facts.ts";
import type { Python } from "../game/python.ts";
import { say, translate } from "../words.ts";

interface Field {
  name: string;
  text: string;
  choices: (string | number)[] | null;
  several: boolean;
  allowed: string;
  folded: boolean;
  shown: boolean;
  wrong: boolean;
}

/** What the texts come to. `address` starts that game, and names what differs from the page. */
interface Filled {
  fields: Field[];
  settings: Settings;
  address: string;
}

type Control = HTMLInputElement | HTMLSelectElement;
const controlOf = (name: string) => byId("form").querySelector(`[name=${name}]`) as Control;

export class Form {
  filled: Filled = { fields: [], settings: {}, address: "" };

  constructor(
    private python: Python,
    private changed: () => void,
  ) {
    byId("form").oninput = () => this.check();
  }

  open(texts: Record<string, string>): void {
    this.filled = this.python("filled", texts);
    const { fields } = this.filled;
    byId("fields").replaceChildren(...fields.filter((field) => !field.folded).map(labelled));
    byId("more-fields").replaceChildren(...fields.filter((field) => field.folded).map(labelled));
    this.check();
  }

  private check(): void {
    const pairs = this.filled.fields.map(({ name }) => [name, controlOf(name).value]);
    const texts = Object.fromEntries(pairs);
    this.filled = this.python("filled", texts);
    translate(texts.language);
    this.filled.fields.forEach(refresh);
    this.changed();
  }

  /** The first field that needs mending, if any. */
  mistake(): Field | undefined {
    return this.filled.fields.find(({ shown, wrong }) => shown && wrong);
  }

  /** Returns whether there is one. */
  showMistake(): boolean {
    const field = this.mistake();
    if (field?.folded) byId<HTMLDetailsElement>("more").open = true;
    if (field) controlOf(field.name).focus();
    return Boolean(field);
  }
}

function labelled({ name, text, choices, several }: Field): HTMLElement {
  const options = (choices ?? []).map((value) => element("option", { value: String(value) }));
  const control = choices
    ? element("select", { name }, ...options)
    : element("input", { name, autocomplete: "off" });
  control.value = text;
  // A phone's number pad has no comma.
  if (!choices && !several) control.inputMode = "numeric";
  return element("label", {}, element("span"), control, element("small"));
}

function refresh({ name, choices, allowed, shown, wrong }: Field): void {
  const control = controlOf(name);
  const label = control.parentElement as HTMLElement;
  const [title, , note] = label.children;
  // win_1 to win_4 share their words.
  const [, stem, player] = name.match(/^(.*?)(?:_(\d))?$/) ?? [];
  const words = player ? `own_${stem}` : name;
  label.hidden = !shown;
  control.setAttribute("aria-invalid", String(wrong));
  title.textContent = say(words, player) || name;
  note.textContent = wrong ? say("allowed", allowed) : say(`${words}_note`);
  choices?.forEach((value, place) => {
    const answer = String(choices) === "0,1" ? say(value ? "yes" : "no") : String(value);
    const own = name === "language" ? facts.words[value]?.name : say(`${words}_${value}`);
    (control as HTMLSelectElement).options[place].text = own || answer;
  });
}
