// The three ways to play a lesson.

import type { ComponentChildren } from "preact";
import { change, look } from "../../keeping/changing.ts";
import { choose } from "../../keeping/choices.ts";
import { settled } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { Button } from "../../kit/button.tsx";
import { dialog } from "../../kit/dialog.tsx";
import { Line } from "../../kit/fields.tsx";
import { Icon, type IconName } from "../../kit/icon.tsx";
import { tell } from "../../kit/notices.ts";
import { go } from "../../shell/place.ts";
import { say } from "../../words.ts";
import { SheetsForm } from "./sheets.tsx";
import { Tablets } from "./tablets.tsx";

const Way = ({
  icon,
  name,
  children,
}: {
  icon: IconName;
  name: string;
  children: ComponentChildren;
}) => (
  <div class="way">
    <h3>
      <Icon name={icon} />
      {say(name)}
    </h3>
    <p class="soft">{say(`${name}_about`)}</p>
    {children}
  </div>
);

/** In a window of its own, which she can drag to the projector with no name on it. */
export async function project(kept: Kept, group?: number): Promise<void> {
  const page = await look(kept, "lesson.projector", { group });
  const address = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  const show = () => open(address, "projector", "popup,width=1280,height=720");
  // If Python was still starting, her click is too long ago to open a window.
  if (!show())
    tell(say("projector_ready"), { label: say("open_projector"), act: async () => show() });
}

export const Projector = ({ kept }: { kept: Kept }) => (
  <Way icon="lesson" name="projector">
    <div class="row code">
      <span class="soft">{say("code")}</span>
      <Line
        label={say("code")}
        value={String(kept.view.lesson.code)}
        keep={(code) => choose(kept, { code })}
      />
      <Button
        look="quiet"
        icon="again"
        label={say("new_code")}
        act={() => change(kept, "lesson.new_code", {})}
      />
    </div>
    <Button look="main" icon="play" act={() => project(kept)}>
      {say("open_projector")}
    </Button>
  </Way>
);

export function Sheets({ kept }: { kept: Kept }) {
  const form = async () => {
    const newest = await settled(kept);
    void dialog(say("print_sheets"), () => <SheetsForm kept={newest} />);
  };
  return (
    <Way icon="print" name="sheets">
      <Button look="main" icon="print" act={form}>
        {say("print_sheets")}
      </Button>
    </Way>
  );
}

export function Devices({ kept }: { kept: Kept }) {
  const tablets = async () => {
    const game = await look(kept, "lesson.for_tablets", {});
    void dialog(say("tablets"), () => <Tablets view={kept.view} {...game} />);
  };
  return (
    <Way icon="handhelds" name="devices">
      <Button icon="link" act={tablets}>
        {say("tablets")}
      </Button>
      <Button icon="plug" act={() => go("handhelds")}>
        {say("part_handhelds")}
      </Button>
    </Way>
  );
}
