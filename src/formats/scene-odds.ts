import { oddsOf, type TrapOdds } from "../engine/odds/odds.ts";
import type { Kinds } from "../engine/ruleset.ts";
import type { LoadedScene } from "./scene.ts";
import { situationAtStart } from "./scene-cards.ts";

/** The exact odds of each trap against the party, as the scene starts. Throws NoOddsError or OddsLimitError. */
export const trapOdds = <K extends Kinds>(loaded: LoadedScene<K>): TrapOdds<K>[] => oddsOf(situationAtStart(loaded));
