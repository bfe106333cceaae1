// Always in sight: what is saved and what is not, the language, and the bin.

import { carried, facts } from "../facts.ts";
import { onDesk } from "../keeping/classes.ts";
import { onlyInMemory, underWay } from "../keeping/cupboard.ts";
import type { Kept } from "../keeping/database.ts";
import { save, stalled } from "../keeping/own_file.ts";
import { Button } from "../kit/button.tsx";
import { dialog } from "../kit/dialog.tsx";
import { Select } from "../kit/fields.tsx";
import { Note, titleOf } from "../kit/pieces.tsx";
import { useWatched, Watched } from "../kit/watched.ts";
import { language, say } from "../words.ts";
import { Bin, binned } from "./bin.tsx";

export const python = new Watched<"starting" | "ready" | "failed">("starting");

const waitsForHer = ({ id, own }: Kept) => !own || stalled.value.includes(id);
const behind = () => onDesk().filter(({ saved, view }) => !saved && !view.sample);

function Saving({ kept }: { kept: Kept | undefined }) {
  const unsaved = behind().filter(waitsForHer);
  const first = unsaved.find((each) => each === kept) ?? unsaved[0];
  if (!first) {
    if (!kept || kept.view.sample) return null;
    const text = kept.own ? say("saved_in", kept.own.handle.name) : say("saved");
    return kept.saved ? <Note icon="tick">{text}</Note> : <Note icon="save">{say("saving")}</Note>;
  }
  const titles = unsaved.map(({ view }) => titleOf(view)).join(", ");
  return (
    <>
      <Note>{say(unsaved.some(onlyInMemory) ? "not_stored" : "not_saved", titles)}</Note>
      <Button icon="save" act={() => save(first)}>
        {say("save_class", titleOf(first.view))}
      </Button>
    </>
  );
}

export function Footer({ kept }: { kept: Kept | undefined }) {
  const state = useWatched(python);
  useWatched(stalled);
  const busy = useWatched(underWay) > 0 || !behind().every(waitsForHer);
  const licences = async () => {
    const text = await carried("licences");
    void dialog(say("licences"), () => <pre>{text}</pre>, "large");
  };
  const languages = Object.entries(facts.words).map(([tag, words]): [string, string] => [
    tag,
    words.name,
  ]);
  return (
    <footer>
      {state === "starting" && (
        <label class="soft">
          {say("starting")}
          <progress />
        </label>
      )}
      {state === "failed" && <Note>{say("cannot_start")}</Note>}
      <div id="saving" class="stack" role="status" aria-busy={busy}>
        <Saving kept={kept} />
      </div>
      <Select
        label={say("desk_language")}
        value={language.value}
        keep={(tag) => {
          language.value = tag;
        }}
        options={languages}
      />
      <div class="row">
        {binned().length > 0 && (
          <Button
            look="quiet"
            icon="bin"
            act={() => void dialog(say("bin"), () => <Bin />, "large")}
          >
            {say("bin")}
          </Button>
        )}
        <Button look="quiet" act={licences}>
          {say("licences")}
        </Button>
      </div>
    </footer>
  );
}
