// Time and frames pass only in `wait`. An event is stamped `lag` ms before it is sent.

let now = 1000;
const frames = [];
window.lag = 0;
window.realFrame = requestAnimationFrame.bind(window);
performance.now = () => now;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now - window.lag });
window.requestAnimationFrame = (frame) => frames.push(frame);
window.wait = (ms, stride = 20) => {
  const end = now + ms;
  do {
    now = Math.min(now + stride, end);
    for (const frame of frames.splice(0)) frame(now);
  } while (now < end);
};
