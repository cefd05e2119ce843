import type { StepInput } from "../../../../engine/game.ts";
import { footprintOf, type Situation } from "../../../../engine/table.ts";
import type { Square } from "../../../../grid/square.ts";
import type { Atomic, Character, Trap } from "../../../../rulesets/atomic/index.ts";
import { isOnTrigger, isWithinReach } from "../../../../rulesets/atomic/rules/places.ts";
import { routeUpTo } from "../../../screens/map/floor.ts";
import { nameOf } from "../../../screens/table/tabletop.ts";
import { floorFor, nearestSquare, squaresOfOthers } from "../../../screens/table/ways.ts";
import { board } from "../board.ts";

/** The move that brings them within reach of a trap, each to a square of their own. Undefined if none has a way. */
export function comingNear(
  situation: Situation<Atomic>,
  movers: readonly Character[],
  trap: Trap,
): StepInput<Atomic> | undefined {
  const who = movers.map(nameOf);
  if (!situation.stage.terrain) return { do: "move", who, trap: nameOf(trap), zone: "near" };
  const floor = floorFor(situation, board, movers);
  const taken = squaresOfOthers(situation, movers);
  const paths = movers.map((mover) => {
    const goal = nearestSquare(board.shapeForGm(situation, trap), mover);
    const suits = (at: Square): boolean =>
      isWithinReach(situation, { ...mover, at }, trap) && !isOnTrigger(situation, { ...mover, at }, trap);
    const route = goal ? routeUpTo(floor, footprintOf(mover), goal, suits, taken) : [];
    taken.push(route.at(-1) ?? mover.at);
    return route;
  });
  return paths.some((path) => path.length > 0) ? { do: "move", who, paths } : undefined;
}
