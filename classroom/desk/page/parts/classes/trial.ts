// What a typed list would make of a class, before it counts.

import { look } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import type { Enrolled, Names } from "../../python/calls.ts";
import { call } from "../../python/client.ts";
import { explained, language, Refusal } from "../../words.ts";

type Trial = { enrolled?: Enrolled; skipped?: string[]; problem?: string; offer?: "show" | Names };

export const bytes = (text: string) => new TextEncoder().encode(text);
export const create = ({ names, numbered }: Names, title = "") =>
  call("register.create", { names, numbered, title, language: language.value });

export async function tryOut(text: string, into: Kept | undefined): Promise<Trial> {
  if (!text.trim()) return {};
  const read = await call("register.read", { data: bytes(text), choice: {} });
  if ("unclear" in read) return { problem: Refusal.of(read.unclear.why).message, offer: "show" };
  const { names, numbered } = read;
  return (into ? look(into, "register.enrol", { names, numbered }) : create(read)).then(
    (enrolled) => ({ enrolled, skipped: read.skipped }),
    (error) => ({ problem: explained(error), ...(read.numbered && into ? { offer: read } : {}) }),
  );
}
