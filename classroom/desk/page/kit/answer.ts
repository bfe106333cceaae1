// What Python says to a question that may change before it has answered.

import { useEffect, useState } from "preact/hooks";
import { complain } from "./notices.ts";

/** The latest answer, and whether it is to this `question`. `ask` waits for a pause in typing. */
export function useAnswer<Answer>(question: string, ask: () => Promise<Answer>, pauseMs = 0) {
  const [said, setSaid] = useState<{ question: string; answer: Answer }>();
  useEffect(() => {
    let latest = true;
    const show = (answer: Answer) => latest && setSaid({ question, answer });
    const timer = setTimeout(() => ask().then(show, complain), pauseMs);
    return () => {
      latest = false;
      clearTimeout(timer);
    };
  }, [question]);
  return [said?.answer, said?.question === question] as const;
}
