// Asks Python about a class. The page may be a change behind, so each call gets the newest file.

import { tell } from "../kit/notices.ts";
import type { Calls } from "../python/calls.ts";
import { call, type Progress } from "../python/client.ts";
import type { Bytes } from "../python/messages.ts";
import type { Changed } from "../python/views.ts";
import { Refusal, say } from "../words.ts";
import { same, settled } from "./classes.ts";
import { update } from "./cupboard.ts";
import type { Kept } from "./database.ts";

type Given<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
type Besides<Name extends keyof Calls> = Omit<Given<Name>, "file">;
type Edit = {
  [Name in keyof Calls]: ReturnType<Calls[Name]> extends Changed ? Name : never;
}[keyof Calls];

export async function look<Name extends keyof Calls>(
  kept: Kept,
  name: Name,
  given: Besides<Name>,
  progress?: Progress,
): Promise<ReturnType<Calls[Name]>> {
  const { file } = await settled(kept);
  return call(name, { ...given, file }, progress);
}

async function apply<Result extends Changed>({ id }: Kept, edit: (file: Bytes) => Promise<Result>) {
  let result: (Result & { before: Kept }) | undefined;
  await update(id, async (before) => {
    if (!before) return undefined;
    result = { ...(await edit(before.file)), before };
    const { file, view } = result;
    return same(file, before.file) ? undefined : [{ ...before, file, view, saved: false }];
  });
  if (!result) throw new Refusal(say("class_gone"));
  return result;
}

export const change = <Name extends Edit>(kept: Kept, name: Name, given: Besides<Name>) =>
  apply(kept, (file) => call(name, { ...given, file }));

/** A change that says what it did, with a button to take it back. */
export async function undoable<Name extends Edit>(
  kept: Kept,
  name: Name,
  given: Besides<Name>,
  text: string,
): Promise<void> {
  const { file: after, before } = await change(kept, name, given);
  const undo = () =>
    apply(kept, async (file) =>
      same(file, after) ? before : call("classes.undo", { file, before: before.file, after }),
    );
  tell(text, { label: say("undo"), act: undo });
}
