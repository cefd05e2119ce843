import type { Odds } from "../../../engine/odds/odds.ts";
import type { Situation } from "../kinds.ts";
import { type Character, isDown, type Trap } from "../state.ts";
import { adviceOf } from "./advice.ts";
import { charts } from "./charts.ts";
import { type EternusOdds, rowOf } from "./figures.ts";
import { phaseCount, threat } from "./solo.ts";
import { notesOf, tablesOf, verdictOf } from "./wording.ts";

/** What one character costs, and what each phase of their ten rounds adds. */
const STEPS = { row: 80_000, phase: 12_000 };

const steps = (situation: Situation, trap: Trap, characters: readonly Character[]): number =>
  characters.length * (STEPS.row + STEPS.phase * phaseCount(situation, trap));

function judge(situation: Situation, trap: Trap, characters: readonly Character[]): Odds<EternusOdds> {
  const rows = characters.map((who) => rowOf(situation, trap, who));
  const standing = rows.filter(({ who }) => !isDown(who));
  return {
    numbers: { characters: Object.fromEntries(rows.map(({ name, odds }) => [name, odds])) },
    threat: threat(situation, trap, characters, new Map(rows.map(({ who, odds }) => [who, odds.solo.meanDamage]))),
    verdict: verdictOf(standing),
    notes: notesOf(situation, trap, standing),
    tables: tablesOf(rows),
    advice: adviceOf(situation, trap, standing),
  };
}

export const odds = { steps, judge, threat, charts };
