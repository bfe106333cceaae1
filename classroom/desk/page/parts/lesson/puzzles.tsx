// Her own puzzles. As she types, it shows which targets can be made, and in how many ways.

import { choose } from "../../keeping/choices.ts";
import { settled } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { remember, useRemembered } from "../../keeping/remembered.ts";
import { useAnswer } from "../../kit/answer.ts";
import { Button } from "../../kit/button.tsx";
import { dialog } from "../../kit/dialog.tsx";
import { Lines } from "../../kit/fields.tsx";
import { Note } from "../../kit/pieces.tsx";
import { call } from "../../python/client.ts";
import type { Bytes } from "../../python/messages.ts";
import { Refusal, say } from "../../words.ts";
import { ReviewedGrid } from "./reviewed_grid.tsx";

const draftOf = ({ id }: Kept) => `puzzles ${id}`;

function Editor({ kept, first, done }: { kept: Kept; first: string; done: () => void }) {
  const [text, setText] = useRemembered(draftOf(kept), first);
  const [review] = useAnswer(text, () => call("puzzles.reviewed", { text }), 150);
  const use = async (own: number) => {
    await choose(kept, own ? { own, puzzles: text } : { own });
    if (own) setText("", text);
    done();
  };
  return (
    <>
      <p class="soft">{say("own_about")}</p>
      <div class="list editor">
        <Lines label={say("own_puzzles")} value={text} keep={setText} rows={16} />
        <div class="preview">
          {review?.problems.slice(0, 3).map((problem) => (
            <Note>{Refusal.of(problem).message}</Note>
          ))}
          {review?.grids.map((grid) => (
            <ReviewedGrid key={grid.line} grid={grid} />
          ))}
        </div>
      </div>
      <div class="row end">
        {kept.view.lesson.own === 1 && <Button act={() => use(0)}>{say("not_own")}</Button>}
        <Button look="main" icon="tick" act={() => use(1)}>
          {say("use_own")}
        </Button>
      </div>
    </>
  );
}

export async function editPuzzles(shown: Kept, dropped?: Bytes): Promise<void> {
  const kept = await settled(shown);
  if (dropped) remember(draftOf(kept), "");
  const first = dropped
    ? await call("puzzles.text", { data: dropped })
    : String(kept.view.lesson.puzzles) || (await call("puzzles.example", {}));
  void dialog(
    say("own_puzzles"),
    (close) => <Editor kept={kept} first={first} done={close} />,
    "large",
  );
}
