// Three groups, each at its own level.

import { change, undoable } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import { Button } from "../../kit/button.tsx";
import { Select } from "../../kit/fields.tsx";
import { Card, Note, nameOf, present, Who } from "../../kit/pieces.tsx";
import type { PupilView } from "../../python/views.ts";
import { say } from "../../words.ts";
import { optionsOf } from "./settings.tsx";
import { project } from "./start.tsx";

const letter = (group: number) => say("group_letters")[group];

function Mover({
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

function Group({ kept, group }: { kept: Kept; group: number }) {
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

export function Groups({ kept }: { kept: Kept }) {
  const { groups, lesson } = kept.view;
  const split = () => change(kept, "groups.split", {});
  const unsplit = () => undoable(kept, "groups.unsplit", {}, say("groups_ended"));
  const loose = present(kept.view).filter(
    ({ pupil }) => !groups.some(({ pupils }) => pupils.includes(pupil)),
  );
  const tools = (
    <>
      <Button icon="classes" act={split}>
        {say(groups.length ? "split_again" : "split")}
      </Button>
      {groups.length > 0 && (
        <Button look="quiet" act={unsplit}>
          {say("unsplit")}
        </Button>
      )}
    </>
  );
  return (
    <Card
      step={3}
      title={say("groups")}
      about={say(groups.length ? "groups_set" : "groups_about")}
      tools={tools}
    >
      {groups.length > 0 && (
        <>
          {(lesson.own === 1 || lesson.topic !== "sums") && <Note>{say("levels_are_sums")}</Note>}
          {loose.map((member) => (
            <div key={member.pupil} class="row">
              <Who pupil={member} />
              <span class="soft">{say("no_group")}</span>
              {groups.map((_, group) => (
                <Mover key={letter(group)} kept={kept} member={member} group={group} />
              ))}
            </div>
          ))}
          <div class="ways groups">
            {groups.map((_, group) => (
              <Group key={letter(group)} kept={kept} group={group} />
            ))}
          </div>
        </>
      )}
    </Card>
  );
}
