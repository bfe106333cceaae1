// What the panel's buttons have in common.

import { byId, element } from "./facts.js";
import { Refusal, say } from "./words.js";

/** What the action returns, or throws, is shown under its button. It waits for a sound `form`. */
export function onClick(id, action, form) {
  const status = byId(id).parentNode.querySelector("[role=status]");
  const tell = (words, failed = false) => {
    status.textContent = words;
    status.classList.toggle("failed", failed);
  };
  let busy = false;
  byId(id).onclick = async () => {
    if (busy || form?.showMistake()) return;
    busy = true;
    try {
      tell(await action(tell));
    } catch (error) {
      const known = error instanceof Refusal;
      tell(known ? say(error.message, ...error.fillings) : say("went_wrong", error.message), true);
    }
    busy = false;
    status.scrollIntoView({ block: "nearest" });
  };
}

export function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** Gives the name back. */
export function download(name, content, type) {
  element("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name }).click();
  return name;
}
