// A list of names that she can correct, beside what it would do. Nothing counts until she says so.

import { change } from "../../keeping/changing.ts";
import { add } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { useRemembered } from "../../keeping/remembered.ts";
import { useAnswer } from "../../kit/answer.ts";
import { Button } from "../../kit/button.tsx";
import { Field, Lines } from "../../kit/fields.tsx";
import { Note, present, Who } from "../../kit/pieces.tsx";
import { go } from "../../shell/place.ts";
import { Refusal, say } from "../../words.ts";
import { bytes, create, tryOut } from "./trial.ts";
import { asText, readNames } from "./unclear.tsx";

interface Props {
  /** The key under which what she types is remembered. */
  draft: string;
  text?: string;
  into?: Kept | undefined;
  done?: () => void;
}

export function ClassList({ draft, text: usual = "", into, done }: Props) {
  const [title, setTitle] = useRemembered("new title");
  const [text, setText] = useRemembered(`names ${draft}`, usual);
  const [trial, fresh] = useAnswer(`${into?.id} ${text}`, () => tryOut(text, into), 250);
  const { enrolled, skipped, problem, offer } = trial ?? {};

  const accept = async () => {
    if (!into && !title.trim()) throw new Refusal(say("title_first"));
    const read = await readNames(bytes(text));
    if (!read) return;
    const { names, numbered } = read;
    if (into) await change(into, "register.enrol", { names, numbered });
    else await add(await create(read, title));
    setTitle("");
    setText("");
    done?.();
    go(into ? "classes" : "lesson");
  };
  const settle = async () => {
    const names =
      offer === "show" ? await readNames(bytes(text)) : offer && { ...offer, numbered: false };
    if (names) setText(asText(names), text);
  };
  const what = (pupil: number) =>
    into && enrolled?.changes.find((each) => each.pupil === pupil)?.what;
  const shown = enrolled?.view.pupils.filter(({ pupil, left }) => !left || what(pupil)) ?? [];
  return (
    <div class="list">
      <div class="stack">
        {!into && (
          <Field name={say("class_title")}>
            <input
              value={title}
              placeholder={say("class_title_hint")}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </Field>
        )}
        <Field name={say("names")}>
          <Lines value={text} keep={setText} rows={15} hint={say("names_hint")} />
        </Field>
      </div>
      <div class="stack">
        <div class="preview">
          {!enrolled && !problem && <p class="soft">{say("preview_hint")}</p>}
          {problem && <Note>{problem}</Note>}
          {offer && (
            <Button disabled={!fresh} act={settle}>
              {say(offer === "show" ? "show_names" : "by_name")}
            </Button>
          )}
          <ul>
            {shown.map((pupil) => (
              <li key={pupil.pupil}>
                <span class="number">{pupil.pupil}</span>
                <Who pupil={pupil} />
                {what(pupil.pupil) && <span class="tag">{say(`change_${what(pupil.pupil)}`)}</span>}
              </li>
            ))}
          </ul>
          {skipped?.length ? <Note>{say("skipped", skipped.join(" · "))}</Note> : null}
        </div>
        <div class="row end">
          {enrolled && (
            <span class="soft">{say("pupils_count", present(enrolled.view).length)}</span>
          )}
          <Button look="main" icon="tick" disabled={!text.trim()} act={accept}>
            {say(into ? "use_list" : "make_class")}
          </Button>
        </div>
      </div>
    </div>
  );
}
