// One thing at a time, over the desk.

import { type ComponentChildren, render } from "preact";
import { say } from "../words.ts";
import { Button } from "./button.tsx";

/** It moves to whatever is on top, since the page beneath a dialog takes no clicks. */
export const noticeBoard = document.body.appendChild(document.createElement("div"));
const raiseNotices = () =>
  ([...document.querySelectorAll("dialog")].at(-1) ?? document.body).append(noticeBoard);

/** Resolves with what `close` was given, or with nothing if she just closed it. */
export function dialog<Result>(
  title: string,
  content: (close: (result?: Result) => void) => ComponentChildren,
  size: "small" | "large" | "full" | "screen" = "small",
): Promise<Result | undefined> {
  const element = document.body.appendChild(document.createElement("dialog"));
  element.className = size;
  element.ariaLabel = title;
  return new Promise((closed) => {
    const close = (result?: Result) => {
      element.close();
      element.remove();
      raiseNotices();
      render(null, element);
      closed(result);
    };
    element.onclose = () => close();
    const parts = (
      <>
        <h2>{title}</h2>
        {content(close)}
        <Button look="quiet" icon="close" label={say("close")} act={() => close()} />
      </>
    );
    render(parts, element);
    element.showModal();
    // A frame would keep the keys to itself, Escape too.
    if (document.activeElement?.matches("iframe")) element.querySelector("button")?.focus();
    raiseNotices();
  });
}

/** Closing it is the same as the second answer, which must be the safe one. */
export async function ask(text: string, yes: string, no = say("cancel")): Promise<boolean> {
  const answer = await dialog<boolean>(say("question"), (close) => (
    <>
      <p>{text}</p>
      <div class="row end">
        <Button act={() => close(false)}>{no}</Button>
        <Button look="main" act={() => close(true)}>
          {yes}
        </Button>
      </div>
    </>
  ));
  return answer ?? false;
}
