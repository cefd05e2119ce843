import { average } from "../../../engine/odds/odds-text.ts";
import { layoutOf } from "../../../engine/table.ts";
import { advance, type Move, startingIn } from "../../../odds/chain.ts";
import { settled } from "../../../odds/chance.ts";
import { addScaled } from "../../../odds/distribution.ts";
import type { Situation } from "../kinds.ts";
import { COUNTER_BONUS } from "../rules/chances.ts";
import { type Character, knowsBox, maxSpOf, type Trap } from "../state.ts";
import { MOST_ROUNDS } from "../terms.ts";
import { bestCounter, featChance, findBoxChance, initiativeChance, woundChance } from "./rolls.ts";

/** The first three add up to 1. */
export interface SoloOdds {
  deactivated: number;
  down: number;
  outlasted: number;
  meanDamage: number;
}

/** How things stand at the end of a round. The five chances add up to 1. */
export interface SoloRound {
  /** Up, and yet to find the box. */
  searching: number;
  /** Up, with the box found and the trap not locked. */
  working: number;
  /** Up, with the trap locked. */
  locked: number;
  deactivated: number;
  down: number;
  /** The strike points lost so far. */
  meanDamage: number;
}

// A state is three numbers in one: the hits taken, whether a counter's bonus is held, and the phase. The phases after
// these three are the tallies.
const SEARCHING = 0;
const LOCKED = 1;
const DEACTIVATED = 2;
const WORKING = 3;

interface Fight {
  start: Float64Array;
  playRound(before: Float64Array): Float64Array;
  sumUp(chances: Float64Array): SoloRound;
}

export function phaseCount(situation: Situation, trap: Trap): number {
  const { successes, failures } = layoutOf(situation, trap).numbers;
  return WORKING + successes * failures;
}

/** E10 to E18, for one character who stands at the box, always counters, and deactivates when they can. */
function fightOf(situation: Situation, trap: Trap, who: Character): Fight {
  const { successes, failures, damage } = layoutOf(situation, trap).numbers;
  const phases = phaseCount(situation, trap);
  const bonusStride = phases;
  const hitStride = 2 * phases;
  const hitsToDown = who.sp === 0 ? 0 : Math.ceil(who.sp / damage);
  const isOver = (state: number): boolean => state >= hitsToDown * hitStride || state % phases === DEACTIVATED;
  const holdsBonus = (state: number): boolean => state % hitStride >= bonusStride;
  const tallies = WORKING + Math.min(trap.successes, successes - 1) * failures + Math.min(trap.failures, failures - 1);

  const found = findBoxChance(situation, trap, who);
  const look: Move = (state, go) => {
    if (isOver(state) || state % phases !== SEARCHING) return go(state, 1);
    go(state + tallies, found);
    go(state, 1 - found);
  };

  const plain = featChance("deactivate", who, trap);
  const helped = featChance("deactivate", who, trap, [COUNTER_BONUS]);
  const work: Move = (state, go) => {
    const tally = (state % phases) - WORKING;
    if (tally < 0 || plain === 0 || isOver(state)) return go(state, 1);
    const chance = holdsBonus(state) ? helped : plain;
    const hits = state - (state % hitStride);
    go(hits + (tally + failures < successes * failures ? WORKING + tally + failures : DEACTIVATED), chance);
    go(hits + ((tally + 1) % failures > 0 ? WORKING + tally + 1 : LOCKED), 1 - chance);
  };

  const countered = bestCounter(situation, trap).chance;
  const attack = (wonInitiative: boolean): Move => {
    const wounded = woundChance(situation, trap, who, wonInitiative);
    return (state, go) => {
      if (isOver(state)) return go(state, 1);
      go(holdsBonus(state) || plain === 0 ? state : state + bonusStride, countered);
      go(state + hitStride, (1 - countered) * wounded);
      go(state, (1 - countered) * (1 - wounded));
    };
  };
  const [attackSecond, attackFirst] = [attack(true), attack(false)];
  const faster = initiativeChance(situation, trap, who);

  const phase = trap.locked ? LOCKED : knowsBox(who, trap) ? tallies : SEARCHING;
  return {
    start: startingIn(
      phase + (who.counterBonus.includes(trap.id) ? bonusStride : 0),
      (Math.min(MOST_ROUNDS, hitsToDown) + 1) * hitStride,
    ),
    playRound(before) {
      const looked = advance(before, look);
      const after = new Float64Array(looked.length);
      if (faster > 0) addScaled(after, 0, advance(advance(looked, work), attackSecond), faster);
      if (faster < 1) addScaled(after, 0, advance(advance(looked, attackFirst), work), 1 - faster);
      return after;
    },
    sumUp(chances) {
      const sums = [0, 0, 0, 0];
      let down = 0;
      let meanDamage = 0;
      for (let state = 0; state < chances.length; state++) {
        const chance = chances[state] ?? 0;
        if (chance === 0) continue;
        const hits = Math.floor(state / hitStride);
        const at = Math.min(WORKING, state % phases);
        meanDamage += chance * Math.min(who.sp, hits * damage);
        if (hits >= hitsToDown) down += chance;
        else sums[at] = (sums[at] ?? 0) + chance;
      }
      const isOnly = [down, ...sums].filter((chance) => chance > 0).length === 1;
      const share = (chance = 0): number => settled(chance, isOnly && chance > 0);
      return {
        searching: share(sums[SEARCHING]),
        working: share(sums[WORKING]),
        locked: share(sums[LOCKED]),
        deactivated: share(sums[DEACTIVATED]),
        down: share(down),
        meanDamage,
      };
    },
  };
}

/** How the ten rounds unfold, from the tallies and the box as they stand. */
export function soloRounds(situation: Situation, trap: Trap, who: Character): SoloRound[] {
  const { start, playRound, sumUp } = fightOf(situation, trap, who);
  let chances = start;
  return Array.from({ length: MOST_ROUNDS }, () => {
    chances = playRound(chances);
    return sumUp(chances);
  });
}

export function endOf(rounds: readonly SoloRound[]): SoloOdds {
  const { searching, working, locked, deactivated, down, meanDamage } = rounds.at(-1) as SoloRound;
  return { deactivated, down, outlasted: settled(searching + working + locked, deactivated + down === 0), meanDamage };
}

function meanDamageOf(situation: Situation, trap: Trap, who: Character): number {
  const { start, playRound, sumUp } = fightOf(situation, trap, who);
  let chances = start;
  for (let round = 0; round < MOST_ROUNDS; round++) chances = playRound(chances);
  return sumUp(chances).meanDamage;
}

/**
 * The mean share of their full strike points that each loses alone. Someone written down at 0 has no full.
 * `known` saves working out again the mean damage of those who are rested already.
 */
export function threat(
  situation: Situation,
  trap: Trap,
  characters: readonly Character[],
  known?: ReadonlyMap<Character, number>,
): number {
  const rested = characters
    .map((who) =>
      who.sp === maxSpOf(who) && who.counterBonus.length === 0 ? who : { ...who, sp: maxSpOf(who), counterBonus: [] },
    )
    .filter(({ sp }) => sp > 0);
  return average(rested.map((who) => (known?.get(who) ?? meanDamageOf(situation, trap, who)) / who.sp));
}
