// A button that shows that its work is under way, and says so if that fails.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Progress } from "../python/client.ts";
import { Icon, type IconName } from "./icon.tsx";
import { complain } from "./notices.ts";

interface Props {
  act: (progress: Progress) => unknown;
  icon?: IconName | undefined;
  look?: "main" | "quiet" | "plain";
  /** The name of a button that is only a picture. */
  label?: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ act, icon, look = "plain", label, disabled, children }: Props) {
  const [share, setShare] = useState<number>();
  const busy = share !== undefined;
  const click = async () => {
    setShare(0);
    try {
      await act(setShare);
    } catch (error) {
      complain(error);
    }
    setShare(undefined);
  };
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      title={label}
      aria-busy={busy}
      disabled={disabled}
      onClick={() => busy || void click()}
    >
      {icon && <Icon name={icon} />}
      {children}
      {busy && <progress {...(share ? { value: share } : {})} aria-hidden="true" />}
    </button>
  );
}
