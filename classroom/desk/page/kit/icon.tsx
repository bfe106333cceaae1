// Line pictures, each one path on a square of 24.

const PATHS = {
  classes:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-7 14-7 14 0M16 4.5a3.3 3.3 0 0 1 0 6.3M18.5 15c2 .8 3.5 2.4 3.5 5",
  lesson: "M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 10h4M9 8v4M14 10h3",
  handhelds:
    "M4 7h16a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2M6 12.5h4M8 10.5v4M15 13.5h.01M18 11.5h.01",
  homework: "M3 11l9-8 9 8M5 9.5V20h14V9.5M9 14l2 2 4-4",
  report: "M4 3v17h17M8 16v-4M13 16V7M18 16v-6",
  league: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h10v11z",
  add: "M12 5v14M5 12h14",
  tick: "M5 12.5l5 5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  warning: "M12 3l10 17H2zM12 10v4M12 17h.01",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  mail: "M3 5h18v14H3zM3 7l9 6 9-6",
  play: "M7 4l13 8-13 8z",
  plug: "M9 2v5M15 2v5M6 7h12v4a6 6 0 0 1-12 0zM12 17v5",
  leave: "M10 4H4v16h6M15 8l4 4-4 4M19 12H9",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  before: "M15 6l-6 6 6 6",
  after: "M9 6l6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
