// One thing at a time, over the desk.

import { type ComponentChildren, render } from "preact";
import { say } from "../words.ts";
import { Button } from "./button.tsx";
import { Watched } from "./watched.ts";

/** The notices are shown in it, since the page beneath takes no clicks. */
export const topDialog = new Watched<HTMLElement | undefined>(undefined);

/** Resolves with what `close` was given, or with nothing if she just closed it. */
export function dialog<Result>(
  title: string,
  content: (close: (result?: Result) => void) => ComponentChildren,
  size: "small" | "large" | "full" | "screen" = "small",
): Promise<Result | undefined> {
  const [element, beneath] = [document.createElement("dialog"), topDialog.value];
  let result: Result | undefined;
  const close = (given?: Result) => {
    result = given;
    element.close();
  };
  element.className = size;
  element.ariaLabel = title;
  const parts = (
    <>
      <h2>{title}</h2>
      {content(close)}
      <Button
        look="quiet"
        icon="close"
        label={say("close")}
        act={() => {
          close();
        }}
      />
    </>
  );
  render(parts, document.body.appendChild(element));
  element.showModal();
  topDialog.value = element;
  return new Promise((closed) => {
    element.onclose = () => {
      topDialog.value = beneath?.isConnected ? beneath : undefined;
      render(null, element);
      element.remove();
      closed(result);
    };
  });
}

/** Closing it is the same as the second answer, which must be the safe one. */
export async function ask(text: string, yes: string, no = say("cancel")): Promise<boolean> {
  const answer = await dialog<boolean>(say("question"), (close) => (
    <>
      <p>{text}</p>
      <div class="row end">
        <Button
          act={() => {
            close(false);
          }}
        >
          {no}
        </Button>
        <Button
          look="main"
          act={() => {
            close(true);
          }}
        >
          {yes}
        </Button>
      </div>
    </>
  ));
  return answer ?? false;
}
