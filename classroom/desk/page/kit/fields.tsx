// The few kinds of field.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { complain } from "./notices.ts";

export type Value = string | number;

export const Field = ({ name, children }: { name: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
  <label class="field">
    <span>{name}</span>
    {children}
  </label>
);

/** Shows her last choice until that one has been kept or refused, whatever arrives meanwhile. */
function useChoice<Kind>(value: Kind, keep: (value: Kind) => unknown) {
  const [hers, setHers] = useState<[Kind]>();
  const choose = async (chosen: Kind) => {
    const choice: [Kind] = [chosen];
    setHers(choice);
    try {
      await keep(chosen);
    } catch (error) {
      complain(error);
    }
    setHers((last) => (last === choice ? undefined : last));
  };
  return [hers ? hers[0] : value, choose] as const;
}

interface Props<Kind> {
  value: Kind;
  keep: (value: Kind) => unknown;
  label?: string;
}

export function Select<Kind extends Value>(props: Props<Kind> & { options: [Kind, string][] }) {
  const { value, keep, label, options } = props;
  const [shown, choose] = useChoice(value, keep);
  return (
    <select
      aria-label={label}
      value={shown}
      onChange={(event) => choose(options[event.currentTarget.selectedIndex][0])}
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
  const [shown, choose] = useChoice(value, keep);
  const [typed, setTyped] = useState<string>();
  const finish = () => {
    if (typed !== undefined) void choose(typed);
    setTyped(undefined);
  };
  return (
    <input
      aria-label={label}
      placeholder={hint}
      autocomplete="off"
      spellcheck={false}
      value={typed ?? shown}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={finish}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && finish()}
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
        onChange={(event) => choose(event.currentTarget.checked)}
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
