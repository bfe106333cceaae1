// Where a register is unclear, she points at the names.

import { useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";
import { dialog } from "../../kit/dialog.tsx";
import { Check, Field, Select } from "../../kit/fields.tsx";
import { Note } from "../../kit/pieces.tsx";
import type { Choice, Names, Unclear } from "../../python/calls.ts";
import { call } from "../../python/client.ts";
import type { Bytes } from "../../python/messages.ts";
import { Refusal, say } from "../../words.ts";

type Props = { unclear: Unclear; choice: Choice; chosen: (choice: Choice) => void };

const toggled = (all: number[], one: number) =>
  all.includes(one) ? all.filter((other) => other !== one) : [...all, one].sort((a, b) => a - b);

function Pointing({ unclear: { rows }, choice, chosen }: Props) {
  const [names, setNames] = useState(choice.name_columns ?? []);
  const [lines, setLines] = useState(choice.lines ?? rows.map(({ line }) => line));
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) => at + 1);
  const [numbers, setNumbers] = useState(choice.number_column ?? 0);
  const numbered = columns.map((column): [number, string] => [column, say("name_column", column)]);
  const use = () =>
    chosen({ ...choice, name_columns: width > 1 ? names : [], number_column: numbers, lines });
  return (
    <>
      <p>{say("point_about")}</p>
      <div class="scrolls">
        <table>
          <thead hidden={width < 2}>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column}>
                  <Check
                    label={say("name_column", column)}
                    value={names.includes(column)}
                    keep={() => setNames(toggled(names, column))}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ line, cells }) => (
              <tr key={line} class={lines.includes(line) ? "" : "gone"}>
                <th>
                  <Check
                    label={String(line)}
                    value={lines.includes(line)}
                    keep={() => setLines(toggled(lines, line))}
                  />
                </th>
                {columns.map((column) => (
                  <td key={column}>{cells[column - 1]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row bottom end">
        {width > 1 && (
          <Field name={say("number_column")}>
            <Select value={numbers} keep={setNumbers} options={[[0, say("nobody")], ...numbered]} />
          </Field>
        )}
        <Button look="main" disabled={width > 1 && !names.length} act={use}>
          {say("go_on")}
        </Button>
      </div>
    </>
  );
}

/** The answers that one click gives, each with its button's text. */
const alternatives = ({ why, sheets }: Unclear): [string, Choice][] =>
  why.key === "register_code_page"
    ? ["cp1252", "cp1251"].map((code_page, at) => [why.details[at], { code_page }])
    : sheets.map((sheet) => [sheet, { sheet }]);

function Settling(props: Props) {
  const { unclear, choice, chosen } = props;
  const buttons = alternatives(unclear).map(([text, answer]) => (
    <Button key={text} act={() => chosen({ ...choice, ...answer })}>
      {text}
    </Button>
  ));
  return (
    <>
      <Note>{Refusal.of(unclear.why).message}</Note>
      {buttons.length ? <div class="row">{buttons}</div> : <Pointing {...props} />}
    </>
  );
}

/** Nothing, if she gives up. */
export async function readNames(
  data: Bytes,
  choice: Choice = {},
): Promise<(Names & { skipped: string[] }) | undefined> {
  const read = await call("register.read", { data, choice });
  if (!("unclear" in read)) return read;
  const { unclear } = read;
  if (!unclear.rows.length && !alternatives(unclear).length) throw Refusal.of(unclear.why);
  const content = (chosen: Props["chosen"]) => (
    <Settling unclear={unclear} choice={choice} chosen={chosen} />
  );
  const better = await dialog<Choice>(say("show_names"), content, "large");
  return better && readNames(data, better);
}

export const asText = ({ names, numbered }: Names): string =>
  names.map(([number, name]) => (numbered ? `${number}. ${name}` : name)).join("\n");
