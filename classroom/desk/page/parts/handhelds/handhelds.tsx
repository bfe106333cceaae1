// A class set of handhelds, one after another, with a tick for each.

import { facts } from "../../facts.ts";
import { onDesk } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { useRemembered } from "../../keeping/remembered.ts";
import { Button } from "../../kit/button.tsx";
import { Field, Select } from "../../kit/fields.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Card, Note, Part, titleOf } from "../../kit/pieces.tsx";
import { useWatched } from "../../kit/watched.ts";
import { say } from "../../words.ts";
import { summaryOf } from "../lesson/presets.tsx";
import { ByHand } from "./by_hand.tsx";
import { canRead } from "./console.ts";
import { busy, canWrite, readAndWrite, readOnly, type Turn, turns } from "./turn.ts";

const Done = ({ turn: { number, title, news, worries } }: { turn: Turn }) => (
  <li class={worries.length ? "note warning" : "note tick"}>
    <Icon name={worries.length ? "warning" : "tick"} />
    <span>
      <strong>{[say("handheld", number), title].filter(Boolean).join(" · ")}</strong>
      <br />
      {[...news, ...worries].join(" ")}
    </span>
  </li>
);

function Board() {
  const [board, setBoard] = useRemembered("board");
  const boards = facts.handhelds.map(({ name, title }): [string, string] => [name, title]);
  return (
    <Field name={say("board")}>
      <Select value={board} keep={setBoard} options={[["", say("any_board")], ...boards]} />
    </Field>
  );
}

function Sharing({ kept }: { kept: Kept }) {
  const [second, setSecond] = useRemembered(`sharing ${kept.id}`);
  const others = onDesk().filter(({ view }) => view.title !== kept.view.title && !view.sample);
  const options = others.map(({ id, view }): [string, string] => [id, titleOf(view)]);
  const chosen = others.some(({ id }) => id === second) ? second : "";
  return others.length ? (
    <Field name={say("sharing")}>
      <Select value={chosen} keep={setSecond} options={[["", say("nobody")], ...options]} />
    </Field>
  ) : null;
}

export function Handhelds({ kept }: { kept: Kept }) {
  const [done, working] = [useWatched(turns)[kept.id] ?? [], useWatched(busy)];
  const gets = say("handhelds_get", titleOf(kept.view), summaryOf(kept));
  return (
    <Part title={say("part_handhelds")} about={gets}>
      <div class="row">
        <Board />
        <Sharing kept={kept} />
      </div>
      <Card title={say("one_by_one")}>
        {!canWrite && <Note>{say("no_picker")}</Note>}
        {!canRead && <Note>{say("no_serial")}</Note>}
        {canWrite && (
          <ol class="ways">
            {[1, 2, 3].map((step) => (
              <li key={step} class="how">
                <span class="step">{step}</span>
                {say(`handhelds_${step}`)}
              </li>
            ))}
          </ol>
        )}
        <div class="row">
          {canWrite && (
            <Button look="main" icon="plug" act={(progress) => readAndWrite(kept, progress)}>
              {say("read_and_write")}
            </Button>
          )}
          {canRead && <Button act={() => readOnly(kept)}>{say("read_only")}</Button>}
          {canWrite && done.length > 0 && (
            <Button look="quiet" act={(progress) => readAndWrite(kept, progress, true)}>
              {say("other_drive")}
            </Button>
          )}
          {working && <span class="soft">{say("leave_plugged")}</span>}
        </div>
        <ul class="turns" aria-live="polite">
          {done.map((turn) => (
            <Done key={turn.number} turn={turn} />
          ))}
        </ul>
      </Card>
      <ByHand kept={kept} />
    </Part>
  );
}
