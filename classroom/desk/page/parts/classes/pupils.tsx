// The class's pupils, each with a number and a picture for good.

import { change, undoable } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import { useRemembered } from "../../keeping/remembered.ts";
import { Button } from "../../kit/button.tsx";
import { Line } from "../../kit/fields.tsx";
import { Icon } from "../../kit/icon.tsx";
import { complain } from "../../kit/notices.ts";
import { Card, nameOf, Part, Portrait, present, titleOf, Who } from "../../kit/pieces.tsx";
import type { PupilView } from "../../python/views.ts";
import { say } from "../../words.ts";
import { Print } from "../printing.tsx";
import { FileCard } from "./file_card.tsx";
import { correctList } from "./list_dialog.tsx";

function Pupil({ kept, member }: { kept: Kept; member: PupilView }) {
  const { pupil } = member;
  const rename = (name: string) => change(kept, "classes.rename", { pupil, name });
  const leave = () =>
    undoable(kept, "classes.set_left", { pupil, left: true }, say("has_left", nameOf(member)));
  return (
    <li>
      <span class="number">{pupil}</span>
      <Portrait pupil={pupil} />
      <Line
        label={say("name_of", pupil)}
        hint={say("pupil", pupil)}
        value={member.name ?? ""}
        keep={rename}
      />
      <Button look="quiet" icon="leave" label={say("mark_left", nameOf(member))} act={leave} />
    </li>
  );
}

function Newcomer({ kept }: { kept: Kept }) {
  const [name, setName] = useRemembered(`newcomer ${kept.id}`);
  const submit = (event: Event) => {
    event.preventDefault();
    setName("");
    change(kept, "classes.add", { name }).catch((error) => {
      complain(error);
      setName(name, "");
    });
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        aria-label={say("newcomer")}
        placeholder={say("newcomer")}
        required
        spellcheck={false}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit">
        <Icon name="add" />
        {say("add")}
      </button>
    </form>
  );
}

export function Pupils({ kept }: { kept: Kept }) {
  const { view } = kept;
  const leavers = view.pupils.filter(({ left }) => left);
  const back = (pupil: number) => change(kept, "classes.set_left", { pupil, left: false });
  const tools = (
    <>
      <Button act={() => void correctList(kept)}>{say("new_list")}</Button>
      <Print kept={kept} job={{ what: "name_cards" }} look="main">
        {say("pdf_name_cards")}
      </Print>
    </>
  );
  return (
    <Part title={titleOf(view)} about={say("pupils_about")} tools={tools}>
      <Card
        title={say("pupils_count", present(view).length)}
        about={say("rename_hint")}
        tools={<Newcomer kept={kept} />}
      >
        <ul class="pupils">
          {present(view).map((member) => (
            <Pupil key={member.pupil} kept={kept} member={member} />
          ))}
        </ul>
        {leavers.length > 0 && (
          <details>
            <summary>{say("leavers", leavers.length)}</summary>
            <ul class="pupils">
              {leavers.map((member) => (
                <li key={member.pupil}>
                  <Who pupil={member} />
                  <Button act={() => back(member.pupil)}>{say("bring_back")}</Button>
                </li>
              ))}
            </ul>
          </details>
        )}
      </Card>
      <FileCard kept={kept} />
    </Part>
  );
}
