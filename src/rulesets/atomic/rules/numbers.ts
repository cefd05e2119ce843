import type { HouseRules, TrapSheet } from "../schema.ts";
import type { Trap } from "../state.ts";
import { TRIGGERS } from "../terms.ts";

/** Rounded down. A cost fits in 31 bits, and whole numbers divide more quickly. */
export const powerDifficulty = (sheet: TrapSheet): number => (sheet.power.cost / 10) | 0;

/** A4 */
export const baseDifficultyByRule = (sheet: TrapSheet): number =>
  powerDifficulty(sheet) + TRIGGERS[sheet.trigger.type].increase;

export const baseDifficulty = (sheet: TrapSheet): number =>
  sheet.overrides?.baseDifficulty ?? baseDifficultyByRule(sheet);

/** A6 */
export const gmIncrease = (trap: Trap, rules: HouseRules): number =>
  rules.gmDifficulty === "plus-ten" && !trap.sheet.planned && trap.status !== "planned" ? 10 : 0;

export const difficultyByRule = (trap: Trap, rules: HouseRules): number =>
  trap.recorded ?? baseDifficulty(trap.sheet) + gmIncrease(trap, rules);

export const difficultyOf = (trap: Trap, rules: HouseRules): number =>
  trap.sheet.overrides?.difficulty ?? difficultyByRule(trap, rules);

/** A7 */
export const attackOf = (sheet: TrapSheet, difficulty: number): number => sheet.overrides?.attack ?? difficulty;

/** A7 */
export const damageModifierOf = (sheet: TrapSheet, difficulty: number): number =>
  sheet.overrides?.damageModifier ?? difficulty;

export const triggerTierOf = (sheet: TrapSheet): number =>
  sheet.overrides?.triggerTier ?? TRIGGERS[sheet.trigger.type].tier;

export const priceFactor = (sheet: TrapSheet): number => (sheet.resets ? 100 : 10);

/** A10 */
export const priceByRule = (sheet: TrapSheet, difficulty: number = baseDifficulty(sheet)): number =>
  Math.max(0, difficulty) * priceFactor(sheet);

export const priceOf = (sheet: TrapSheet, difficulty?: number): number =>
  sheet.overrides?.price ?? priceByRule(sheet, difficulty);
