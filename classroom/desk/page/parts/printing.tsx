// A button that makes a PDF, and shows it ready to print.

import type { ComponentChildren } from "preact";
import { look } from "../keeping/changing.ts";
import type { Kept } from "../keeping/database.ts";
import { recall, useRemembered } from "../keeping/remembered.ts";
import { Button } from "../kit/button.tsx";
import { dialog } from "../kit/dialog.tsx";
import { Field, Select } from "../kit/fields.tsx";
import { download } from "../kit/files.ts";
import { Note, titleOf } from "../kit/pieces.tsx";
import type { PrintJob } from "../python/calls.ts";
import type { Progress } from "../python/client.ts";
import { say } from "../words.ts";

const paper = () => recall("paper") ?? (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");

const SIZES = Object.entries({ a4: "A4", letter: "Letter" });

export function PaperSize() {
  const [size, setSize] = useRemembered("paper", paper());
  return (
    <Field name={say("paper")}>
      <Select value={size} keep={setSize} options={SIZES} />
    </Field>
  );
}

export async function print(kept: Kept, job: PrintJob, progress: Progress): Promise<void> {
  const { pdf, unprintable } = await look(kept, "paper.printed", { job, paper: paper() }, progress);
  const title = `${titleOf(kept.view)} – ${say(`pdf_${job.what}`)}`;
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
