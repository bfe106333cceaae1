// The ways in which a text leaves the page. Each gives the words that say how it went.

import { element } from "../elements.ts";
import { say } from "../words.ts";

/** A sandbox drops a download in silence, and only a frame of the same site can see that it will. */
export function save(name: string, content: string, type: string): string {
  const sandbox = window.frameElement?.getAttribute("sandbox");
  if (typeof sandbox === "string" && !sandbox.includes("allow-downloads")) return say("blocked");
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  return say(window.top === window ? "saved" : "may_be_blocked", name);
}

/** Where the browser will not copy it, the text is left selected. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  field.hidden = false;
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return say("copied");
  } catch {
    return say("copy_by_hand");
  }
}

export async function share(field: HTMLTextAreaElement): Promise<string> {
  try {
    await navigator.share({ title: "Math Maze", text: field.value });
    return say("shared");
  } catch (error) {
    return (error as Error).name === "AbortError" ? "" : copy(field);
  }
}

/** What the action returns is shown under its button. */
export function onClick(button: HTMLElement, action: () => string | Promise<string>): void {
  button.onclick = async () => {
    const status = button.closest("section")?.querySelector("[role=status]");
    const words = await action();
    status?.replaceChildren(words);
    status?.scrollIntoView({ block: "nearest" });
  };
}

/** Gives a section's three buttons their work. `records` is null while there are none. */
export function offerRecords(section: HTMLElement, file: string, records: () => string | null) {
  const field = section.querySelector("textarea") as HTMLTextAreaElement;
  const ways = { share, copy, save: () => save(file, field.value, "text/plain") };
  for (const [name, way] of Object.entries(ways)) {
    const button = section.querySelector(`[data-way=${name}]`) as HTMLElement;
    // A child always has the one big button, which copies where the browser cannot share.
    button.hidden = button.dataset.say === "share" && !navigator.share;
    onClick(button, () => {
      field.value = records() ?? "";
      return field.value ? way(field) : say("no_records");
    });
  }
}
