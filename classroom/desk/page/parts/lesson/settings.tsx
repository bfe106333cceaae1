// The form that is made from the game's table of settings.

import { facts } from "../../facts.ts";
import { choose } from "../../keeping/choices.ts";
import type { Kept } from "../../keeping/database.ts";
import { Check, Field, Line, Select, type Value } from "../../kit/fields.tsx";
import type { Settings } from "../../python/views.ts";
import { knows, say } from "../../words.ts";

export function valueName(key: string, value: Value): string {
  if (key === "language") return facts.words[value].name;
  return knows(`${key}_${value}`) ? say(`${key}_${value}`) : String(value);
}

export const optionsOf = (key: string): [Value, string][] =>
  facts.settings
    .find((row) => row.key === key)
    ?.choices.map((value) => [value, valueName(key, value)]) ?? [];

export const hasLevels = ({ own, topic }: Settings): boolean => !own && topic === "sums";

/** What is practised: her own puzzles, a topic, or a level of the card game. */
export function subjectOf({ own, topic, level }: Settings): string {
  if (own) return say("own_puzzles");
  return topic === "sums"
    ? `${say("level")} ${valueName("level", level)}`
    : valueName("topic", topic);
}

export function SettingsForm({ kept }: { kept: Kept }) {
  const { lesson } = kept.view;
  const rows = [...facts.settings, { key: "same_code", choices: [0, 1] }];
  return (
    <div class="fields">
      {rows.map(({ key, choices }) => {
        const keep = (value: Value) =>
          choose(kept, { [key]: value, ...(key === "topic" && { own: 0 }) });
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
