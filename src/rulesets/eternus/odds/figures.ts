import type { OddsRow } from "../../../engine/odds/odds-text.ts";
import type { Situation } from "../kinds.ts";
import type { Character, Trap } from "../state.ts";
import { featChance, findBoxChance, hitChance, initiativeChance } from "./rolls.ts";
import { sequenceChance } from "./sequence.ts";
import { endOf, type SoloOdds, type SoloRound, soloRounds } from "./solo.ts";

export interface CharacterOdds {
  detect: number;
  disarm: number;
  deactivate: number;
  findBox: number;
  initiative: number;
  sequence: number;
  hit: number;
  solo: SoloOdds;
  /** `solo` at the end of each of the ten rounds. */
  rounds: SoloRound[];
}

export interface EternusOdds {
  characters: Record<string, CharacterOdds>;
}

export type Row = OddsRow<Character, CharacterOdds>;

export function rowOf(situation: Situation, trap: Trap, who: Character): Row {
  const rounds = soloRounds(situation, trap, who);
  const odds = {
    detect: featChance("detect", who, trap),
    disarm: featChance("disarm", who, trap),
    deactivate: featChance("deactivate", who, trap),
    findBox: findBoxChance(situation, trap, who),
    initiative: initiativeChance(situation, trap, who),
    sequence: sequenceChance(situation, trap, [who]),
    hit: hitChance(situation, trap, who),
    solo: endOf(rounds),
    rounds,
  };
  return { name: who.sheet.name, who, odds };
}
