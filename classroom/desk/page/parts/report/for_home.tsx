// What a child takes home: a page for the parents, and certificates.

import { useState } from "preact/hooks";
import type { Kept } from "../../keeping/database.ts";
import { Check, Field, Select } from "../../kit/fields.tsx";
import { nameOf, present, pupilIn } from "../../kit/pieces.tsx";
import { say } from "../../words.ts";
import { PaperSize, Print } from "../printing.tsx";

export function Parents({ kept }: { kept: Kept }) {
  const [pupil, setPupil] = useState(0);
  const pupils = present(kept.view).map((member): [number, string] => [
    member.pupil,
    nameOf(member),
  ]);
  return (
    <>
      <p>{say("parents_about")}</p>
      <div class="row bottom">
        <Field name={say("for_whom")}>
          <Select value={pupil} keep={setPupil} options={[[0, say("whole_class")], ...pupils]} />
        </Field>
        <PaperSize />
        <Print kept={kept} job={{ what: "parents", only: pupil ? [pupil] : [] }} look="main">
          {say("make_pdf")}
        </Print>
      </div>
    </>
  );
}

export function Certificates({ kept, earned }: { kept: Kept; earned: [number, number][] }) {
  const [only, setOnly] = useState(earned);
  if (!earned.length) return <p>{say("refused_no_certificates")}</p>;
  return (
    <>
      <Check
        label={say("whole_class")}
        value={only.length === earned.length}
        keep={(all) => setOnly(all ? earned : [])}
      />
      <ul class="scrolls">
        {earned.map((one) => {
          const member = pupilIn(kept.view, one[0]);
          const keep = (on: boolean) =>
            setOnly(earned.filter((each) => (each === one ? on : only.includes(each))));
          return (
            <li key={one.join()}>
              <Check
                label={say("finished_world", member ? nameOf(member) : "", one[1])}
                value={only.includes(one)}
                keep={keep}
              />
            </li>
          );
        })}
      </ul>
      <div class="row bottom end">
        <PaperSize />
        <Print kept={kept} job={{ what: "certificates", only }} look="main" disabled={!only.length}>
          {say("make_pdf")}
        </Print>
      </div>
    </>
  );
}
