// Where the game is on the web, which every link for a child needs.

import { facts } from "../facts.ts";
import { recall, remember } from "../keeping/remembered.ts";
import { Field, Line } from "../kit/fields.tsx";
import { tell } from "../kit/notices.ts";
import { useWatched, Watched } from "../kit/watched.ts";
import { Refusal, say } from "../words.ts";

/** Without what follows the `#`, and empty unless it is a web address. */
function onTheWeb(text: string, base?: string): string {
  const address = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return address && /^https?:$/.test(address.protocol) ? address.href.replace(/#.*/, "") : "";
}

const beside = facts.gameAddress && onTheWeb(facts.gameAddress, location.href);
export const site = new Watched(recall("site") ?? beside);

function keep(typed: string): void {
  const text = typed.trim();
  const address = text && onTheWeb(text.includes("://") ? text : `https://${text}`);
  if (text && !address) throw new Refusal(say("bad_site"));
  remember("site", address);
  site.value = address || beside;
}

export const SiteField = () => (
  <Field name={say("site")}>
    <Line value={useWatched(site)} keep={async (text) => keep(text)} hint="https://" />
  </Field>
);

export async function copy(text: string): Promise<void> {
  // A school's own server may be plain http, where a page has no clipboard.
  if (isSecureContext) await navigator.clipboard.writeText(text);
  else return void prompt(say("copy_link"), text);
  tell(say("copied"));
}
