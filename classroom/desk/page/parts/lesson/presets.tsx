// A grade, and then what its year goes through.

import { facts } from "../../facts.ts";
import { choose } from "../../keeping/choices.ts";
import type { Kept } from "../../keeping/database.ts";
import { Button } from "../../kit/button.tsx";
import { complain } from "../../kit/notices.ts";
import { say } from "../../words.ts";
import { editPuzzles } from "./puzzles.tsx";
import { hasLevels, subjectOf, valueName } from "./settings.tsx";

export function Presets({ kept }: { kept: Kept }) {
  const { lesson } = kept.view;
  const use = (grade: number, at: number) =>
    choose(kept, { ...facts.presets[grade - 1][at], grade, own: 0 }).catch(complain);
  const grade = Number(lesson.grade);
  const offered = facts.presets[grade - 1] ?? [];
  const subject = offered.findIndex(
    ({ topic, level }) =>
      !lesson.own && topic === lesson.topic && (topic !== "sums" || level === lesson.level),
  );
  return (
    <>
      <div class="presets" role="radiogroup" aria-label={say("choose_grade")}>
        {facts.presets.map((_, at) => (
          <label key={say("grade", at + 1)}>
            <input
              type="radio"
              name="grade"
              checked={at + 1 === grade}
              onChange={() => use(at + 1, 0)}
            />
            <strong>{say("grade", at + 1)}</strong>
            <span class="soft">{say(`grade_${at + 1}`)}</span>
          </label>
        ))}
      </div>
      <div class="row subjects">
        {offered.map((preset, at) => (
          <label key={subjectOf(preset)}>
            <input
              type="radio"
              name="subject"
              checked={at === subject}
              onChange={() => use(grade, at)}
            />
            {subjectOf(preset)}
          </label>
        ))}
        <Button icon={lesson.own ? "tick" : "add"} act={() => editPuzzles(kept)}>
          {say("own_puzzles")}
        </Button>
      </div>
    </>
  );
}

/** The groups' levels take the place of the lesson's. */
export function summaryOf({ view: { lesson, groups } }: Kept): string {
  const levels = groups.map(({ level }) => level).join(", ");
  const grouped = levels && hasLevels(lesson) && say("levels_of_groups", levels);
  return `${valueName("mode", lesson.mode)} · ${grouped || subjectOf(lesson)}`;
}
