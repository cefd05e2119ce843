import { boundsBetween, squaresIn } from "../../../grid/bounds.ts";
import { widen } from "../../../grid/box-index.ts";
import { Region } from "../../../grid/region.ts";
import { routeLength, routeThrough } from "../../../grid/route.ts";
import { covers, distanceBetween, type Footprint, type Square } from "../../../grid/square.ts";
import { type CanStep, findWay } from "../../../grid/way.ts";
import type { TrapShape } from "./board-part.ts";

/** In squares. Past this, people would rather jump a trap or disable it than walk round. */
const LONGEST_DETOUR = 16;

/** Whether standing there could set one trap off. */
export type Hazard = (walker: Footprint) => boolean;

/** Where someone can walk, and the traps on it that they know of. */
export interface Floor {
  canStep: CanStep;
  hazards: readonly Hazard[];
}

export function hazardOf({ live, guardsDoors, trigger, at, triggerRange }: TrapShape, feetPerSquare: number): Hazard {
  if (!live || guardsDoors) return () => false;
  if (at && triggerRange !== undefined) return (walker) => distanceBetween(walker, at) * feetPerSquare <= triggerRange;
  const region = new Region(trigger ?? []);
  return (walker) => region.touches(walker);
}

/** Steps that keep out of every hazard but those that the walker is in, or is making for. */
function warily({ canStep, hazards }: Floor, walker: Footprint, goal: Square): CanStep {
  const avoided = hazards.filter((isIn) => !isIn(walker) && !isIn({ ...walker, at: goal }));
  return (from, to) => canStep(from, to) && !avoided.some((isIn) => isIn({ ...from, at: to }));
}

/** As `findWay`, but round the known traps unless that is a long way. */
export function wayOver(floor: Floor, walker: Footprint, goal: Square, beside = false): Square[] | undefined {
  const direct = findWay(walker, goal, floor.canStep, beside);
  if (!direct) return undefined;
  const route = routeThrough(walker.at, direct);
  if (!route.some((at) => floor.hazards.some((isIn) => isIn({ ...walker, at })))) return direct;
  const round = findWay(walker, goal, warily(floor, walker, goal), beside);
  return round && routeLength(walker.at, round) <= route.length + LONGEST_DETOUR ? round : direct;
}

/**
 * The squares to walk toward a goal until `suits` holds, and on through others that suit to one that is not `taken`.
 * With no room there, they share a square.
 */
export function routeUpTo(
  floor: Floor,
  walker: Footprint,
  goal: Square,
  suits: (at: Square) => boolean,
  taken: readonly Square[],
): Square[] {
  const whole = routeThrough(walker.at, wayOver(floor, walker, goal, true) ?? []);
  const route = whole.slice(0, whole.findIndex(suits) + 1);
  const arrival = route.at(-1);
  if (!arrival) return [];
  const canStep = warily(floor, { ...walker, at: arrival }, arrival);
  const reached = new Map([[String(arrival), { at: arrival, route }]]);
  for (const { at, route: soFar } of reached.values()) {
    if (!taken.some((square) => covers({ ...walker, at }, square))) return soFar;
    for (const to of squaresIn(widen(boundsBetween(at, at), 1))) {
      if (!reached.has(String(to)) && suits(to) && canStep({ ...walker, at }, to))
        reached.set(String(to), { at: to, route: [...soFar, to] });
    }
  }
  return route;
}
