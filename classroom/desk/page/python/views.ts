// What Python says of a class. See view.py.

import type { Bytes } from "./messages.ts";

export type Settings = Record<string, string | number>;

export interface Named {
  pupil: number;
  name?: string;
}

export interface PupilView extends Named {
  left: boolean;
  /** 0 unless she has set one. */
  level: number;
  answers: number;
}

export interface TaskView {
  number: number;
  kind: string;
  amount: number;
  day: string;
  pupils: { pupil: number; reached: number; done: boolean }[];
}

export type GameView = (Named & { won: boolean })[];

export interface LeagueView {
  rounds: GameView[][];
  table: (Named & { place: number; played: number; won: number })[];
}

export interface ClassView {
  mark: string;
  title: string;
  sample: boolean;
  pupils: PupilView[];
  answers: number;
  lesson: Settings;
  groups: { level: number; pupils: number[] }[];
  tasks: TaskView[];
  league?: LeagueView;
}

export interface Changed {
  file: Bytes;
  view: ClassView;
}
