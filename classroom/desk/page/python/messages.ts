// What the page and the worker say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The first message: the desk's zip archives in base64, and the module behind each group of calls. */
export interface Start {
  runtime: string;
  files: string;
  modules: Record<string, string>;
}

export interface Question {
  id: number;
  name: string;
  given: object;
}

/** A refusal has a key if the desk's words may have a translation of its text. */
export interface Refused {
  key: string;
  details: string[];
  text: string;
}

export type Answer = { id: number } & (
  | { value: unknown }
  | { share: number }
  | { refused: Refused }
  | { fault: string }
);
