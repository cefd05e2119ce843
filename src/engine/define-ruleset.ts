import { NOTHING_MORE, resolveDueLinks } from "./chains.ts";
import type { Kinds, Ruleset } from "./ruleset.ts";

type Without<Whole, Left extends keyof Whole> = Omit<Whole, Left> & Partial<Pick<Whole, Left>>;

type Usual =
  "steps" | "characterFaults" | "trapFaults" | "startPlay" | "startTrap" | "round" | "adjustCharacter" | "adjustTrap";

type Definition<K extends Kinds> = Without<Omit<Ruleset<K>, "party" | "gmView" | "seatView">, Usual> & {
  party: Without<Ruleset<K>["party"], "placeFields">;
  gmView: Without<Ruleset<K>["gmView"], "play">;
  seatView: Without<Ruleset<K>["seatView"], "play">;
};

const nothing = (): object => ({});
const noFaults = (): never[] => [];

/**
 * Fills in the hooks that a simple game leaves out. It then has no steps of its own, no faults beyond its schemas' and
 * no state for the scene or a trap beyond the table's. `adjust` copies the fields given, and a round only sets off
 * the delayed links.
 */
export function defineRuleset<K extends Kinds>(game: Definition<K>): Ruleset<K> {
  const usual: Pick<Ruleset<K>, Usual> = {
    steps: [],
    characterFaults: noFaults,
    trapFaults: noFaults,
    startPlay: nothing,
    startTrap: (trap) => trap,
    round: (table) =>
      resolveDueLinks(table, (trap) => {
        game.spring(table, trap);
        return NOTHING_MORE;
      }),
    adjustCharacter: (_table, character, changes) => Object.assign(character, changes),
    adjustTrap: (_table, trap, changes) => Object.assign(trap, changes),
  };
  return {
    ...usual,
    ...game,
    party: { placeFields: [], ...game.party },
    gmView: { play: nothing, ...game.gmView },
    seatView: { play: nothing, ...game.seatView },
  };
}
