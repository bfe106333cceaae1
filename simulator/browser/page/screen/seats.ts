// The players' call buttons beside a handheld's screen, which has none of its own.

import { byId, drawing, element } from "../elements.ts";
import { P1 } from "../facts.ts";
import { labelKeys } from "../input/keyboard.ts";
import { translate } from "../words.ts";

/** Players count from 0. All buttons are of one size. */
export function seatPlayers([left, right]: number[][]): void {
  const most = Math.max(left.length, right.length);
  byId("shell").style.setProperty("--seats", `${most}`);
  byId("shell").classList.toggle("seated", most > 0);
  byId("left").replaceChildren(...left.map(seat));
  byId("right").replaceChildren(...right.map(seat));
  labelKeys();
  translate();
}

function seat(player: number): HTMLElement {
  const [number, key, cap] = [player + 1, `${P1 + player}`, element("kbd")];
  const button = element("button", { className: "seat", name: `call-${number}` });
  button.append(drawing(`p${number}`), cap);
  button.style.setProperty("--colour", `var(--p${number})`);
  Object.assign(button.dataset, { key, label: "call", fillings: `[${number}]` });
  cap.dataset.key = key;
  return button;
}
