// Which part of the desk is open. It stands in the address, so Back and a reload work.

import { Watched } from "../kit/watched.ts";

export const PARTS = ["classes", "lesson", "handhelds", "homework", "report", "league"] as const;
export type Place = (typeof PARTS)[number] | "new";

const named = (): Place =>
  [...PARTS, "new" as const].find((part) => `#${part}` === location.hash) ?? "classes";

export const place = new Watched(named());
addEventListener("hashchange", () => {
  // After `go` this comes late, and must not take her from a field that she has gone to since.
  if (place.value !== named()) place.value = named();
});

export function go(to: Place): void {
  location.hash = to;
  place.value = to;
}
