// Turns the keyboard into the handheld's keys, as the desktop window does.

// By position, not by letter, so that they also work on a Bulgarian or a French layout.
const KEYS = {
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyQ: "p1",
  Space: "p1",
  Enter: "p2",
  NumpadEnter: "p2",
  KeyV: "p3",
  KeyM: "p4",
  Escape: "menu",
};

export function listenToKeyboard(game) {
  addEventListener("keydown", (event) => {
    const key = KEYS[event.code];
    // Enter and the space bar belong to a button that was reached with Tab.
    const clicks = [" ", "Enter"].includes(event.key) && event.target.closest?.("button");
    if (!key || clicks || game.away || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const hand = event.code.startsWith("Arrow") ? "arrows" : "letters";
    if (!event.repeat) game.hold(event.code, key, event.timeStamp, hand);
  });
  addEventListener("keyup", (event) => game.release(event.code, event.timeStamp));
}
