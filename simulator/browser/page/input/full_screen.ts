// Filling the screen. A browser allows it only in answer to a touch or a key.

import { byId } from "../elements.ts";

function fill(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** The browser keeps the Esc that ends it, and a tablet ends it at a swipe, so that must pause. */
export function offerFullScreen(pause: () => void): void {
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  byId("fullscreen").onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : fill();
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || pause());
}

export function fillScreenAtFirstTouch(): void {
  const waiting = new AbortController();
  const touched = () => {
    waiting.abort();
    setTimeout(fill);
  };
  for (const type of ["pointerup", "keyup"]) addEventListener(type, touched, waiting);
}
