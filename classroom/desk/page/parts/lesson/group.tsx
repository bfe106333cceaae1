// One group: its level, its pupils, and the arrows that move them.

import { change } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import { Button } from "../../kit/button.tsx";
import { Select } from "../../kit/fields.tsx";
import { nameOf, present, Who } from "../../kit/pieces.tsx";
import type { PupilView } from "../../python/views.ts";
import { say } from "../../words.ts";
import { optionsOf } from "./settings.tsx";
import { project } from "./start.tsx";

export const letter = (group: number) => say("group_letters")[group];

export function Mover({
  kept,
  member,
  group,
  icon,
}: {
  kept: Kept;
  member: PupilView;
  group: number;
  icon?: "before" | "after";
}) {
  if (!kept.view.groups[group]) return <span class="gap" />;
  const move = async () => {
    await change(kept, "groups.move", { pupil: member.pupil, group });
    // The button has moved with the child. The keyboard follows, unless she has gone elsewhere.
    requestAnimationFrame(() => {
      if (document.activeElement === document.body)
        document.querySelector<HTMLElement>(`#grouped-${member.pupil} button`)?.focus();
    });
  };
  return (
    <Button
      look={icon ? "quiet" : "plain"}
      icon={icon}
      label={say("move_to", nameOf(member), letter(group))}
      act={move}
    >
      {!icon && letter(group)}
    </Button>
  );
}

export function Group({ kept, group }: { kept: Kept; group: number }) {
  const { level, pupils } = kept.view.groups[group];
  const setLevel = (chosen: string | number) =>
    change(kept, "groups.set_level", { group, level: Number(chosen) });
  const name = say("group", letter(group));
  return (
    <section class="way" aria-label={name}>
      <div class="heading">
        <div>
          <h3>{name}</h3>
        </div>
        <Button
          look="quiet"
          icon="lesson"
          label={`${say("open_projector")}: ${name}`}
          act={() => project(kept, group)}
        />
      </div>
      <Select
        label={`${say("level")}: ${name}`}
        value={level}
        keep={setLevel}
        options={optionsOf("level")}
      />
      <ul>
        {present(kept.view)
          .filter(({ pupil }) => pupils.includes(pupil))
          .map((member) => (
            <li key={member.pupil} id={`grouped-${member.pupil}`}>
              <Who pupil={member} />
              <Mover kept={kept} member={member} group={group - 1} icon="before" />
              <Mover kept={kept} member={member} group={group + 1} icon="after" />
            </li>
          ))}
      </ul>
    </section>
  );
}
