import type { ReactNode } from "react";
import type { Kinds } from "../../../engine/ruleset.ts";
import type { KnownTrap, SeatView } from "../../../engine/views.ts";
import { Text } from "../../ui/text.tsx";
import type { Tone } from "../../ui/tone.ts";

/** How a game draws what players may know, on a Seat and on the Display alike. */
export interface Likeness<K extends Kinds = Kinds> {
  /** Such as the time mode or the round. */
  moment(view: SeatView<K>): string | undefined;
  /** `threatens`: it is set, and could go off. `over`: it never will again. */
  standing(trap: KnownTrap<K>): { label: string; tone: Tone; threatens: boolean; over: boolean };
  Vitals(props: { of: K["companionView"] }): ReactNode;
  TrapFacts(props: { trap: KnownTrap<K> }): ReactNode;
}

/** For a game with no panels of its own. */
export const plainLikeness: Likeness = {
  moment: ({ round }) => (round > 0 ? `Round ${round}` : undefined),
  standing: () => ({ label: "Known", tone: "warning", threatens: true, over: false }),
  Vitals: ({ of }) => <Text variant="muted">{of.summary}</Text>,
  TrapFacts: ({ trap }) => <Text variant="muted">{trap.summary}</Text>,
};

/** A trap that is attacking first, then those that could, then plans and ruins, and among equals the nearest or the latest found. */
export function byConcern(
  traps: readonly KnownTrap[],
  game: Likeness,
  distanceTo = (_trap: KnownTrap): number => 0,
): KnownTrap[] {
  function rank(trap: KnownTrap): number {
    const { tone, threatens, over } = game.standing(trap);
    return tone === "danger" ? -1 : Number(!threatens) + Number(over);
  }
  return [...traps].reverse().sort((one, other) => rank(one) - rank(other) || distanceTo(one) - distanceTo(other));
}
