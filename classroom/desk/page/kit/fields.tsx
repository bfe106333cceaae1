// The few kinds of field.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { complain } from "./notices.ts";

export type Value = string | number;

export const Field = ({ name, children }: { name: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
  <label class="field">
    <span>{name}</span>
    {children}
  </label>
);

/** Shows what she chose at once, and goes back to the true value if keeping that fails. */
export function useChoice<Kind>(value: Kind, keep: (value: Kind) => unknown) {
  const [shown, show] = useState(value);
  useLayoutEffect(() => {
    show(value);
  }, [value]);
  const choose = (chosen: Kind) => {
    show(chosen);
    Promise.resolve(keep(chosen)).catch((error: unknown) => {
      complain(error);
      show(value);
    });
  };
  return [shown, choose, show] as const;
}

interface Props<Kind> {
  value: Kind;
  keep: (value: Kind) => unknown;
  label?: string;
}

export function Select<Kind extends Value>(props: Props<Kind> & { options: [Kind, string][] }) {
  const { value, keep, label, options } = props;
  const [shown, choose] = useChoice(value, keep);
  const changed = (at: number) => {
    choose(options[at]?.[0] ?? value);
  };
  return (
    <select
      aria-label={label}
      value={shown}
      onChange={(event) => {
        changed(event.currentTarget.selectedIndex);
      }}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Keeps its text when she leaves it, or presses Enter. */
export function Line({ value, keep, label, hint }: Props<string> & { hint?: string }) {
  const [shown, choose, show] = useChoice(value, keep);
  return (
    <input
      aria-label={label}
      placeholder={hint}
      autocomplete="off"
      spellcheck={false}
      value={shown}
      onInput={(event) => {
        show(event.currentTarget.value);
      }}
      onChange={(event) => {
        choose(event.currentTarget.value);
      }}
    />
  );
}

export function Check({ value, keep, label }: Props<boolean>) {
  const [shown, choose] = useChoice(value, keep);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={shown}
        onChange={(event) => {
          choose(event.currentTarget.checked);
        }}
      />
      {label}
    </label>
  );
}

/** A box for many lines. Spelling is not checked, since a browser may send the text away for that. */
export function Lines({
  value,
  keep,
  label,
  hint,
  rows,
}: Props<string> & { hint?: string; rows: number }) {
  return (
    <textarea
      aria-label={label}
      placeholder={hint}
      rows={rows}
      spellcheck={false}
      value={value}
      onInput={(event) => keep(event.currentTarget.value)}
    />
  );
}
