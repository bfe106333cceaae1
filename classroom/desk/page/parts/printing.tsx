// A button that makes a PDF, and shows it ready to print.

import type { ComponentChildren } from "preact";
import { settled } from "../keeping/classes.ts";
import type { Kept } from "../keeping/database.ts";
import { recall, remember } from "../keeping/remembered.ts";
import { Button } from "../kit/button.tsx";
import { dialog } from "../kit/dialog.tsx";
import { Field, Select } from "../kit/fields.tsx";
import { download } from "../kit/files.ts";
import { Note, titleOf } from "../kit/pieces.tsx";
import type { PrintJob } from "../python/calls.ts";
import { call, type Progress } from "../python/client.ts";
import { say } from "../words.ts";

const paper = () => recall("paper") ?? (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");

export const PaperSize = () => (
  <Field name={say("paper")}>
    <Select
      value={paper()}
      keep={(size) => remember("paper", size)}
      options={[
        ["a4", "A4"],
        ["letter", "Letter"],
      ]}
    />
  </Field>
);

export async function print(kept: Kept, job: PrintJob, progress: Progress): Promise<void> {
  const { file, view } = await settled(kept);
  const { pdf, unprintable } = await call("paper.printed", { file, job, paper: paper() }, progress);
  const title = `${titleOf(view)} – ${say(`pdf_${job.what}`)}`;
  const address = URL.createObjectURL(new Blob([pdf], { type: "application/pdf" }));
  const shown = navigator.pdfViewerEnabled;
  const content = () => (
    <>
      {unprintable.length > 0 && <Note>{say("unprintable", unprintable.join(", "))}</Note>}
      {shown && <iframe title={title} src={`${address}#navpanes=0`} />}
      <div class="heading">
        <div class="soft">{say(shown ? "print_hint" : "print_hint_saved")}</div>
        <Button look="main" icon="save" act={() => download(`${title}.pdf`, pdf)}>
          {say("save_pdf")}
        </Button>
      </div>
    </>
  );
  void dialog(title, content, shown ? "full" : "small").then(() => URL.revokeObjectURL(address));
}

interface Props {
  kept: Kept;
  job: PrintJob;
  look?: "main" | "plain";
  disabled?: boolean;
  children: ComponentChildren;
}

export const Print = ({ kept, job, ...button }: Props) => (
  <Button icon="print" act={(progress) => print(kept, job, progress)} {...button} />
);
