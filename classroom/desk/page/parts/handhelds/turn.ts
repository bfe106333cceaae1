// One handheld's turn at the desk: its records are read, and then its drive is written.

import type { Kept } from "../../keeping/database.ts";
import { ask } from "../../kit/dialog.tsx";
import { unlessCancelled } from "../../kit/files.ts";
import { Watched } from "../../kit/watched.ts";
import { call, type Progress } from "../../python/client.ts";
import { explained, Refusal, say } from "../../words.ts";
import { type Outcome, takeRecords } from "../records.ts";
import { canRead, choosePort, knownPort, readRecords } from "./console.ts";
import { bootOut, carryOut, contents } from "./drive.ts";
import { loadFor } from "./load.ts";

export interface Turn extends Outcome {
  number: number;
  chip: string;
  title: string;
}

export const canWrite = "showDirectoryPicker" in window;
/** For each class, the latest first. */
export const turns = new Watched<Record<string, Turn[]>>({});
export const busy = new Watched(false);
/** The next handheld gets the same drive letter, so she picks it only once. */
let lastDrive: FileSystemDirectoryHandle | undefined;

/** A chooser opens only just after a click, so she may have to give another. */
const mayChoose = (why: string) => navigator.userActivation.isActive || ask(say(why), say("go_on"));

function record({ id }: Kept, chip: string, title: string, outcome: Outcome): void {
  const earlier = turns.value[id] ?? [];
  const again = earlier.find((turn) => chip && turn.chip === chip);
  const turn = { ...outcome, number: again?.number ?? earlier.length + 1, chip, title };
  turns.value = { ...turns.value, [id]: [turn, ...earlier.filter((other) => other !== again)] };
}

async function read(): Promise<Outcome | undefined> {
  const port = (await knownPort()) ?? ((await mayChoose("choose_port")) && (await choosePort()));
  try {
    return port ? await takeRecords([await readRecords(port)]) : undefined;
  } catch (error) {
    return { news: [], worries: [explained(error)] };
  }
}

async function alone(work: () => Promise<void>): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  await work().finally(() => {
    busy.value = false;
  });
}

export const readOnly = (kept: Kept) =>
  alone(async () => {
    const outcome = await read();
    if (outcome) record(kept, "", "", outcome);
  });

export const readAndWrite = (kept: Kept, progress: Progress, pickAnew = false) =>
  alone(async () => {
    const known = !pickAnew && lastDrive && (await bootOut(lastDrive)) ? lastDrive : undefined;
    const root =
      known ?? (await unlessCancelled(showDirectoryPicker({ id: "handheld", mode: "readwrite" })));
    if (!root) return;
    const boot_out = await bootOut(root);
    if (!boot_out) throw new Refusal(say("refused_not_a_drive"));
    lastDrive = root;
    const drive = await contents(root);
    const { chip, played } = await call("handhelds.recognise", {
      boot_out,
      names: Object.keys(drive),
    });
    const unread = { news: [], worries: played ? [say("not_read")] : [] };
    // Writing leaves the records where they are, so it goes ahead even if they could not be read.
    const { news, worries }: Outcome = (played && canRead && (await read())) || unread;
    let title = "";
    try {
      const plan = await call("handhelds.plan", { drive, load: await loadFor(kept) });
      title = plan.title;
      await carryOut(root, plan.steps, progress);
      const backup = plan.steps.find(({ folder }) => folder)?.folder;
      news.push(
        say(plan.steps.length ? "written" : "up_to_date"),
        ...(backup ? [say("backed_up", backup)] : []),
      );
      worries.push(...plan.warnings.map((warning) => Refusal.of(warning).message));
      // She has plugged the next one in beside it, and this tick would be taken for that one's.
      const again = chip && turns.value[kept.id]?.[0].chip === chip;
      if (again && !plan.steps.length) worries.push(say("same_handheld"));
    } catch (error) {
      worries.push(explained(error));
    }
    record(kept, chip, title, { news, worries });
  });
