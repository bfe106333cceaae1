// Starts the game, and takes a turn of it for every frame.

import { addressPairs, pageFlags } from "./address.js";
import { Controllers } from "./controllers.js";
import { byId } from "./facts.js";
import { listenToFingers } from "./fingers.js";
import { Game } from "./game.js";
import { listenToKeyboard } from "./keyboard.js";
import { Painter } from "./painter.js";
import { Panel } from "./panel.js";
import { startPython } from "./python.js";
import { offerFullScreen, shapeShell } from "./shell.js";
import { browserLanguage, notify, speak } from "./words.js";

async function start() {
  const pristine = document.documentElement.cloneNode(true);
  shapeShell(pageFlags(addressPairs()).handheld);
  const game = new Game(await startPython(new Painter(byId("screen"))));
  new Panel(game, pristine);
  game.powerOn(addressPairs());
  offerFullScreen();
  listenToKeyboard(game);
  listenToFingers(game, byId("shell"), byId("screen"));

  const mindSight = () => game.setAway(document.hidden || byId("panel").open);
  document.addEventListener("visibilitychange", mindSight);
  mindSight();
  addEventListener("blur", () => game.releaseAll());
  addEventListener("hashchange", () => game.powerOn(addressPairs()));

  const controllers = new Controllers(game);
  const frame = () => {
    controllers.poll();
    game.frame();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  window.mathmaze = { state: () => game.state() };
}

function fail(error) {
  speak(browserLanguage());
  notify("failed", String(error?.message ?? error).slice(0, 300));
}

addEventListener("error", (event) => fail(event.error), { once: true });
start().catch((error) => {
  fail(error);
  console.error(error);
});
