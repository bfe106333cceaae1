// The desk's words, in the teacher's language.

import { facts } from "./facts.ts";
import { recall, remember } from "./keeping/remembered.ts";
import { Watched } from "./kit/watched.ts";
import type { Refused } from "./python/messages.ts";

type Detail = string | number;

const wished = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
export const language = new Watched(wished.find((tag) => tag && tag in facts.words) ?? "en");
language.watch((tag) => {
  remember("language", tag);
});

export const knows = (key: string): boolean => key in (facts.words[language.value] ?? {});

/** Each `{}` is filled in, in its order. */
export function say(key: string, ...details: Detail[]): string {
  const text = facts.words[language.value]?.[key] ?? key;
  return text.replaceAll("{}", () => String(details.shift() ?? ""));
}

export function sayDate(iso: string): string {
  const day = new Date(`${iso}T12:00`);
  return day.toLocaleDateString(language.value, { day: "numeric", month: "long" });
}

/** Something that the teacher can put right, as against a fault of ours. */
export class Refusal extends Error {
  static of({ key, details, text }: Refused): Refusal {
    const known = knows(`refused_${key}`);
    return new Refusal(known ? say(`refused_${key}`, ...details) : say("went_wrong", text));
  }
}

export function explained(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const lines = (error instanceof Error ? error.message : String(error)).trim().split("\n");
  return say("went_wrong", lines.at(-1) ?? "");
}

/** Her own date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
