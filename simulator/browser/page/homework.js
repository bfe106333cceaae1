// The form's game as a link, and as a page of its own.

import { download, onClick } from "./actions.js";
import { byId } from "./facts.js";
import { say } from "./words.js";

export const bareLink = () => location.href.split("#")[0];

const addressOf = (form) => form.pairs().map((pair) => pair.join("=")).join("&");

/** `pristine` is the page as it was loaded. */
export function offerHomework(form, pristine) {
  const link = byId("link");
  byId("link-note").dataset.say = location.protocol === "file:" ? "link_note_file" : "link_note";
  link.onfocus = () => link.select();
  form.onChange = () => (link.value = form.mistake() ? "" : `${bareLink()}#${addressOf(form)}`);

  const copy = async () => {
    link.focus();
    try {
      await navigator.clipboard.writeText(link.value);
      return say("copied");
    } catch {
      return say("copy_by_hand");
    }
  };
  const savePage = () => {
    pristine.dataset.address = addressOf(form);
    const page = `<!doctype html>\n${pristine.outerHTML}`;
    return say("saved", download("mathmaze-homework.html", page, "text/html"));
  };
  onClick("copy", copy, form);
  onClick("save-page", savePage, form);
}
