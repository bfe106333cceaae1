// What every part of the desk is built of.

import type { ComponentChildren } from "preact";
import { facts } from "../facts.ts";
import type { ClassView, Named, PupilView } from "../python/views.ts";
import { say } from "../words.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Titled {
  title: string;
  about?: string | undefined;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

export const Part = ({ title, about, tools, children }: Titled) => (
  <>
    <header class="heading">
      <div>
        <h1>{title}</h1>
        {about && <p class="soft">{about}</p>}
      </div>
      <div class="row">{tools}</div>
    </header>
    {children}
  </>
);

export const Card = ({ title, about, tools, step, children }: Titled & { step?: number }) => (
  <section class="card" aria-label={title}>
    <header class="heading">
      {step && <span class="step">{step}</span>}
      <div>
        <h2>{title}</h2>
        {about && <p class="soft">{about}</p>}
      </div>
      {tools && <div class="row">{tools}</div>}
    </header>
    {children}
  </section>
);

export const Note = ({
  icon = "warning",
  children,
}: {
  icon?: IconName;
  children: ComponentChildren;
}) => (
  <p class={`note ${icon}`}>
    <Icon name={icon} />
    <span>{children}</span>
  </p>
);

export const nameOf = (pupil: Named): string => pupil.name || say("pupil", pupil.pupil);
export const present = (view: ClassView): PupilView[] => view.pupils.filter(({ left }) => !left);
export const pupilIn = (view: ClassView, number: number): PupilView | undefined =>
  view.pupils.find(({ pupil }) => pupil === number);

export const Portrait = ({ pupil }: { pupil: number }) => (
  <img class="portrait" src={facts.portraits[pupil]} alt="" draggable={false} />
);

export const Who = ({ pupil }: { pupil: Named | undefined }) =>
  pupil ? (
    <span class="who">
      <Portrait pupil={pupil.pupil} />
      <bdi>{nameOf(pupil)}</bdi>
    </span>
  ) : null;

export const titleOf = (view: ClassView): string => view.title || say("untitled");
