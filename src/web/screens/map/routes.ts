import { routeLength, routeThrough } from "../../../grid/route.ts";
import { type Footprint, type Square, sameSquare, spacesBetween } from "../../../grid/square.ts";
import { canWalkStraight } from "../../../grid/way.ts";
import type { Overlay } from "../../board/drawing.ts";
import { squaresText } from "../play/wording.ts";
import { type Floor, wayOver } from "./floor.ts";

/** A square that was picked. For a closed door it is enough to get `beside` it. */
export interface Stop {
  at: Square;
  beside?: boolean;
  /** The name of the token that was dropped there. */
  dropped?: string;
}

/** Waypoints through each stop in turn. Undefined if one cannot be reached. */
export function pathThrough({ at, size }: Footprint, stops: readonly Stop[], floor: Floor): Square[] | undefined {
  const path: Square[] = [];
  for (const stop of stops) {
    const way = wayOver(floor, { at: path.at(-1) ?? at, size }, stop.at, stop.beside);
    if (!way) return undefined;
    path.push(...way);
  }
  return path;
}

/**
 * A path for each follower. They keep their places round the leader where that is clear floor, and otherwise fall in
 * behind.
 */
export function followersPaths(
  leader: Footprint,
  path: readonly Square[],
  stops: readonly Stop[],
  followers: readonly Footprint[],
  floor: Floor,
  bystanders: readonly Square[] = [],
): (Square[] | undefined)[] {
  const end = path.at(-1) ?? leader.at;
  const trail = [leader.at, ...routeThrough(leader.at, path)].reverse();
  const taken = [end, ...bystanders];
  const avoided = floor.hazards.filter((isIn) => !isIn({ ...leader, at: end }));
  const isFree = (square: Square): boolean => !taken.some((each) => sameSquare(each, square));
  return followers.map(({ at, size }) => {
    const placeBy = (square: Square): Square | undefined => {
      const place: Square = [square[0] + at[0] - leader.at[0], square[1] + at[1] - leader.at[1]];
      const isSafe = !avoided.some((isIn) => isIn({ at: place, size }));
      return isSafe && canWalkStraight({ at: square, size }, place, floor.canStep) ? place : undefined;
    };
    const own = placeBy(end);
    const goal = own && isFree(own) ? own : (trail.find(isFree) ?? at);
    taken.push(goal);
    const turns = stops.slice(0, -1).map((stop) => ({ ...stop, at: placeBy(stop.at) ?? stop.at }));
    return pathThrough({ at, size }, [...turns, { at: goal }], floor);
  });
}

export const lengthText = (squares: number, feetPerSquare: number): string =>
  `${squaresText(squares)}, ${Number((squares * feetPerSquare).toFixed(1))} ft`;

type Route = Extract<Overlay, { shape: "route" }>;

export function routeOverlay({ at, size }: Footprint, path: readonly Square[], look: Partial<Route> = {}): Route {
  return { shape: "route", squares: [at, ...routeThrough(at, path)], stops: [], size, tone: "accent", ...look };
}

/** The leader's route with its length, or a line to the stop that cannot be reached. */
export function leadersRoute(
  leader: Footprint,
  path: readonly Square[] | undefined,
  stops: readonly Stop[],
  feetPerSquare: number,
): Overlay[] {
  const squares = stops.map(({ at }) => at);
  const target = stops.at(-1);
  if (!target) return [];
  if (!path) return [routeOverlay(leader, squares, { tone: "bad", faint: true, text: "No way there" })];
  const marked: Overlay = { shape: "region", cells: [target.at], look: "outline", tone: "accent" };
  if (path.length === 0) return [marked];
  const text = lengthText(routeLength(leader.at, path), feetPerSquare);
  const route = routeOverlay(leader, path, { stops: squares.slice(0, -1), text });
  return spacesBetween({ at: path.at(-1) ?? leader.at, size: 1 }, target.at) > 0 ? [marked, route] : [route];
}
