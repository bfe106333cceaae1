// Fingers, pens and the mouse: on the game's screen, and on the buttons beside it.

import { byId } from "../elements.ts";
import type { Game } from "../game/game.ts";

// Chrome holds a pointermove back for a frame or two, and sends its raw twin at once.
const MOVE = ("onpointerrawupdate" in window ? "pointerrawupdate" : "pointermove") as "pointermove";

const within = (event: Event, selector: string) =>
  (event.target as Element).closest<HTMLElement>(selector);
const keyAt = (event: Event) => within(event, "button[data-key]")?.dataset.key;

export function listenToFingers(game: Game): void {
  const shell = byId("shell");
  const onScreen = new Set<number>();
  const touch = (verb: string, event: PointerEvent) => {
    const [x, y] = game.screen.placeOf(event.clientX, event.clientY);
    game.inputs.add(event.timeStamp, verb, event.pointerId, x, y);
  };

  shell.addEventListener("pointerdown", (event) => {
    const key = keyAt(event);
    if (event.button || !(key || within(event, "#stage"))) return;
    if (key) {
      game.inputs.hold(event.pointerId, Number(key), event.timeStamp);
    } else {
      onScreen.add(event.pointerId);
      touch("down", event);
    }
    game.turnEarly();
    takeKeyboard();
  });
  addEventListener(MOVE, (event) => {
    if (!onScreen.has(event.pointerId)) return;
    // A quick finger turns a corner between two frames.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) touch("move", move);
    game.turnEarly();
  });
  addEventListener("pointerup", (event) => {
    game.inputs.release(event.pointerId, event.timeStamp);
    if (!onScreen.delete(event.pointerId)) return;
    touch("up", event);
    game.turnEarly();
  });
  addEventListener("pointercancel", ({ pointerId, timeStamp }) => {
    game.inputs.release(pointerId, timeStamp);
    if (onScreen.delete(pointerId)) game.inputs.add(timeStamp, "cancel", pointerId);
  });

  // A screen reader or a switch clicks, with no pointer.
  shell.addEventListener("click", (event) => {
    const [key, area] = [keyAt(event), within(event, "[data-area]")?.dataset.area];
    if (area) game.inputs.add(event.timeStamp, "area", area);
    if (!key || event.detail || (event as PointerEvent).pointerType) return;
    game.inputs.hold("click", Number(key), event.timeStamp);
    game.inputs.release("click", event.timeStamp);
  });
  // Or the browser would act out each tap again as a mouse's, ahead of the tap's picture.
  const keepFromBrowser = (event: Event) => {
    if (event.cancelable && within(event, "button[data-key], #stage")) event.preventDefault();
  };
  shell.addEventListener("touchstart", keepFromBrowser, { passive: false });
  // A held button must not take the keyboard, open a menu or zoom the page.
  for (const type of ["mousedown", "contextmenu", "gesturestart"]) {
    shell.addEventListener(type, (event) => event.preventDefault());
  }
}

/** From a button, or inside a frame from the page around it. */
export function takeKeyboard(): void {
  const screen = byId("screen");
  if (!document.hasFocus()) window.focus();
  if (document.activeElement !== screen) screen.focus({ preventScroll: true });
}
