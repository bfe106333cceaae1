// For any browser: the files as a zip, or one file that sets a new board up.

import { useState } from "preact/hooks";
import { facts } from "../../facts.ts";
import type { Kept } from "../../keeping/database.ts";
import { useRemembered } from "../../keeping/remembered.ts";
import { Button } from "../../kit/button.tsx";
import { Check, Field, Select } from "../../kit/fields.tsx";
import { bytesOf, chooseFiles, download } from "../../kit/files.ts";
import { complain, tell } from "../../kit/notices.ts";
import { Card } from "../../kit/pieces.tsx";
import { call } from "../../python/client.ts";
import type { Bytes } from "../../python/messages.ts";
import { Refusal, say } from "../../words.ts";
import { loadFor } from "./load.ts";

export async function saveUf2(firmware: Bytes, kept: Kept): Promise<void> {
  const { uf2, warnings } = await call("handhelds.joined", { firmware, load: await loadFor(kept) });
  tell(say("saved_as", download("mathmaze.uf2", uf2)));
  for (const warning of warnings) complain(new Refusal(warning));
}

export function ByHand({ kept }: { kept: Kept }) {
  const [board, setBoard] = useRemembered("board");
  const [with_saves, setWithSaves] = useState(false);
  const boards = facts.handhelds.map(({ name, title }): [string, string] => [name, title]);
  const zip = async () => {
    if (!board) throw new Refusal(say("board_first"));
    tell(
      say(
        "saved_as",
        download(
          `mathmaze-${board}.zip`,
          await call("handhelds.zipped", { load: await loadFor(kept), with_saves }),
        ),
      ),
    );
  };
  const uf2 = async () => {
    const [firmware] = await chooseFiles();
    if (firmware) await saveUf2(await bytesOf(firmware.slice(0, 50e6)), kept);
  };
  return (
    <div class="columns even">
      <Card title={say("uf2")} about={say("uf2_about")}>
        <div class="row">
          <Button icon="save" act={uf2}>
            {say("get_uf2")}
          </Button>
        </div>
      </Card>
      <Card title={say("zip")} about={say("zip_about")}>
        <Check label={say("with_saves")} value={with_saves} keep={setWithSaves} />
        <div class="row bottom">
          <Field name={say("board")}>
            <Select value={board} keep={setBoard} options={[["", say("any_board")], ...boards]} />
          </Field>
          <Button icon="save" act={zip}>
            {say("get_zip")}
          </Button>
        </div>
      </Card>
    </div>
  );
}
