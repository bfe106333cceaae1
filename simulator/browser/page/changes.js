// Works out which parts of the screen differ from the last picture.

export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const within = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const around = (a, b) => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Boxes that do not overlap, around the shapes that came, went, changed or passed another. */
export function changes(before, now) {
  const places = new Map(before.map((shape, place) => [shape.look, place]));
  const kept = [];
  const boxes = [];
  let front = -1;
  for (const shape of now) {
    const place = places.get(shape.look);
    if (place > front) kept[(front = place)] = true;
    else join(boxes, shape);
  }
  before.forEach((shape, place) => kept[place] || join(boxes, shape));
  return boxes;
}

function join(boxes, box) {
  const met = boxes.findIndex((other) => overlap(other, box));
  if (met < 0) boxes.push(box);
  else join(boxes, around(box, boxes.splice(met, 1)[0]));
}
