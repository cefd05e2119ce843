import { useEffect, useState } from "react";
import { useSeat } from "./seat-context.ts";
import type { OwnStep } from "./seat-part.ts";

/** The most that the table takes in one question. */
const BATCH = 60;

const OPENINGS = { is: "You are", has: "You have", does: "You do", cannot: "You cannot" };

/** The rules say "Mara is not at the box", and her own button says "You are". */
function toThem(reason: string, name: string): string {
  const found = Object.entries(OPENINGS).find(([verb]) => reason.startsWith(`${name} ${verb} `));
  return found ? found[1] + reason.slice(`${name} ${found[0]}`.length).replaceAll(" their ", " your ") : reason;
}

/** Why the table would refuse each of these steps. It is asked again whenever the view changes. */
export function useReasons(steps: readonly OwnStep[]): (step: OwnStep) => string | undefined {
  const { link, table, view } = useSeat();
  const [reasons, setReasons] = useState<ReadonlyMap<string, string | null | undefined>>(new Map());
  // biome-ignore lint/correctness/useExhaustiveDependencies: the steps follow from the table's view
  useEffect(() => {
    if (link.status !== "online") return;
    let current = true;
    const asked = steps.map((step) => ({ ...step, who: view.self.name }));
    const batches = Array.from({ length: Math.ceil(asked.length / BATCH) }, (_, place) =>
      link.whyNot(asked.slice(place * BATCH, (place + 1) * BATCH)),
    );
    Promise.all(batches).then((answers) => {
      const why = answers.flat();
      if (current) setReasons(new Map(steps.map((step, place) => [JSON.stringify(step), why[place]])));
    });
    return () => {
      current = false;
    };
  }, [table.view, link.status]);
  return (step) => {
    const reason = reasons.get(JSON.stringify(step));
    return reason ? toThem(reason, view.self.name) : undefined;
  };
}
