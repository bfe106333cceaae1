// Notes when the first picture is drawn, and for each timed touch how long it is from the touch's
// own stamp to the end of the first frame that shows what it changed.

window.delays = [];
let touched = null;
let painted = false;
const clip = CanvasRenderingContext2D.prototype.clip;
CanvasRenderingContext2D.prototype.clip = function () {
  clip.call(this);
  painted = true;
};
for (const type of ["pointerdown", "pointerrawupdate", "pointerup"]) {
  const note = (event) => {
    if (type === window.timed) [touched, painted, window.timed] = [event.timeStamp, false, null];
  };
  addEventListener(type, note, { capture: true });
}
const ask = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (frame) => {
  if (painted && !window.firstPicture) {
    window.firstPicture = performance.now();
    console.debug("first picture");
  }
  return ask((now) => {
    frame(now);
    if (touched === null || !painted) return;
    delays.push(performance.now() - touched);
    touched = null;
  });
};
