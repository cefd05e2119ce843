import { startTransition, useEffect, useRef, useState } from "react";
import type { Reckoned } from "./worker.ts";

/** A new question waits for a lull in typing, so that its answer is not drawn in the way of the next key. */
const LULL_MS = 150;

export type Answer<Value> = Partial<Reckoned<Value>> & {
  /** It answers the question that is being asked now, and not an earlier one. */
  current: boolean;
};

/**
 * The answer to a question, which is asked again whenever its `key` changes. One job runs at a time, and questions
 * that were overtaken while it ran are never asked.
 */
export function useReckoned<Value>(key: string | undefined, ask: () => Promise<Reckoned<Value>>): Answer<Value> {
  const [answered, setAnswered] = useState<{ key: string; answer: Reckoned<Value> }>();
  const asked = useRef<string>(undefined);
  useEffect(() => {
    const isIdle = asked.current === answered?.key;
    if (key === undefined || key === answered?.key || !isIdle) return;
    const timer = setTimeout(
      () => {
        asked.current = key;
        ask().then((answer) => startTransition(() => setAnswered({ key, answer })));
      },
      answered ? LULL_MS : 0,
    );
    return () => clearTimeout(timer);
  });
  return { ...answered?.answer, current: key !== undefined && key === answered?.key };
}
