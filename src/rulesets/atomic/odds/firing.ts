import { type DiceExpression, highestRoll, lowestRoll } from "../../../dice/notation.ts";
import { average } from "../../../engine/odds/odds-text.ts";
import { layoutOf } from "../../../engine/table.ts";
import { diceDistribution } from "../../../odds/dice-distribution.ts";
import { certain, clamp, type Distribution, mean, mixture } from "../../../odds/distribution.ts";
import type { Situation } from "../kinds.ts";
import { reaches } from "../rules/checks.ts";
import { weakestDefense } from "../rules/modifiers.ts";
import { attackOf, damageModifierOf } from "../rules/numbers.ts";
import { type Character, maxHpOf, type Trap } from "../state.ts";
import type { Defense } from "../terms.ts";
import { judgedDifficulty, onD20 } from "./checks.ts";

const NATURAL_TWENTY = 1 / 20;
const NOTHING: DiceExpression = { terms: [], constant: 0 };

/** What a trap does when it goes off, whoever is there. */
export interface Firing {
  /** Absent for a defensive Power. */
  attack: number | undefined;
  defenses: readonly Defense[];
  rounds: number;
  /** In each round, before a natural 20 is counted. */
  damage: Distribution;
  meanDamage: number;
  /** Healing matters only in that it keeps someone up, so any that is sure to be above 0 counts as 1. */
  healing: Distribution;
}

/** T20: the least and the most that the dice can deal or heal. */
export const amountRange = (dice: DiceExpression): { min: number; max: number } => ({
  min: Math.max(0, lowestRoll(dice) + dice.constant),
  max: Math.max(0, highestRoll(dice) + dice.constant),
});

/** The dice whose distributions a Firing needs. */
export function diceOf(situation: Situation, trap: Trap): Record<"damage" | "healing", DiceExpression> {
  const { damage, healing = NOTHING } = layoutOf(situation, trap);
  const modifier = damageModifierOf(trap.sheet, judgedDifficulty(situation, trap));
  const shown = (dice: DiceExpression): DiceExpression =>
    trap.critical ? { terms: [], constant: amountRange(dice).max } : dice;
  return {
    damage: damage ? shown({ ...damage, constant: damage.constant + modifier }) : NOTHING,
    healing: amountRange(healing).min > 0 ? { terms: [], constant: 1 } : shown(healing),
  };
}

/** T20 */
const amounts = (dice: DiceExpression): Distribution => clamp(diceDistribution(dice), 0, Infinity);

export function firingOf(situation: Situation, trap: Trap): Firing {
  const { sheet } = trap;
  const dice = diceOf(situation, trap);
  const damage = amounts(dice.damage);
  return {
    attack: sheet.power.aggression === "offensive" ? attackOf(sheet, judgedDifficulty(situation, trap)) : undefined,
    defenses: layoutOf(situation, trap).defenses,
    rounds: sheet.power.rounds,
    damage,
    meanDamage: mean(damage),
    healing: amounts(dice.healing),
  };
}

/** A25, A26: `greatest` is the part of `hit` that a natural 20 makes, and `rolled` is the rest. */
export interface Exposure {
  hit: number;
  miss: number;
  rolled: number;
  greatest: number;
}

export function exposureOf({ attack, defenses }: Firing, who: Character): Exposure {
  if (attack === undefined) return { hit: 1, miss: 0, rolled: 1, greatest: 0 };
  const { value } = weakestDefense(who, defenses);
  const hits = (natural: number): boolean => reaches(natural + attack, value);
  return {
    hit: onD20(hits),
    miss: onD20((natural) => !hits(natural)),
    rolled: onD20((natural) => natural < 20 && hits(natural)),
    greatest: hits(20) ? NATURAL_TWENTY : 0,
  };
}

/** Each round's damage, given a hit, which must be possible. */
export const damageOnHit = ({ damage }: Firing, { rolled, greatest }: Exposure): Distribution =>
  mixture([
    [rolled, damage],
    [greatest, certain(damage.max)],
  ]);

/** A miss counts as 0, and later rounds count too. */
export const meanDamageOf = ({ rounds, meanDamage, damage }: Firing, { hit, greatest }: Exposure): number =>
  rounds * (hit * meanDamage + greatest * (damage.max - meanDamage));

/** For a chart: each total that one firing can deal them, from the lowest up. A miss is 0, and later rounds count. */
export function damageChances(situation: Situation, trap: Trap, who: Character): { damage: number; chance: number }[] {
  const firing = firingOf(situation, trap);
  const exposure = exposureOf(firing, who);
  const totals = new Map([[0, exposure.miss]]);
  if (exposure.hit > 0) {
    const { min, chances } = damageOnHit(firing, exposure);
    for (const [at, chance] of chances.entries()) {
      const damage = (min + at) * firing.rounds;
      totals.set(damage, (totals.get(damage) ?? 0) + exposure.hit * chance);
    }
  }
  return [...totals].filter(([, chance]) => chance > 0).map(([damage, chance]) => ({ damage, chance }));
}

/** With full Hit Points and nothing lasting on them. Someone written down at 0 or fewer has no full to return to. */
export const rested = (characters: readonly Character[]): Character[] =>
  characters.map((who) => ({ ...who, hp: maxHpOf(who), effects: [] })).filter(({ hp }) => hp > 0);

/** Hit Points can go below 0, so a share can be above 1. */
export const threatFrom = (firing: Firing, characters: readonly Character[]): number =>
  average(rested(characters).map((who) => meanDamageOf(firing, exposureOf(firing, who)) / who.hp));
