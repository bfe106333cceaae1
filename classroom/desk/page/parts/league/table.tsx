// The league's table, on the desk and on the projector.

import { settled } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { dialog } from "../../kit/dialog.tsx";
import { titleOf, Who } from "../../kit/pieces.tsx";
import type { LeagueView } from "../../python/views.ts";
import { say } from "../../words.ts";

const ROWS_A_COLUMN = 14;

export const Table = ({ rows }: { rows: LeagueView["table"] }) => (
  <table class="standings">
    <thead>
      <tr>
        {["place", "who", "played", "won"].map((key) => (
          <th key={key}>{say(key)}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row) => (
        <tr key={row.pupil}>
          <td>{row.place}</td>
          <th>
            <Who pupil={row} />
          </th>
          <td>{row.played}</td>
          <td>{row.won}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

/** The whole class fits on one screen, in columns. */
function Standings({ table }: LeagueView) {
  const length = Math.ceil(table.length / Math.ceil(table.length / ROWS_A_COLUMN));
  const columns = table.flatMap((_, at) => (at % length ? [] : [table.slice(at, at + length)]));
  return (
    <div class="projected">
      {columns.map((column) => (
        <Table key={column[0].pupil} rows={column} />
      ))}
    </div>
  );
}

const Pairs = ({ rounds }: LeagueView) => (
  <ul class="projected pairs">
    {rounds.at(-1)?.map(([one, other]) => (
      <li key={one.pupil}>
        <Who pupil={one} />
        <Who pupil={other} />
      </li>
    ))}
  </ul>
);

export async function project(what: "table" | "fixtures", kept: Kept): Promise<void> {
  await document.documentElement.requestFullscreen().catch(() => {});
  const { view } = await settled(kept);
  const [Shown, { league }] = [what === "table" ? Standings : Pairs, view];
  const shown = dialog(
    `${titleOf(view)} · ${say(what)}`,
    () => league && <Shown {...league} />,
    "screen",
  );
  void shown.then(() => document.exitFullscreen().catch(() => {}));
}
