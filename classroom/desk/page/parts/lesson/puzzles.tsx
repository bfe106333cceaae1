// Her own puzzles. As she types, it shows which targets can be made, and in how many ways.

import { choose } from "../../keeping/choices.ts";
import type { Kept } from "../../keeping/database.ts";
import { useRemembered } from "../../keeping/remembered.ts";
import { useAnswer } from "../../kit/answer.ts";
import { Button } from "../../kit/button.tsx";
import { dialog } from "../../kit/dialog.tsx";
import { Lines } from "../../kit/fields.tsx";
import { Note } from "../../kit/pieces.tsx";
import type { GridReview } from "../../python/calls.ts";
import { call } from "../../python/client.ts";
import { Refusal, say } from "../../words.ts";

const MARKS: Record<string, string> = {
  any: "",
  green: " −",
  red: " −−",
  times: " ×",
  divide: " ÷",
};

const written = (sum: string) =>
  sum.replaceAll("×", say("signs")[0]).replaceAll("÷", say("signs")[1]);

const Grid = ({ grid: { rows, targets, possible } }: { grid: GridReview }) => (
  <section class="puzzle">
    <table>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((card) => (
              <td>{card}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
    <div>
      {targets.map(({ number, card, ways, example }) => (
        <p class={ways ? "" : "unmade"}>
          <strong>
            {number}
            {MARKS[card]}
          </strong>{" "}
          {ways ? say("ways", ways, written(example)) : say("no_way")}
        </p>
      ))}
      <details open={!targets.length}>
        <summary>{say("possible")}</summary>
        {possible.map(([card, totals]) => (
          <p class="soft">
            {totals.map(([total, ways]) => (
              <span>
                <strong>
                  {total}
                  {MARKS[card]}
                </strong>{" "}
                ({ways})
              </span>
            ))}
          </p>
        ))}
      </details>
    </div>
  </section>
);

function Editor({ kept, first, done }: { kept: Kept; first: string; done: () => void }) {
  const [text, setText] = useRemembered(`puzzles ${kept.id}`, first);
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
            <Grid key={grid.line} grid={grid} />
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

export async function editPuzzles(kept: Kept): Promise<void> {
  const first = String(kept.view.lesson.puzzles) || (await call("puzzles.example", {}));
  void dialog(
    say("own_puzzles"),
    (close) => <Editor kept={kept} first={first} done={close} />,
    "large",
  );
}
