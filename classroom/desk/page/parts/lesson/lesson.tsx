// A lesson, from top to bottom: choose it, start it, and if she likes, split the class.

import type { Kept } from "../../keeping/database.ts";
import { Card, Part } from "../../kit/pieces.tsx";
import { say } from "../../words.ts";
import { Groups } from "./groups.tsx";
import { Presets, summaryOf } from "./presets.tsx";
import { SettingsForm } from "./settings.tsx";
import { Devices, Projector, Sheets } from "./start.tsx";

export const Lesson = ({ kept }: { kept: Kept }) => (
  <Part title={say("part_lesson")} about={say("lesson_about")}>
    <Card
      step={1}
      title={say("choose_grade")}
      tools={<span class="tag chosen">{summaryOf(kept)}</span>}
    >
      <Presets kept={kept} />
      <details>
        <summary>{say("all_settings")}</summary>
        <SettingsForm kept={kept} />
      </details>
    </Card>
    <Card step={2} title={say("start_lesson")}>
      <div class="ways">
        <Projector kept={kept} />
        <Sheets kept={kept} />
        <Devices kept={kept} />
      </div>
    </Card>
    <Groups kept={kept} />
  </Part>
);
