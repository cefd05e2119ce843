import { useMemo } from "react";
import type { State, Trap } from "../../../../engine/state.ts";
import { PROSE, withoutValues } from "../form/values.ts";
import { facing, reckon, type Side } from "./reckoner.ts";
import { type Answer, useReckoned } from "./use-reckoned.ts";
import type { Judgement } from "./worker.ts";

export interface Facing {
  state: State;
  /** The same for any two that give the same odds. */
  key: string;
}

export function useFacing(scene: State, side: Side): Facing {
  return useMemo(() => {
    const state = facing(scene, side);
    return { state, key: JSON.stringify([state.setting, state.characters]) };
  }, [scene, side]);
}

export const questionOf = ({ key }: Facing, trap: Trap): string =>
  key + JSON.stringify({ ...trap, sheet: withoutValues(trap.sheet, PROSE) });

/** Monsters meet a planned trap once it is set, and are not asked whether they could set it. */
export const asMetBy = (side: Side, trap: Trap): Trap =>
  side === "monsters" && trap.status === "planned" ? { ...trap, status: "armed" } : trap;

export function useOdds(against: Facing, trap: Trap | undefined): Answer<Judgement | undefined> {
  const question = useMemo(() => trap && questionOf(against, trap), [against, trap]);
  return useReckoned(question, () =>
    reckon(async (reckoner) => (trap ? reckoner.judge(against.state, trap) : { value: undefined })),
  );
}
