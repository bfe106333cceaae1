// The notices, at the foot of whatever is on top.

import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { dismiss, notices } from "../kit/notices.ts";
import { useWatched } from "../kit/watched.ts";
import { language, say } from "../words.ts";

export function Notices() {
  useWatched(language);
  return (
    <div id="notices" role="status">
      {useWatched(notices).map((notice) => {
        const close = () => {
          dismiss(notice);
        };
        return (
          <div key={notice.text} class={notice.bad ? "notice bad" : "notice"}>
            <Icon name={notice.bad ? "warning" : "tick"} />
            <span>{notice.text}</span>
            {notice.offer && (
              <Button act={() => notice.offer?.act().then(close)}>{notice.offer.label}</Button>
            )}
            <Button look="quiet" icon="close" label={say("close")} act={close} />
          </div>
        );
      })}
    </div>
  );
}
