// On a site: working offline, and keeping the records when the browser tidies up.

import { notify } from "../words.ts";
import { ofBrowser } from "./storage.ts";

const REMIND_MS = 7 * 86_400_000;

export function settleIn(): void {
  if (!location.protocol.startsWith("http") || window.top !== window) return;
  if (document.querySelector("link[rel=manifest]")) {
    navigator.serviceWorker?.register("offline.js").catch(console.warn);
  }
  // Firefox asks the user, so not before the page is used.
  const keep = () => navigator.storage?.persist?.();
  addEventListener("pointerup", keep, { once: true });
  addEventListener("keyup", keep, { once: true });

  // Only an iPad's or iPhone's Safari has this. It clears a site after seven days away.
  const inSafari = (navigator as { standalone?: boolean }).standalone === false;
  const apple = /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const installed = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  const due = Date.now() - Number(ofBrowser.get("suggested")) > REMIND_MS;
  if ((inSafari || apple) && !installed && due) {
    notify("install").addEventListener("click", () => ofBrowser.set("suggested", `${Date.now()}`));
  }
}
