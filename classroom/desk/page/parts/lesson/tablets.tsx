// The lesson for tablets and computers: a code to scan, a link, or a page to copy.

import { useAnswer } from "../../kit/answer.ts";
import { Button } from "../../kit/button.tsx";
import { download } from "../../kit/files.ts";
import { titleOf } from "../../kit/pieces.tsx";
import { useWatched } from "../../kit/watched.ts";
import { call } from "../../python/client.ts";
import type { Bytes } from "../../python/messages.ts";
import type { ClassView } from "../../python/views.ts";
import { say } from "../../words.ts";
import { copy, SiteField, site } from "../site.tsx";

export function Tablets({
  view,
  address,
  page,
}: {
  view: ClassView;
  address: string;
  page: Bytes;
}) {
  const link = useWatched(site) && `${site.value}#${address}`;
  const [picture, fresh] = useAnswer(link, async () => link && call("lesson.qr_code", { link }));
  const savePage = () => download(`Math Maze ${titleOf(view)}.html`, page);
  return (
    <>
      <p>{say(link ? "tablets_about" : "tablets_no_site")}</p>
      {fresh && picture && <img class="qr" src={picture} alt={say("qr_code")} />}
      <SiteField />
      <div class="row end">
        {link && (
          <Button icon="link" act={() => copy(link)}>
            {say("copy_link")}
          </Button>
        )}
        <Button icon="save" act={savePage}>
          {say("save_page")}
        </Button>
      </div>
    </>
  );
}
