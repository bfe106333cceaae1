// Short words on what has just happened.

import { explained } from "../words.ts";
import { Watched } from "./watched.ts";

export interface Notice {
  text: string;
  bad?: boolean;
  offer?: { label: string; act: () => Promise<unknown> } | undefined;
}

const SHOWN_MS = 6000;
const MOST = 3;

export const notices = new Watched<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

function show(notice: Notice): void {
  const others = notices.value.filter((other) => other.text !== notice.text);
  notices.value = [...others, notice].slice(-MOST);
}

/** Good news passes by itself, unless it comes with an offer. */
export function tell(text: string, offer?: Notice["offer"]): void {
  const notice = { text, offer };
  show(notice);
  if (!offer) setTimeout(dismiss, SHOWN_MS, notice);
}

export function complain(error: unknown): void {
  show({ text: explained(error), bad: true });
}
