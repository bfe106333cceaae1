// Deleted classes and replaced versions, until she says that they may go.

import { restore } from "../keeping/classes.ts";
import { cupboard, update } from "../keeping/cupboard.ts";
import type { Kept } from "../keeping/database.ts";
import { Button } from "../kit/button.tsx";
import { ask } from "../kit/dialog.tsx";
import { titleOf } from "../kit/pieces.tsx";
import { useWatched } from "../kit/watched.ts";
import { language, say } from "../words.ts";

export const binned = (): Kept[] =>
  (cupboard.value ?? [])
    .filter((kept) => kept.binned)
    .sort((a, b) => (b.binned ?? 0) - (a.binned ?? 0));

async function destroy({ id, view }: Kept) {
  if (await ask(say("for_good_question", titleOf(view)), say("for_good")))
    await update(id, () => []);
}

export function Bin() {
  useWatched(cupboard);
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeStyle: "short" });
  return (
    <ul class="stack">
      {binned().map((kept) => (
        <li key={kept.id} class="heading">
          <div>
            <h3>{titleOf(kept.view)}</h3>
            <p class="soft">
              {when.format(kept.binned)} · {say("answers_count", kept.view.answers)}
            </p>
          </div>
          <Button act={() => restore(kept)}>{say("restore")}</Button>
          <Button look="quiet" act={() => destroy(kept)}>
            {say("for_good")}
          </Button>
        </li>
      ))}
      {!binned().length && <li class="soft">{say("bin_empty")}</li>}
    </ul>
  );
}
