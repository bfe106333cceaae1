// Starts the game, and takes a turn of it for every frame.

import { unpack } from "./archive.ts";
import type { Described } from "./child/narrator.ts";
import { byId } from "./elements.ts";
import { addressPairs } from "./game/address.ts";
import { Game } from "./game/game.ts";
import { startPython } from "./game/python.ts";
import { Shell } from "./game/shell.ts";
import { Controllers } from "./input/controllers.ts";
import { listenToFingers, takeKeyboard } from "./input/fingers.ts";
import { offerFullScreen } from "./input/full_screen.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { Screen } from "./screen/screen.ts";
import { loadTypeface, measure } from "./screen/typeface.ts";
import { settleIn } from "./storage/installing.ts";
import { Panel } from "./teacher/panel.ts";
import { browserLanguage, notify, translate } from "./words.ts";

async function start(): Promise<void> {
  const pristine = document.documentElement.cloneNode(true) as HTMLElement;
  byId("forbidden").remove();
  const [runtime, drive] = ["runtime", "drive"].map((id) => unpack(byId(id).textContent ?? ""));
  const files = await runtime;
  const [python] = await Promise.all([
    startPython(files["micropython.wasm"], drive, { measure }),
    loadTypeface(files),
  ]);
  byId("shell").hidden = false;
  const game = new Game(python, new Screen(JSON.parse(new TextDecoder().decode(files.drawings))));
  const shell = new Shell(game);
  game.watcher = shell;
  game.powerOn(addressPairs());
  new Panel(game, pristine);
  listen(game, shell);
  settleIn();

  const controllers = new Controllers();
  const frame = () => {
    controllers.poll(game.inputs);
    game.frame();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  Object.assign(window, { mathmaze: { state: () => game.ask("state"), areas: () => areas(game) } });
}

function listen(game: Game, shell: Shell): void {
  listenToKeyboard(game);
  listenToFingers(game);
  offerFullScreen(() => game.pause());
  document.addEventListener("visibilitychange", () => game.inSight());
  game.inSight();
  addEventListener("blur", () => game.inputs.releaseAll());
  addEventListener("hashchange", () => game.powerOn(addressPairs()));
  addEventListener("resize", () => game.fit());
  new ResizeObserver(() => game.fit()).observe(byId("stage"));
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".cross")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      translate(shell.language);
      // Or the next player to press Enter would open it again.
      takeKeyboard();
      game.inSight();
    });
  }
  if (window.top === window) takeKeyboard();
}

/** What can be touched now, in CSS pixels. While a dialog is open, that is only its own. */
function areas(game: Game) {
  game.fit();
  const dialog = document.querySelector("dialog[open]");
  const drawn = dialog ? [] : (game.ask<Described | null>("describe")?.areas ?? []);
  const buttons = (dialog ?? byId("shell")).querySelectorAll<HTMLButtonElement>(
    "[name]:is(button:enabled)",
  );
  const beside = [...buttons].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { name: button.name, x, y, width, height };
  });
  const taken = new Set(beside.map(({ name }) => name));
  return [
    ...drawn.map(([name, box]) => ({ name, ...game.screen.inWindow(box) })),
    ...beside,
  ].filter(({ name, width }, place) => width && (place >= drawn.length || !taken.has(name)));
}

function fail(error: unknown): void {
  translate(browserLanguage() ?? "en");
  const words = String((error as Error | null)?.message ?? error);
  const forbidden = /content.security.policy|unsafe-eval|CSP/i.test(words);
  if (forbidden) notify("forbidden", "script-src 'wasm-unsafe-eval'");
  else notify("failed", words.slice(0, 300));
}

addEventListener("error", (event) => event.error && fail(event.error), { once: true });
start().catch((error) => {
  fail(error);
  console.error(error);
});
