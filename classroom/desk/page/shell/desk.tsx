// The frame: the class and its parts down the side, and the open part beside them.

import type { FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { facts } from "../facts.ts";
import { asChosen, choices } from "../keeping/choices.ts";
import { onDesk, openClass, openId } from "../keeping/classes.ts";
import { cupboard } from "../keeping/cupboard.ts";
import type { Kept } from "../keeping/database.ts";
import { Button } from "../kit/button.tsx";
import { Select } from "../kit/fields.tsx";
import { Icon } from "../kit/icon.tsx";
import { Note, titleOf } from "../kit/pieces.tsx";
import { useWatched } from "../kit/watched.ts";
import { Pupils } from "../parts/classes/pupils.tsx";
import { Welcome } from "../parts/classes/welcome.tsx";
import { Handhelds } from "../parts/handhelds/handhelds.tsx";
import { Homework } from "../parts/homework/homework.tsx";
import { League } from "../parts/league/league.tsx";
import { Lesson } from "../parts/lesson/lesson.tsx";
import { Report } from "../parts/report/report.tsx";
import { language, say } from "../words.ts";
import { openFiles } from "./drops.ts";
import { Footer } from "./footer.tsx";
import { go, PARTS, place } from "./place.ts";

const SHOWN: Record<(typeof PARTS)[number], FunctionComponent<{ kept: Kept }>> = {
  classes: Pupils,
  lesson: Lesson,
  handhelds: Handhelds,
  homework: Homework,
  report: Report,
  league: League,
};

export function Desk() {
  useWatched(cupboard);
  useWatched(openId);
  useWatched(choices);
  const [tag, at, kept] = [useWatched(language), useWatched(place), openClass()];
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.documentElement.lang = tag;
    document.title = `Math Maze · ${say("desk")}`;
    document.body.dataset.drop = say("drop_here");
  }, [tag]);
  useEffect(
    () =>
      place.watch(() => {
        main.current?.focus();
        scrollTo(0, 0);
      }),
    [],
  );
  const Open = kept && at !== "new" ? SHOWN[at] : undefined;
  return (
    <>
      <aside>
        <div class="brand">
          <svg viewBox="0 0 8 8" aria-hidden="true">
            <rect width="8" height="8" rx="2" fill="#5b34b8" />
            <path
              d="M2 6V4h4V2"
              fill="none"
              stroke="#fff"
              stroke-width=".9"
              stroke-linecap="round"
              stroke-linejoin="round"
            />
            <circle cx="6" cy="2" r=".9" fill="#ffd23f" />
          </svg>
          <p class="soft">
            <strong>Math Maze</strong>
            {say("desk")}
          </p>
        </div>
        {kept && <Parts kept={kept} />}
        <Footer kept={kept} />
      </aside>
      <main ref={main} tabIndex={-1}>
        {Open && kept?.view.sample && <Note icon="star">{say("sample_note")}</Note>}
        {!(Open && kept) ? (
          <Welcome openFiles={openFiles} />
        ) : (
          kept.build === facts.build && <Open key={kept.id} kept={asChosen(kept)} />
        )}
      </main>
    </>
  );
}

function Parts({ kept }: { kept: Kept }) {
  const open = (id: string) => {
    openId.value = id;
    if (place.value === "new") go("classes");
  };
  return (
    <>
      <div class="switcher">
        <Select
          label={say("class")}
          value={kept.id}
          keep={open}
          options={onDesk().map((each) => [each.id, titleOf(each.view)])}
        />
        <Button icon="add" label={say("new_class")} act={() => go("new")} />
      </div>
      <nav>
        {PARTS.map((part) => (
          <a key={part} href={`#${part}`} aria-current={part === place.value ? "page" : undefined}>
            <Icon name={part} />
            {say(`part_${part}`)}
          </a>
        ))}
      </nav>
    </>
  );
}
