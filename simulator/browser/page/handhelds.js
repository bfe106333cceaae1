// The panel's two ways onto a handheld.

import { download, onClick } from "./actions.js";
import { deploy, zipFor } from "./deploy.js";
import { byId, facts } from "./facts.js";
import { Refusal, say } from "./words.js";

export function offerHandhelds(form, python) {
  const choice = byId("handheld");
  const writes = Boolean(window.showDirectoryPicker);
  // The page's own settings may have keys that the form has not, such as the wiring.
  const values = () => ({ ...facts.settings, ...form.settings() });
  choice.append(...facts.handhelds.map(({ title, name }) => new Option(title, name)));
  byId("drive-note").dataset.say = writes ? "drive_note" : "zip_note";
  byId("write").hidden = !writes;

  const saveZip = async () => {
    if (!choice.value) throw new Refusal("choose_handheld");
    const file = await zipFor(choice.value, values());
    return say("zipped", download(`mathmaze-${choice.value}.zip`, file, "application/zip"));
  };
  const write = async (tell) => {
    const root = await showDirectoryPicker({ mode: "readwrite" }).catch((error) => {
      if (error.name !== "AbortError") throw error;
    });
    const advance = (share) => tell(say("writing", Math.floor(100 * share)));
    return root ? deploy(python, root, choice.value, values(), advance) : "";
  };
  onClick("zip", saveZip, form);
  onClick("write", write, form);
}
