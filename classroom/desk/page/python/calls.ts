// What the page can ask of Python. Each is a function in ../../calls/, or for `handhelds` in tools/.

import type { Bytes, Refused } from "./messages.ts";
import type { Changed, Named, Settings } from "./views.ts";

type Edit<Given = object, More = object> = (given: { file: Bytes } & Given) => Changed & More;
type Look<Given, Result> = (given: { file: Bytes } & Given) => Result;

export type Names = { names: [number, string][]; numbered: boolean };
export type Enrolled = Changed & { changes: (Named & { what: string })[] };
export type Unclear = { why: Refused; rows: { line: number; cells: string[] }[]; sheets: string[] };
export type Choice = {
  name_columns?: number[];
  number_column?: number;
  lines?: number[];
  sheet?: string;
  code_page?: string;
};

export interface Taken {
  replies: number;
  faults: string[];
  own: boolean;
  answers: number;
  pupils: number;
  others: [mark: string, title: string][];
  /** Whether records that name no class were left over. */
  untitled: boolean;
  uncounted: number;
}

export type PrintJob =
  | { what: "named" | "same"; rounds: number; two_sided: boolean }
  | { what: "stages"; first: number; last: number; two_sided: boolean }
  | { what: "deck" | "name_cards"; two_sided?: boolean }
  | { what: "parents"; only: number[] }
  | { what: "certificates"; only: [number, number][] }
  | { what: "slips"; links: [number, string][]; task: string };

/** What a handheld is to get. */
export type Load = { classes: Bytes[]; others: Bytes[]; board: string };
/** With `data` it is written, with `folder` moved there, and otherwise removed. */
export type Step = { path: string; data?: Bytes; folder?: string };

export interface GridReview {
  line: number;
  rows: number[][];
  targets: { line: number; number: number; card: string; ways: number; example: string }[];
  possible: [card: string, [target: number, ways: number][]][];
}

export interface Calls {
  "puzzles.example": (given: object) => string;
  "puzzles.text": (given: { data: Bytes }) => string;
  "puzzles.reviewed": (given: { text: string }) => { grids: GridReview[]; problems: Refused[] };
  "records.recognise": (given: {
    data: Bytes;
  }) => "class" | "records" | "register" | "firmware" | "puzzles";
  "classes.opened": Edit;
  "classes.sample": (given: { language: string }) => Changed;
  "classes.retitle": Edit<{ title: string }>;
  "classes.add": Edit<{ name: string }>;
  "classes.rename": Edit<{ pupil: number; name: string }>;
  "classes.set_left": Edit<{ pupil: number; left: boolean }>;
  "classes.undo": Edit<{ before: Bytes; after: Bytes }>;
  "classes.load": (given: { module: string }) => undefined;
  "register.read": (given: {
    data: Bytes;
    choice: Choice;
  }) => (Names & { skipped: string[] }) | { unclear: Unclear };
  "register.create": (given: Names & { title: string; language: string }) => Enrolled;
  "register.enrol": Look<Names, Enrolled>;
  "lesson.choose": Edit<{ settings: Settings }>;
  "lesson.new_code": Edit;
  "groups.split": Edit;
  "groups.unsplit": Edit;
  "groups.move": Edit<{ pupil: number; group: number }>;
  "groups.set_level": Edit<{ group: number; level: number }>;
  "lesson.projector": Look<{ group: number | undefined }, Bytes>;
  "lesson.for_tablets": Look<object, { address: string; page: Bytes }>;
  "lesson.qr_code": (given: { link: string }) => string;
  "records.question": (given: object) => Bytes;
  "records.listen": (given: { heard: Bytes }) => { whole: boolean; lines: number };
  "records.take": Edit<{ sources: Bytes[]; day: string; untitled: boolean }, Taken>;
  "homework.set_task": Edit<{ kind: string; amount: number; day: string }>;
  "homework.remove": Edit<{ task: number }>;
  "homework.links": Look<{ task: number; site: string }, [number, string][]>;
  "homework.page": Look<{ task: number }, Bytes>;
  "report.page": Look<{ language: string }, string>;
  "report.spreadsheet": Look<{ language: string }, Bytes>;
  "paper.earned": Look<object, [pupil: number, world: number][]>;
  "paper.printed": Look<{ job: PrintJob; paper: string }, { pdf: Bytes; unprintable: string[] }>;
  "league.draw": Edit;
  "league.set_winner": Edit<{ round: number; game: number; pupil: number }>;
  "league.drop_round": Edit;
  "league.end": Edit;
  "handhelds.recognise": (given: { boot_out: Bytes; names: string[] }) => {
    chip: string;
    played: boolean;
  };
  "handhelds.plan": (given: { drive: Record<string, Bytes | true>; load: Load }) => {
    title: string;
    steps: Step[];
    warnings: Refused[];
  };
  "handhelds.zipped": (given: { load: Load; with_saves: boolean }) => Bytes;
  "handhelds.joined": (given: { firmware: Bytes; load: Load }) => {
    uf2: Bytes;
    warnings: Refused[];
  };
}
