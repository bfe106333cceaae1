// Fingers, pens and the mouse: on the shell's keys, and on the screen.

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
    if (key) return game.hold(event.pointerId, key, event.timeStamp);
    onScreen.add(event.pointerId);
    touch("down", event);
  });
  addEventListener("pointermove", (event) => {
    if (!onScreen.has(event.pointerId)) return;
    // A quick finger turns a corner between two frames.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) touch("move", move);
  });
  addEventListener("pointerup", (event) => {
    game.release(event.pointerId, event.timeStamp);
    if (onScreen.delete(event.pointerId)) touch("up", event);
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
  // A held button must not take the keyboard, open a menu or zoom the page.
  for (const type of ["mousedown", "contextmenu", "gesturestart"]) {
    shell.addEventListener(type, (event) => event.preventDefault());
  }
}
