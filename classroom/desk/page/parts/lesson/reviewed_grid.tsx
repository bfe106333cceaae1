// One of her own grids, with the ways to each target.

import type { GridReview } from "../../python/calls.ts";
import { say } from "../../words.ts";

const MARKS: Record<string, string> = {
  any: "",
  green: " −",
  red: " −−",
  times: " ×",
  divide: " ÷",
};

const written = (sum: string) =>
  sum.replaceAll("×", say("signs")[0]).replaceAll("÷", say("signs")[1]);

export const ReviewedGrid = ({ grid: { rows, targets, possible } }: { grid: GridReview }) => (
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
            {written(MARKS[card])}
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
                  {written(MARKS[card])}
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
