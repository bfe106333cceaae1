// What she chooses for a lesson shows everywhere at once, so that her next click can build on it.

import { Watched } from "../kit/watched.ts";
import type { Settings } from "../python/views.ts";
import { change } from "./changing.ts";
import type { Kept } from "./database.ts";

/** Those that Python has not yet put into their classes' files, the oldest first. */
export const choices = new Watched<{ id: string; settings: Settings }[]>([]);

export async function choose(kept: Kept, settings: Settings): Promise<void> {
  const choice = { id: kept.id, settings };
  choices.value = [...choices.value, choice];
  await change(kept, "lesson.choose", { settings }).finally(() => {
    choices.value = choices.value.filter((other) => other !== choice);
  });
}

export function asChosen(kept: Kept): Kept {
  const lesson = { ...kept.view.lesson };
  for (const { id, settings } of choices.value) if (id === kept.id) Object.assign(lesson, settings);
  return { ...kept, view: { ...kept.view, lesson } };
}
