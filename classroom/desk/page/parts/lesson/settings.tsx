// The presets, and the form that is made from the game's table of settings.

import { facts } from "../../facts.ts";
import { change } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { Check, Field, Line, Select, useChoice, type Value } from "../../kit/fields.tsx";
import { call } from "../../python/client.ts";
import type { Settings } from "../../python/views.ts";
import { knows, say } from "../../words.ts";

export const choose = (kept: Kept, settings: Settings) =>
  change(kept, (file) => call("lesson.choose", { file, settings }));

export function valueName(key: string, value: Value): string {
  if (key === "language") return facts.words[value].name;
  return knows(`${key}_${value}`) ? say(`${key}_${value}`) : String(value);
}

export const optionsOf = (key: string): [Value, string][] =>
  facts.settings
    .find((row) => row.key === key)
    ?.choices.map((value) => [value, valueName(key, value)]) ?? [];

export function Presets({ kept }: { kept: Kept }) {
  const { lesson } = kept.view;
  const fitting = facts.presets.findIndex((preset) =>
    Object.keys(preset).every((key) => preset[key] === lesson[key]),
  );
  const [shown, pick] = useChoice(fitting, (at) => choose(kept, facts.presets[at]));
  return (
    <>
      <div class="presets" role="radiogroup" aria-label={say("choose_grade")}>
        {facts.presets.map((_, at) => (
          <label key={say("grade", at + 1)}>
            <input type="radio" name="preset" checked={at === shown} onChange={() => pick(at)} />
            <strong>{say("grade", at + 1)}</strong>
            <span class="soft">{say(`grade_${at + 1}`)}</span>
          </label>
        ))}
      </div>
      {shown < 0 && (
        <p class="soft">
          {say(
            "own_lesson",
            ...["mode", "level", "version"].map((key) => valueName(key, lesson[key])),
          )}
        </p>
      )}
    </>
  );
}

export function SettingsForm({ kept }: { kept: Kept }) {
  const { lesson } = kept.view;
  const rows = [...facts.settings, { key: "same_code", choices: [0, 1] }];
  return (
    <div class="fields">
      {rows.map(({ key, choices }) => {
        const keep = (value: Value) => choose(kept, { [key]: value });
        return choices.join() === "0,1" ? (
          <Check
            key={key}
            label={say(key)}
            value={lesson[key] === 1}
            keep={(on) => keep(Number(on))}
          />
        ) : (
          <Field key={key} name={say(key)}>
            {choices.length ? (
              <Select value={lesson[key]} keep={keep} options={optionsOf(key)} />
            ) : (
              <Line value={String(lesson[key])} keep={keep} />
            )}
          </Field>
        );
      })}
    </div>
  );
}
