// Taps without the browser's help, which is quick enough to try every area of every screen.

window.tap = (name) => {
  const { x, y, width, height } = mathmaze.areas().find((area) => area.name === name);
  const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, pointerId: 9 };
  const target = document.elementFromPoint(place.clientX, place.clientY);
  for (const type of ["pointerdown", "pointerup"]) {
    target.dispatchEvent(new PointerEvent(type, place));
    wait(20);
  }
  target.dispatchEvent(new PointerEvent("click", { ...place, detail: 1 }));
  wait(420, 140);
};

/** A step is an area to tap, milliseconds to wait, or after a `?` a phase to wait for. */
window.walk = (address, steps) => {
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", `#${address}`);
  dispatchEvent(new Event("hashchange"));
  wait(420, 140);
  for (const step of steps) {
    if (Number(step)) wait(Number(step), 200);
    else if (step[0] !== "?") tap(step);
    else for (let n = 0; n < 400 && mathmaze.state().phase !== step.slice(1); n++) wait(400, 200);
  }
};

window.seen = () => {
  const canvas = document.getElementById("picture");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const picture = new Int32Array(data.buffer).reduce((sum, pixel) => (sum * 31 + pixel) | 0);
  return { ...mathmaze.state(), picture };
};
