// Three groups, each at its own level.

import { change, undoable } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import { Button } from "../../kit/button.tsx";
import { Card, Note, present, Who } from "../../kit/pieces.tsx";
import { say } from "../../words.ts";
import { Group, letter, Mover } from "./group.tsx";
import { hasLevels } from "./settings.tsx";

export function Groups({ kept }: { kept: Kept }) {
  const { groups, lesson } = kept.view;
  const split = () => change(kept, "groups.split", {});
  const unsplit = () => undoable(kept, "groups.unsplit", {}, say("groups_ended"));
  const loose = present(kept.view).filter(
    ({ pupil }) => !groups.some(({ pupils }) => pupils.includes(pupil)),
  );
  const tools = (
    <>
      {groups.length > 0 && (
        <Button look="quiet" act={unsplit}>
          {say("unsplit")}
        </Button>
      )}
      <Button icon="classes" act={split}>
        {say(groups.length ? "split_again" : "split")}
      </Button>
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
          {!hasLevels(lesson) && <Note>{say("levels_are_sums")}</Note>}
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
