// Hands records to every class on the desk. Each takes its own.

import { change } from "../keeping/changing.ts";
import { onDesk, openClass } from "../keeping/classes.ts";
import type { Kept } from "../keeping/database.ts";
import { ask } from "../kit/dialog.tsx";
import { complain, tell } from "../kit/notices.ts";
import { titleOf } from "../kit/pieces.tsx";
import type { Taken } from "../python/calls.ts";
import type { Bytes } from "../python/messages.ts";
import type { Changed } from "../python/views.ts";
import { Refusal, say, today } from "../words.ts";

export interface Outcome {
  news: string[];
  worries: string[];
}

export async function takeRecords(sources: Bytes[]): Promise<Outcome> {
  const open = openClass();
  if (!open) throw new Refusal(say("class_first"));
  const results = new Map<string, Changed & Taken>();
  const take = async (kept: Kept, untitled = false) => {
    const taken = await change(kept, "records.take", { sources, day: today(), untitled });
    results.set(kept.id, {
      ...taken,
      answers: taken.answers + (results.get(kept.id)?.answers ?? 0),
    });
    return taken;
  };
  const first = await take(open);
  const others = new Map(first.others);
  // Records that name no class go where that device's went before. Otherwise she must say.
  let untitled = first.untitled;
  for (const kept of onDesk().filter(({ id }) => id !== open.id)) {
    if (others.delete(kept.id) || untitled) untitled = (await take(kept)).untitled && untitled;
  }
  if (untitled) {
    const question = say("untitled_question", titleOf(open.view));
    if (await ask(question, say("yes"), say("no"))) await take(open, true);
    else others.set("", "");
  }
  const own = [...results.values()].filter((result) => result.own);
  const news = own.map(({ view, answers, pupils }) =>
    say(answers ? "taken" : "taken_before", titleOf(view), answers, pupils),
  );
  const strangers = [...others.values()].map((title) =>
    say("another_class", title || say("untitled")),
  );
  const uncounted = own.reduce((sum, result) => sum + result.uncounted, 0);
  const worries = [...strangers, ...new Set(first.faults.map((fault) => say(`result_${fault}`)))];
  if (uncounted) worries.push(say("uncounted", uncounted));
  if (!news.length && !worries.length) {
    if (first.replies) news.push(say("no_records"));
    else worries.push(say("no_result"));
  }
  return { news, worries };
}

export function tellOf({ news, worries }: Outcome): void {
  if (news.length) tell(news.join(" "));
  if (worries.length) complain(new Refusal(worries.join(" ")));
}
