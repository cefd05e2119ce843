import { isDisguised } from "../../../engine/fog.ts";
import type { Kinds } from "../../../engine/ruleset.ts";
import { type Character, knows } from "../../../engine/state.ts";
import { doorsOf, footprintOf, type Situation } from "../../../engine/table.ts";
import { Region } from "../../../grid/region.ts";
import { routeThrough } from "../../../grid/route.ts";
import { distanceBetween, type Square, squaresOf } from "../../../grid/square.ts";
import type { CanStep } from "../../../grid/way.ts";
import type { BoardPart, TrapShape } from "../map/board-part.ts";
import { type Floor, hazardOf, wayOver } from "../map/floor.ts";
import { followersPaths } from "../map/routes.ts";
import { nameOf } from "./tabletop.ts";

/** The whole map with its doors as they stand, and the traps that any of these movers knows of. */
export function floorFor<K extends Kinds>(
  situation: Situation<K>,
  part: BoardPart<K> | undefined,
  movers: readonly Character[],
): Floor {
  const { terrain } = situation.stage;
  const isOpen = doorsOf(situation);
  const known = situation.state.traps.filter((trap) => movers.some((who) => knows(who, trap)));
  return {
    canStep: (from, to) => terrain?.canStep(from, to, isOpen) ?? false,
    hazards:
      part && terrain ? known.map((trap) => hazardOf(part.shapeForGm(situation, trap), terrain.feetPerSquare)) : [],
  };
}

/** Where everyone but the movers stands. */
export const squaresOfOthers = ({ state }: Situation, movers: readonly Character[]): Square[] =>
  state.characters.filter((who) => !movers.includes(who)).flatMap((who) => squaresOf(footprintOf(who)));

/** The square of a trap's trigger that is nearest to someone, or else the trap's own. */
export function nearestSquare({ trigger = [], at }: TrapShape, who: Character): Square | undefined {
  const [x, y] = who.at;
  const away = (square: Square): number => distanceBetween(footprintOf(who), square);
  const [nearest = at] = new Region(trigger).boxes
    .map(
      ({ left, top, right, bottom }): Square => [
        Math.min(Math.max(x, left), right),
        Math.min(Math.max(y, top), bottom),
      ],
    )
    .sort((one, other) => away(one) - away(other));
  return nearest;
}

/** The squares that they would walk to set a trap off, through closed doors if there is no open way. */
function routeToTrigger(situation: Situation, floor: Floor, who: Character, shape: TrapShape): Square[] {
  const goal = nearestSquare(shape, who);
  if (!goal) return [];
  const isOpen = doorsOf(situation);
  const throughDoors: CanStep = (from, to) =>
    situation.stage.terrain?.canStep(from, to, (door) => isOpen(door) || !isDisguised(situation, door)) ?? false;
  const wayBy = (canStep: CanStep): Square[] | undefined =>
    wayOver({ ...floor, canStep }, footprintOf(who), goal, shape.guardsDoors || !shape.trigger);
  return routeThrough(who.at, wayBy(floor.canStep) ?? wayBy(throughDoors) ?? []);
}

type Advance = { do: "move"; who: string[]; paths: Square[][] } | { do: "door"; who: string; at: Square; open: true };

/** Their next step toward a trap: a move, or the opening of a door that is in their way. They halt once on the brink of a known trap. */
export function walkingOn(
  situation: Situation,
  floor: Floor,
  movers: readonly Character[],
  shape: TrapShape,
): Advance | undefined {
  const away = (who: Character): number => distanceBetween(footprintOf(who), nearestSquare(shape, who) ?? who.at);
  const [leader, ...followers] = movers.toSorted((one, other) => away(one) - away(other));
  const route = leader ? routeToTrigger(situation, floor, leader, shape) : [];
  const [first] = route;
  if (!leader || !first) return undefined;

  const { size } = footprintOf(leader);
  const blocked = route.findIndex((to, step) => !floor.canStep({ at: route[step - 1] ?? leader.at, size }, to));
  if (blocked === 0) {
    const at = situation.stage.terrain?.doorsAt(first).length ? first : leader.at;
    return { do: "door", who: nameOf(leader), at, open: true };
  }

  const open = blocked < 0 ? route : route.slice(0, blocked);
  const brink = open.findIndex((at) => floor.hazards.some((isIn) => isIn({ at, size })));
  const path = brink > 0 ? open.slice(0, brink) : open;
  const footprints = followers.map((who) => footprintOf(who));
  const others = squaresOfOthers(situation, movers);
  const paths = [path, ...followersPaths(footprintOf(leader), path, [], footprints, floor, others)];
  const walks = [leader, ...followers].flatMap((who, place) =>
    paths[place]?.length ? { who, path: paths[place] } : [],
  );
  return { do: "move", who: walks.map(({ who }) => nameOf(who)), paths: walks.map((walk) => walk.path) };
}
