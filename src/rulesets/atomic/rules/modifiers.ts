import type { Modifiers } from "../schema.ts";
import type { Character } from "../state.ts";
import { type Defense, STATS, type Stat } from "../terms.ts";

/** A27: of several on one stat, the best bonus and the worst penalty apply. */
export function modifierTo(character: Character, stat: Stat): number {
  if (character.effects.length === 0) return 0;
  let bonus = 0;
  let penalty = 0;
  for (const effect of character.effects) {
    const value = effect.modifiers[stat] ?? 0;
    bonus = Math.max(bonus, value);
    penalty = Math.min(penalty, value);
  }
  return bonus + penalty;
}

export function netModifiers(character: Character): Modifiers {
  const modified = STATS.filter((stat) => character.effects.some((effect) => effect.modifiers[stat] !== undefined));
  return Object.fromEntries(modified.map((stat) => [stat, modifierTo(character, stat)]));
}

/** A25: with several Disciplines, a trap attacks each target's lowest. */
export function weakestDefense(character: Character, among: readonly Defense[]): { defense: Defense; value: number } {
  const { defenses } = character.sheet;
  let defense: Defense = "body";
  let lowest = Number.POSITIVE_INFINITY;
  for (const each of among) {
    // Named outright, which is several times quicker than `defenses[each]`.
    const value = each === "body" ? defenses.body : each === "mind" ? defenses.mind : defenses.spirit;
    if (value >= lowest) continue;
    defense = each;
    lowest = value;
  }
  return { defense, value: lowest + modifierTo(character, "defenses") };
}
