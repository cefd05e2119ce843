import { termsText } from "../../../engine/rolls.ts";
import { sameValue } from "../../../engine/same-value.ts";
import type { Bonus } from "../../../engine/step.ts";
import type { LogEntry } from "../../../host/protocol.ts";
import { useStored } from "../workshop/use-stored.ts";

export interface Bonuses {
  held: Bonus[];
  grant(bonus: Bonus): void;
  drop(bonus: Bonus): void;
}

function timesCounted({ name, value }: Bonus, log: readonly LogEntry[]): number {
  const term = termsText([{ label: name, value }]);
  return log.filter(({ detail }) => detail?.includes(term)).length;
}

/** Named bonuses that go with each of the GM's steps in a scene, until the log shows one more roll that counted them. */
export function useBonuses(scene: string, log: readonly LogEntry[]): Bonuses {
  const [granted = [], keep] = useStored<{ bonus: Bonus; before: number }[]>("bonuses", scene);
  const unspent = granted.flatMap(({ bonus, before }) => {
    const times = timesCounted(bonus, log);
    // The count falls with an undo, and as old lines leave the log.
    return times > before ? [] : { bonus, before: times };
  });
  const store = (bonuses: typeof granted): void => keep(bonuses.length > 0 ? bonuses : undefined);
  if (!sameValue(unspent, granted)) store(unspent);
  return {
    held: unspent.map(({ bonus }) => bonus),
    grant: (bonus) => store([...unspent, { bonus, before: timesCounted(bonus, log) }]),
    drop: (bonus) => store(unspent.filter((each) => each.bonus !== bonus)),
  };
}
