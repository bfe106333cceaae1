// For any browser: the files as a zip, or one file that sets a new board up.

import { useState } from "preact/hooks";
import type { Kept } from "../../keeping/database.ts";
import { recall } from "../../keeping/remembered.ts";
import { Button } from "../../kit/button.tsx";
import { Check } from "../../kit/fields.tsx";
import { bytesOf, chooseFiles, download } from "../../kit/files.ts";
import { complain } from "../../kit/notices.ts";
import { Card } from "../../kit/pieces.tsx";
import { call } from "../../python/client.ts";
import type { Bytes } from "../../python/messages.ts";
import { Refusal, say } from "../../words.ts";
import { loadFor } from "./load.ts";

export async function saveUf2(firmware: Bytes, kept: Kept): Promise<void> {
  const { uf2, warnings } = await call("handhelds.joined", { firmware, load: await loadFor(kept) });
  download("mathmaze.uf2", uf2);
  for (const warning of warnings) complain(Refusal.of(warning));
}

export function ByHand({ kept }: { kept: Kept }) {
  const [with_saves, setWithSaves] = useState(false);
  const zip = async () => {
    const board = recall("board");
    if (!board) throw new Refusal(say("board_first"));
    const made = await call("handhelds.zipped", { load: await loadFor(kept), with_saves });
    download(`mathmaze-${board}.zip`, made);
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
        <div class="row">
          <Button icon="save" act={zip}>
            {say("get_zip")}
          </Button>
        </div>
      </Card>
    </div>
  );
}
