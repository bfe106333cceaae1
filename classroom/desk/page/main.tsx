// Shows her classes at once, and the rest as Python comes up.

import { render } from "preact";
import { facts } from "./facts.ts";
import { openClass, renewViews } from "./keeping/classes.ts";
import { openCupboard } from "./keeping/cupboard.ts";
import { followOwnFiles } from "./keeping/own_file.ts";
import { noticeBoard } from "./kit/dialog.tsx";
import { complain } from "./kit/notices.ts";
import { call } from "./python/client.ts";
import { Desk } from "./shell/desk.tsx";
import { acceptDrops } from "./shell/drops.ts";
import { python } from "./shell/footer.tsx";
import { Notices } from "./shell/notices.tsx";

await openCupboard();
render(<Desk />, document.getElementById("desk") ?? document.body);
render(<Notices />, noticeBoard);
performance.mark("classes");
acceptDrops();
followOwnFiles();
try {
  await call("classes.load", { module: "sys" });
  performance.mark("python");
  python.value = "ready";
  await renewViews();
  // One at a time, so that what she asks for meanwhile gets its turn.
  for (const module of Object.values(facts.modules)) await call("classes.load", { module });
  // A year's readings are slow to open only the first time.
  const file = openClass()?.file;
  if (file) await call("classes.opened", { file });
  performance.mark("loaded");
} catch (error) {
  if (python.value !== "ready") python.value = "failed";
  complain(error);
}
