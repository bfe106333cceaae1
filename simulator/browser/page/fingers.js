// Fingers, pens and the mouse: on the shell's keys, and on the screen.

// Chrome holds a pointermove back for a frame or two, and sends its raw twin at once.
const MOVE = "onpointerrawupdate" in window ? "pointerrawupdate" : "pointermove";

export function listenToFingers(game, shell, canvas) {
  const onScreen = new Set();
  const touch = (verb, event) => {
    const box = canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * canvas.width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * canvas.height) / box.height);
    game.input(event.timeStamp, verb, event.pointerId, x, y);
  };

  shell.addEventListener("pointerdown", (event) => {
    const key = event.target.closest("[data-key]")?.dataset.key;
    if (event.button || !(key || event.target.closest("#bezel"))) return;
    document.activeElement.blur();
    if (key) {
      game.hold(event.pointerId, key, event.timeStamp);
      game.turnEarly();
    } else {
      onScreen.add(event.pointerId);
      touch("down", event);
    }
  });
  addEventListener(MOVE, (event) => {
    if (!onScreen.has(event.pointerId)) return;
    // A quick finger turns a corner between two frames.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) touch("move", move);
    game.turnEarly();
  });
  addEventListener("pointerup", (event) => {
    game.release(event.pointerId, event.timeStamp);
    if (!onScreen.delete(event.pointerId)) return;
    touch("up", event);
    game.turnEarly();
  });
  addEventListener("pointercancel", (event) => {
    game.release(event.pointerId, event.timeStamp);
    if (onScreen.delete(event.pointerId)) game.input(event.timeStamp, "cancel", event.pointerId);
  });

  // A screen reader or a switch clicks, with no pointer.
  shell.addEventListener("click", (event) => {
    const key = event.target.closest("[data-key]")?.dataset.key;
    if (!key || event.detail || event.pointerType) return;
    game.hold("click", key, event.timeStamp);
    game.release("click", event.timeStamp);
  });
  // Or the browser would act out each tap again as a mouse's, ahead of the tap's picture.
  const keepFromBrowser = (event) => {
    if (event.cancelable && event.target.closest("[data-key], #bezel")) event.preventDefault();
  };
  shell.addEventListener("touchstart", keepFromBrowser, { passive: false });
  // A held button must not take the keyboard, open a menu or zoom the page.
  for (const type of ["mousedown", "contextmenu", "gesturestart"]) {
    shell.addEventListener(type, (event) => event.preventDefault());
  }
}
