import { useCallback, useEffect, useRef, useState } from "react";
import type { ParamsOf, ReplyOf, Route } from "../../api/routes.ts";
import { addressOf, type Failure, fetchAnswer } from "./api.ts";

type Read = Extract<Route, `GET ${string}`>;

export interface Fetched<Value> {
  /** The last good value for this address, which stays while a newer one loads or fails. */
  value: Value | undefined;
  failure: Failure | undefined;
  reload(): Promise<void>;
}

/** Fetches a route, and again whenever `version` changes or the window is come back to. */
export function useFetched<R extends Read>(route: R, params: ParamsOf<R>, version?: unknown): Fetched<ReplyOf<R>> {
  const address = addressOf(route, params);
  const [held, setHeld] = useState<{ address: string; value?: ReplyOf<R> | undefined; failure?: Failure }>();
  const latest = useRef(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the address stands for the route and its params
  const reload = useCallback(async () => {
    const asked = ++latest.current;
    const answer = await fetchAnswer(route, params);
    if (asked !== latest.current) return;
    setHeld((before) =>
      answer.ok
        ? { address, value: answer.value }
        : { address, value: before?.address === address ? before.value : undefined, failure: answer },
    );
  }, [address]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new version is the reason to fetch again
  useEffect(() => {
    reload();
    window.addEventListener("focus", reload);
    return () => window.removeEventListener("focus", reload);
  }, [reload, version]);
  const current = held?.address === address ? held : undefined;
  return { value: current?.value, failure: current?.failure, reload };
}
