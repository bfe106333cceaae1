// A whole new list, from a register or typed, for this class or for a new one.

import { useState } from "preact/hooks";
import { settled } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { remember } from "../../keeping/remembered.ts";
import { dialog } from "../../kit/dialog.tsx";
import { Field, Select } from "../../kit/fields.tsx";
import { tell } from "../../kit/notices.ts";
import { present, titleOf } from "../../kit/pieces.tsx";
import type { Bytes } from "../../python/messages.ts";
import { say } from "../../words.ts";
import { ClassList } from "./list.tsx";
import { asText, readNames } from "./unclear.tsx";

function Lists({ kept, text, done }: { kept: Kept | undefined; text: string; done: () => void }) {
  const [target, setTarget] = useState(kept?.id ?? "");
  const targets: [string, string][] = kept
    ? [
        [kept.id, titleOf(kept.view)],
        ["", say("new_class")],
      ]
    : [];
  return (
    <>
      {kept && (
        <div class="row">
          <Field name={say("list_for")}>
            <Select value={target} keep={setTarget} options={targets} />
          </Field>
        </div>
      )}
      <ClassList
        draft={`list ${kept?.id}`}
        text={text}
        into={target ? kept : undefined}
        done={done}
      />
    </>
  );
}

export async function correctList(open: Kept | undefined, register?: Bytes): Promise<void> {
  const kept = open && !(register && open.view.sample) ? await settled(open) : undefined;
  let text = kept
    ? present(kept.view)
        .map(({ name }) => name ?? "")
        .join("\n")
    : "";
  if (register) {
    const names = await readNames(register);
    if (!names) return;
    text = asText(names);
    if (names.skipped.length) tell(say("skipped", names.skipped.join(" · ")));
    remember(`names list ${kept?.id}`, "");
  }
  await dialog(
    say("check_list"),
    (close) => <Lists kept={kept} text={text} done={close} />,
    "large",
  );
  // Only a tab that was closed on it keeps the draft.
  remember(`names list ${kept?.id}`, "");
}
