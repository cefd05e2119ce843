import { routeLength, routeThrough } from "../grid/route.ts";
import type { Square } from "../grid/square.ts";
import { look } from "./fog.ts";
import { LIMITS } from "./limits.ts";
import { terrainFor } from "./lookup.ts";
import { squareText } from "./narration.ts";
import { Refusal, refuseIf } from "./refusal.ts";
import type { Entry } from "./ruleset.ts";
import type { Character } from "./state.ts";
import { doorsOf, footprintOf, type Situation, type Table } from "./table.ts";
import { monsterMoved, moved } from "./table-narration.ts";

/** One mover's way, as stops that are judged in turn: squares on a map, and whatever the ruleset has with none. */
export interface Leg {
  mover: Character;
  stops: number;
  take(stop: number): void;
  /** Resolves the stop's triggers, and says whether the mover halts. */
  judge(stop: number): boolean;
  /** Whether the notice check is left out after this stop. */
  blind?(stop: number): boolean;
  /** Tells where the mover got to, after this many stops. */
  tell(taken: number): void;
}

/** T13: someone who is down notices nothing. */
export function noticeCheck(table: Table, character: Character): boolean {
  return !table.ruleset.isDown(character) && table.ruleset.notice(table, character);
}

/**
 * Everyone takes a stop, then come the triggers, then the notice checks. Says whether anyone halts. The loops count,
 * since a simulation spends most of its time here, and `for…of` makes too much code for V8 to inline the rules.
 */
function advance(table: Table, legs: readonly Leg[], stop: number): boolean {
  const { ruleset, interrupted } = table;
  let halted = false;
  for (let at = 0; at < legs.length; at++) {
    const leg = legs[at] as Leg;
    if (stop < leg.stops) leg.take(stop);
  }
  for (let at = 0; at < legs.length; at++) {
    const leg = legs[at] as Leg;
    if (stop < leg.stops && leg.judge(stop)) halted = true;
  }
  for (let at = 0; at < legs.length; at++) {
    const leg = legs[at] as Leg;
    if (ruleset.isDown(leg.mover)) halted = true;
    else if (stop < leg.stops && !leg.blind?.(stop) && ruleset.notice(table, leg.mover)) halted = true;
  }
  return halted || (interrupted.length > 0 && legs.some(({ mover }) => interrupted.includes(mover.id)));
}

/** T5 to T8: a group keeps step, and all halt when one does. */
export function march(table: Table, legs: readonly Leg[]): void {
  const tellFirst = table.log?.reserve();
  let taken = 0;
  table.interrupted = [];
  try {
    let halted = false;
    let longest = 0;
    for (let at = 0; at < legs.length; at++) {
      const leg = legs[at] as Leg;
      if (leg.stops > 0 && noticeCheck(table, leg.mover)) halted = true;
      longest = Math.max(longest, leg.stops);
    }
    while (!halted && taken < longest) halted = advance(table, legs, taken++);
  } finally {
    // Also when the step stops for real dice, so that the table sees how far the movers have come.
    tellFirst?.(() => {
      for (const leg of legs) leg.tell(Math.min(taken, leg.stops));
    });
  }
}

// Written out, since toLocaleString at load would add 10 ms to every command.
export const TOO_LONG = "A move can be at most 2,000 squares long.";

/** T2: the squares of a move, or why it is refused whole. */
export function routeOrRefusal(
  situation: Situation,
  mover: Character,
  waypoints: readonly Square[],
): Square[] | Refusal {
  const terrain = terrainFor(situation);
  const isOpen = doorsOf(situation);
  const { size } = mover.sheet;
  let at: Square = [mover.at[0], mover.at[1]];
  if (routeLength(at, waypoints) > LIMITS.squaresInAMove) return new Refusal("bad-step", TOO_LONG);
  const route = routeThrough(at, waypoints);
  for (const square of route) {
    if (!terrain.canStep({ at, size }, square, isOpen)) {
      return new Refusal("blocked", `${mover.sheet.name}'s way is blocked at ${squareText(square)}.`);
    }
    at = square;
  }
  return route;
}

export function routeFor(situation: Situation, mover: Character, waypoints: readonly Square[]): Square[] {
  const route = routeOrRefusal(situation, mover, waypoints);
  if (route instanceof Refusal) throw route;
  return route;
}

/** A walk over squares. `enter` stands in for the ruleset's own when the walk is more than a walk. */
export function walkOver(
  table: Table,
  mover: Character,
  route: readonly Square[],
  enter: (entry: Entry, stop: number) => boolean = (entry) => table.ruleset.enter(table, mover, entry),
): Leg {
  const start: Square = [mover.at[0], mover.at[1]];
  const squareAt = (stop: number): Square => route[stop] ?? start;
  return {
    mover,
    stops: route.length,
    take(stop) {
      mover.at = squareAt(stop);
      look(table, mover);
    },
    judge: (stop) => enter({ from: squareAt(stop - 1), to: squareAt(stop), how: "step" }, stop),
    tell: (taken) =>
      table.log?.tell(mover.sheet.npc ? monsterMoved : moved, { who: mover, route: route.slice(0, taken) }),
  };
}

export const fitsAt = (situation: Situation, character: Character, at: Square): boolean =>
  situation.stage.terrain?.fits(footprintOf(character, at), doorsOf(situation)) ?? false;

export function refuseIfHeld(situation: Situation): void {
  refuseIf(situation.ruleset.whyNotMove?.(situation));
}
