// Setting a task, and taking in what comes back.

import { useState } from "preact/hooks";
import { change } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import { useRemembered } from "../../keeping/remembered.ts";
import { Button } from "../../kit/button.tsx";
import { Field, Lines, Select } from "../../kit/fields.tsx";
import { Card, Part } from "../../kit/pieces.tsx";
import { openFiles } from "../../shell/drops.ts";
import { say, today } from "../../words.ts";
import { takeRecords, tellOf } from "../records.ts";
import { SiteField } from "../site.tsx";
import { Task } from "./task.tsx";

const AMOUNTS: Record<string, number[]> = { cards: [5, 3, 10, 15, 20], stages: [3, 1, 2, 5, 10] };

function NewTask({ kept }: { kept: Kept }) {
  const [[kind, amount], setTask] = useState<[string, number]>(["cards", AMOUNTS.cards[0]]);
  const set = () => change(kept, "homework.set_task", { kind, amount, day: today() });
  const kinds = Object.keys(AMOUNTS).map((each): [string, string] => [each, say(`kind_${each}`)]);
  const amounts = AMOUNTS[kind]
    .toSorted((a, b) => a - b)
    .map((each): [number, string] => [each, String(each)]);
  return (
    <Card title={say("new_task")}>
      <div class="row bottom">
        <Field name={say("task")}>
          <Select
            value={kind}
            keep={(chosen) => setTask([chosen, AMOUNTS[chosen][0]])}
            options={kinds}
          />
        </Field>
        <Field name={say("how_many")}>
          <Select value={amount} keep={(chosen) => setTask([kind, chosen])} options={amounts} />
        </Field>
        <Button look="main" icon="add" act={set}>
          {say("set_task")}
        </Button>
      </div>
      <SiteField />
    </Card>
  );
}

function Results() {
  const [text, setText] = useRemembered("results");
  const take = async () => {
    const outcome = await takeRecords([new TextEncoder().encode(text)]);
    // What could not be counted stays, so that she can try it on another class or mend it.
    if (!outcome.worries.length) setText("", text);
    tellOf(outcome);
  };
  return (
    <Card title={say("results")}>
      <Lines
        label={say("results")}
        hint={say("results_hint")}
        rows={3}
        value={text}
        keep={setText}
      />
      <div class="row">
        <Button look="main" icon="tick" disabled={!text.trim()} act={take}>
          {say("take_results")}
        </Button>
        <Button icon="open" act={openFiles}>
          {say("open_file")}
        </Button>
      </div>
    </Card>
  );
}

export const Homework = ({ kept }: { kept: Kept }) => (
  <Part title={say("part_homework")} about={say("homework_about")}>
    <div class="columns even">
      <NewTask kept={kept} />
      <Results />
    </div>
    {kept.view.tasks.toReversed().map((task, at) => (
      <Task key={task.number} kept={kept} task={task} latest={!at} />
    ))}
  </Part>
);
