// The command's own report, in a frame that runs no script.

import { useRef } from "preact/hooks";
import { look } from "../../keeping/changing.ts";
import type { Kept } from "../../keeping/database.ts";
import { useAnswer } from "../../kit/answer.ts";
import { Button } from "../../kit/button.tsx";
import { dialog } from "../../kit/dialog.tsx";
import { download } from "../../kit/files.ts";
import { Card, Part, titleOf } from "../../kit/pieces.tsx";
import { go } from "../../shell/place.ts";
import { language, say } from "../../words.ts";
import { Certificates, Parents } from "./for_home.tsx";

const Empty = () => (
  <Part title={say("part_report")}>
    <Card title={say("no_answers")} about={say("no_answers_about")}>
      <div class="row">
        <Button icon="handhelds" act={() => go("handhelds")}>
          {say("part_handhelds")}
        </Button>
        <Button icon="homework" act={() => go("homework")}>
          {say("part_homework")}
        </Button>
      </div>
    </Card>
  </Part>
);

function Filled({ kept }: { kept: Kept }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const given = { language: language.value };
  // A class file begins with its checksum.
  const version = `${kept.file.subarray(0, 32)} ${given.language}`;
  const [page, fresh] = useAnswer(version, () => look(kept, "report.page", given));
  const spreadsheet = async () => {
    const made = await look(kept, "report.spreadsheet", given);
    download(`${titleOf(kept.view)} – ${say("part_report")}.xlsx`, made);
  };
  const certificates = async () => {
    const earned = await look(kept, "paper.earned", {});
    void dialog(say("pdf_certificates"), () => <Certificates kept={kept} earned={earned} />);
  };
  const tools = (
    <>
      <Button
        icon="homework"
        act={() => void dialog(say("pdf_parents"), () => <Parents kept={kept} />)}
      >
        {say("pdf_parents")}
      </Button>
      <Button icon="star" act={certificates}>
        {say("pdf_certificates")}
      </Button>
      <Button icon="save" act={spreadsheet}>
        {say("spreadsheet")}
      </Button>
      <Button
        look="main"
        icon="print"
        disabled={!fresh}
        act={() => frame.current?.contentWindow?.print()}
      >
        {say("print")}
      </Button>
    </>
  );
  return (
    <Part title={say("part_report")} tools={tools}>
      {page ? (
        <iframe
          ref={frame}
          title={say("part_report")}
          sandbox="allow-same-origin allow-modals"
          srcdoc={page}
        />
      ) : (
        <label class="waiting soft">
          {say("making_report")}
          <progress />
        </label>
      )}
    </Part>
  );
}

export const Report = ({ kept }: { kept: Kept }) =>
  kept.view.answers ? <Filled kept={kept} /> : <Empty />;
