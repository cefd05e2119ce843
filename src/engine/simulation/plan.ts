import type { Kinds } from "../ruleset.ts";
import { playRound } from "../steps/traps.ts";
import type { Situation, Table } from "../table.ts";

export const MOST_ROUNDS_IN_A_RUN = 50;

/** How a run ended. `past` and `away` speak of those who are still up. */
export type Ending = "past" | "stopped" | "away" | "down" | "unfinished";

export interface Player<K extends Kinds = Kinds> {
  /** Plays one run on a fresh table, which holds only this trap and those of the party who are up. */
  play(table: Table<K>, trap: K["trap"]): Ending;
}

/** What a party does about a trap once someone has learned of it. */
export interface Plan<K extends Kinds = Kinds> {
  /** As it is typed after `--plan`. */
  id: string;
  title: string;
  /** It does not try to get past, so it is never the best way to. */
  retreats?: boolean;
  /** Called once for all runs, with a spare table that is as each of them starts, and has no dice. */
  prepare(rehearsal: Table<K>, trap: K["trap"]): Player<K>;
}

/** All that a simulation needs to know of a game, besides its rules. */
export interface Tactics<K extends Kinds = Kinds> {
  /** The simplest first, since a tie goes to the earlier. */
  plans: readonly Plan<K>[];
  /** What damage is taken off. */
  health(character: K["character"]): number;
  /** Plays out the harm that is still on its way when a run ends. */
  playOut(table: Table<K>, trap: K["trap"]): void;
  /** What a reader must be told of how this party meets this trap. */
  notes(situation: Situation<K>, trap: K["trap"]): string[];
}

/** A round, as the step plays it. */
export function passRound(table: Table): void {
  playRound(table);
  table.ruleset.afterStep?.(table);
}

export const isOutOfTime = ({ state }: Situation): boolean => state.round >= MOST_ROUNDS_IN_A_RUN;

export function standing<K extends Kinds>({ state: { characters }, ruleset }: Situation<K>): readonly K["character"][] {
  return characters.some((who) => ruleset.isDown(who)) ? characters.filter((who) => !ruleset.isDown(who)) : characters;
}
