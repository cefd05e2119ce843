import type { OddsRow } from "../../../engine/odds/odds-text.ts";
import type { Situation } from "../kinds.ts";
import type { Character, Trap } from "../state.ts";
import { type BestTeam, bestTeam } from "./best-team.ts";
import { type CheckOdds, checkOdds } from "./checks.ts";
import { exposureOf, type Firing, firingOf, meanDamageOf } from "./firing.ts";
import { downChance, downOverFirings } from "./going-down.ts";
import { type DisableOdds, disableOdds, type SetOdds, setOdds } from "./teams.ts";

export const MOST_FIRINGS = 10;

export interface CharacterOdds extends CheckOdds {
  disable: DisableOdds;
  hit: number;
  meanDamage: number;
  down: number;
  /** For a planned trap. */
  set?: SetOdds;
  /** For a trap that resets: the totals after 1 to 10 firings. */
  firings?: { meanDamage: number; down: number }[];
}

export interface AtomicOdds {
  characters: Record<string, CharacterOdds>;
  bestTeam?: { lead: string; helpers: string[]; success: number; sprung: number; method: BestTeam["method"] };
}

export type Row = OddsRow<Character, CharacterOdds>;

/** All that is worked out for one trap, from which its words and its numbers are made. */
export interface Figures {
  situation: Situation;
  trap: Trap;
  firing: Firing;
  rows: Row[];
  team: BestTeam | undefined;
}

function characterOdds(situation: Situation, trap: Trap, firing: Firing, who: Character): CharacterOdds {
  const alone = { lead: who, helpers: [] };
  const exposure = exposureOf(firing, who);
  const meanDamage = meanDamageOf(firing, exposure);
  return {
    ...checkOdds(situation, trap, who),
    disable: disableOdds(situation, trap, alone),
    hit: exposure.hit,
    meanDamage,
    down: downChance(firing, who),
    ...(trap.status === "planned" && { set: setOdds(situation, trap, alone) }),
    ...(trap.sheet.resets && {
      firings: downOverFirings(firing, who, MOST_FIRINGS).map((down, before) => ({
        meanDamage: (before + 1) * meanDamage,
        down,
      })),
    }),
  };
}

export function figuresOf(situation: Situation, trap: Trap, characters: readonly Character[]): Figures {
  const firing = firingOf(situation, trap);
  const rows = characters.map((who) => ({
    name: who.sheet.name,
    who,
    odds: characterOdds(situation, trap, firing, who),
  }));
  return { situation, trap, firing, rows, team: bestTeam(situation, trap, characters) };
}

export function numbersOf({ rows, team }: Figures): AtomicOdds {
  const characters = Object.fromEntries(rows.map(({ name, odds }) => [name, odds]));
  if (!team) return { characters };
  const { lead, helpers, success, sprung, method } = team;
  return {
    characters,
    bestTeam: { lead: lead.sheet.name, helpers: helpers.map(({ sheet }) => sheet.name), success, sprung, method },
  };
}
