// The class as a whole: its name, its file, and the bin.

import { change } from "../../keeping/changing.ts";
import { remove } from "../../keeping/classes.ts";
import type { Kept } from "../../keeping/database.ts";
import { canKeepFiles, save } from "../../keeping/own_file.ts";
import { Button } from "../../kit/button.tsx";
import { Field, Line } from "../../kit/fields.tsx";
import { Card } from "../../kit/pieces.tsx";
import { openFiles } from "../../shell/drops.ts";
import { say } from "../../words.ts";

export const FileCard = ({ kept }: { kept: Kept }) => (
  <Card
    title={say("class_file")}
    about={say(canKeepFiles ? "class_file_about" : "class_file_by_hand")}
  >
    <div class="row bottom">
      <Field name={say("class_title")}>
        <Line
          value={kept.view.title}
          keep={(title) => change(kept, "classes.retitle", { title })}
        />
      </Field>
      <Button icon="save" act={() => save(kept, true)}>
        {say("save_as")}
      </Button>
      <Button icon="open" act={openFiles}>
        {say("open_file")}
      </Button>
      <Button look="quiet" icon="bin" act={() => remove(kept)}>
        {say("delete_class")}
      </Button>
    </div>
  </Card>
);
