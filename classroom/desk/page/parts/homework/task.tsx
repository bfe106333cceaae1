// One task: the ways to hand it out, and who has done it.

import { facts } from "../../facts.ts";
import { look, undoable } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import { Button } from "../../kit/button.tsx";
import { download } from "../../kit/files.ts";
import { Icon } from "../../kit/icon.tsx";
import { Card, Note, nameOf, present, titleOf, Who } from "../../kit/pieces.tsx";
import { useWatched } from "../../kit/watched.ts";
import type { Progress } from "../../python/client.ts";
import type { TaskView } from "../../python/views.ts";
import { say, sayDate } from "../../words.ts";
import { print } from "../printing.tsx";
import { copy, site } from "../site.tsx";

export function Task({ kept, task, latest }: { kept: Kept; task: TaskView; latest: boolean }) {
  const { view } = kept;
  const onWeb = useWatched(site) !== "";
  const title = say(`task_${task.kind}`, task.amount);
  const links = () => look(kept, "homework.links", { task: task.number, site: site.value });
  const slips = async (progress: Progress) => {
    const line = facts.words[view.lesson.language][`task_${task.kind}`].replace(
      "{}",
      String(task.amount),
    );
    await print(kept, { what: "slips", links: await links(), task: line }, progress);
  };
  const mail = async () => {
    const page = await look(kept, "homework.page", { task: task.number });
    download(`Math Maze ${titleOf(view)} ${task.day}.html`, page);
  };
  const remove = () =>
    undoable(kept, "homework.remove", { task: task.number }, say("task_deleted"));
  const tools = (
    <>
      {onWeb && (
        <Button icon="print" act={slips}>
          {say("pdf_slips")}
        </Button>
      )}
      <Button icon="mail" act={mail}>
        {say("page_to_mail")}
      </Button>
      <Button look="quiet" icon="bin" label={say("delete_task")} act={remove} />
    </>
  );
  const count = say(
    "done_count",
    task.pupils.filter(({ done }) => done).length,
    task.pupils.length,
  );
  return (
    <Card title={title} about={`${sayDate(task.day)} · ${count}`} tools={tools}>
      {latest && !onWeb && <Note icon="link">{say("no_site")}</Note>}
      <details open={latest}>
        <summary>{say("who_has_done")}</summary>
        <ul class="pupils tasks">
          {present(view).map((member) => {
            const { reached = 0, done = false } =
              task.pupils.find(({ pupil }) => pupil === member.pupil) ?? {};
            const link = async () => copy(new Map(await links()).get(member.pupil) ?? "");
            return (
              <li key={member.pupil} class={done ? "done" : ""}>
                <Who pupil={member} />
                <span class="reached">
                  {done && <Icon name="tick" />}
                  {done ? say("done") : `${reached}/${task.amount}`}
                </span>
                {onWeb && (
                  <Button
                    look="quiet"
                    icon="link"
                    label={say("link_for", nameOf(member))}
                    act={link}
                  />
                )}
              </li>
            );
          })}
        </ul>
      </details>
    </Card>
  );
}
