// What to print for a lesson.

import { useState } from "preact/hooks";
import { facts } from "../../facts.ts";
import type { Kept } from "../../keeping/database.ts";
import { Check, Field, Select } from "../../kit/fields.tsx";
import type { PrintJob } from "../../python/calls.ts";
import { say } from "../../words.ts";
import { PaperSize, Print } from "../printing.tsx";

const KINDS = ["same", "named", "stages", "deck"] as const;
// These fill whole pages.
const ROUNDS = [4, 10, 16, 22];
const numbers = (all: number[]) => all.map((number): [number, string] => [number, String(number)]);

export function SheetsForm({ kept }: { kept: Kept }) {
  // Without groups, the sheets are the projector's: at the level that she has just chosen.
  const [what, setWhat] = useState<(typeof KINDS)[number]>(
    kept.view.groups.length ? "named" : "same",
  );
  const own = kept.view.lesson.own === 1;
  const [rounds, setRounds] = useState(10);
  const [ends, setEnds] = useState([1, 10]);
  const [two_sided, setTwoSided] = useState(false);
  const stages = numbers(Array.from({ length: facts.stages }, (_, at) => at + 1));
  const job: PrintJob = {
    what,
    rounds,
    first: Math.min(...ends),
    last: Math.max(...ends),
    two_sided,
  };
  return (
    <>
      <Field name={say("what_to_print")}>
        <Select
          value={what}
          keep={setWhat}
          options={KINDS.map((kind) => [kind, say(`sheets_${kind}`)])}
        />
      </Field>
      <div class="row bottom">
        {what === "stages" ? (
          <>
            <Field name={say("first_stage")}>
              <Select
                value={ends[0]}
                keep={(first) => setEnds([first, ends[1]])}
                options={stages}
              />
            </Field>
            <Field name={say("last_stage")}>
              <Select value={ends[1]} keep={(last) => setEnds([ends[0], last])} options={stages} />
            </Field>
          </>
        ) : (
          what !== "deck" &&
          !own && (
            <Field name={say("puzzles")}>
              <Select value={rounds} keep={setRounds} options={numbers(ROUNDS)} />
            </Field>
          )
        )}
        <PaperSize />
        <Check label={say("two_sided")} value={two_sided} keep={setTwoSided} />
      </div>
      <div class="row end">
        <Print kept={kept} job={job} look="main">
          {say("make_pdf")}
        </Print>
      </div>
    </>
  );
}
