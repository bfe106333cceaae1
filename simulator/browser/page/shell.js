// The handheld around the screen: its buttons, its light and its full-screen switch.

import { byId, element } from "./facts.js";
import { speak } from "./words.js";

const KEYBOARD = ["Q", "Enter", "V", "M"];

export function shapeShell({ width, height }) {
  byId("shell").style.setProperty("--aspect", width / height);
}

/** Gives each player, counted from 0, a button on their side. All are of one size. */
export function seatPlayers([left, right]) {
  byId("shell").style.setProperty("--seats", Math.max(left.length, right.length));
  byId("left").replaceChildren(...left.map(seat));
  byId("right").replaceChildren(...right.map(seat));
  speak();
}

function seat(player) {
  const key = `p${player + 1}`;
  const cap = element("span", { className: "cap" });
  cap.innerHTML = `<svg viewBox="0 0 100 100"><use href="#${key}"/></svg>`;
  cap.append(element("kbd", {}, KEYBOARD[player]));
  const button = element("button", { className: "seat", tabIndex: -1 }, cap);
  button.style.setProperty("--colour", `var(--${key})`);
  Object.assign(button.dataset, { key, label: "player", fillings: `[${player + 1}]` });
  return button;
}

export function showKey(key, down) {
  for (const button of document.querySelectorAll(`[data-key="${key}"]`)) {
    button.classList.toggle("down", down);
  }
}

export function showLight(rgb) {
  byId("bezel").style.setProperty("--light", rgb ? `#${rgb.toString(16).padStart(6, "0")}` : "");
}

export function offerFullScreen() {
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  byId("fullscreen").onclick = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else fillScreen();
  };
}

/** A browser allows it only in answer to a touch or a key. */
export function fillScreenAtFirstTouch() {
  const waiting = new AbortController();
  const fill = () => {
    waiting.abort();
    setTimeout(fillScreen);
  };
  for (const type of ["pointerup", "keyup"]) addEventListener(type, fill, waiting);
}

function fillScreen() {
  document.documentElement.requestFullscreen?.().catch(() => {});
}
