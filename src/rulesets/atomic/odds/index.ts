import type { Odds } from "../../../engine/odds/odds.ts";
import { diceSteps } from "../../../odds/dice-distribution.ts";
import type { Situation } from "../kinds.ts";
import type { Character, Trap } from "../state.ts";
import { adviceOf } from "./advice.ts";
import { bestTeamSteps } from "./best-team.ts";
import { charts } from "./charts.ts";
import { type AtomicOdds, figuresOf, MOST_FIRINGS, numbersOf } from "./figures.ts";
import { diceOf, firingOf, threatFrom } from "./firing.ts";
import { downSteps } from "./going-down.ts";
import { notesOf, tablesOf, verdictOf } from "./wording.ts";

/** What one character's checks, row and JSON cost, for a single shot and for a trap that resets. */
const ROW_STEPS = { once: 20_000, resets: 50_000 };

function steps(situation: Situation, trap: Trap, characters: readonly Character[]): number {
  const { resets, power } = trap.sheet;
  const dice = diceOf(situation, trap);
  return characters.reduce(
    (sum, who) =>
      sum +
      (resets ? ROW_STEPS.resets : ROW_STEPS.once) +
      downSteps(dice, power.rounds, who, resets ? MOST_FIRINGS : 1),
    diceSteps(dice.damage) + diceSteps(dice.healing) + bestTeamSteps(situation, trap, characters),
  );
}

function judge(situation: Situation, trap: Trap, characters: readonly Character[]): Odds<AtomicOdds> {
  const figures = figuresOf(situation, trap, characters);
  return {
    numbers: numbersOf(figures),
    threat: threatFrom(figures.firing, characters),
    verdict: verdictOf(figures),
    notes: notesOf(figures),
    tables: tablesOf(figures),
    advice: adviceOf(figures),
  };
}

const threat = (situation: Situation, trap: Trap, characters: readonly Character[]): number =>
  threatFrom(firingOf(situation, trap), characters);

export const odds = { steps, judge, threat, charts };
