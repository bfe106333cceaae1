// An empty desk, and the place to begin another class.

import { add, onDesk } from "../../keeping/classes.ts";
import { Button } from "../../kit/button.tsx";
import { Card, Part } from "../../kit/pieces.tsx";
import { call } from "../../python/client.ts";
import { go } from "../../shell/place.ts";
import { language, say } from "../../words.ts";
import { ClassList } from "./list.tsx";

export function Welcome({ openFiles }: { openFiles: () => Promise<void> }) {
  const sample = async () => {
    await add(await call("classes.sample", { language: language.value }));
    go("report");
  };
  const tools = (
    <>
      <Button icon="open" act={openFiles}>
        {say("open_file")}
      </Button>
      <Button icon="star" act={sample}>
        {say("sample")}
      </Button>
    </>
  );
  return (
    <Part
      title={say(onDesk().length ? "new_class" : "welcome")}
      about={say("welcome_about")}
      tools={tools}
    >
      <Card title={say("your_class")} about={say("your_class_about")}>
        <ClassList draft="new" />
      </Card>
    </Part>
  );
}
