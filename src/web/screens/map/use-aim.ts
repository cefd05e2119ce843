import { useMemo, useState } from "react";
import { type Footprint, type Square, sameSquare } from "../../../grid/square.ts";
import type { Tap } from "../../board/gestures.ts";
import { squaresNaming } from "./door-offers.ts";
import type { Floor } from "./floor.ts";
import { pathThrough, type Stop } from "./routes.ts";

export interface Aiming {
  stops: readonly Stop[];
  target: Square | undefined;
  /** Undefined if the last stop cannot be reached. */
  path: Square[] | undefined;
  /** Adds a stop. It says false, and does nothing, for a second tap on the last one. */
  tap(tap: Tap): boolean;
  setStops(stops: readonly Stop[]): void;
}

const NONE: readonly Stop[] = [];

/** The squares picked for the next deed. They are forgotten when `key`, which stands for who is where, changes. */
export function useAim(
  key: string,
  leaderFor: (stops: readonly Stop[]) => Footprint | undefined,
  floor: Floor,
): Aiming {
  const [picked, pick] = useState({ key, stops: NONE });
  if (picked.key !== key) pick({ key, stops: NONE });
  const stops = picked.key === key ? picked.stops : NONE;
  const leader = leaderFor(stops);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key and the stops decide who leads
  const path = useMemo(() => leader && pathThrough(leader, stops, floor), [key, stops, floor]);
  const target = stops.at(-1)?.at;
  const setStops = (next: readonly Stop[]): void => pick({ key, stops: next });

  function tap({ square, door }: Tap): boolean {
    const [doorSquare] = door && !door.open ? squaresNaming(door) : [];
    const stop = doorSquare ? { at: doorSquare, beside: true } : { at: square };
    if (target && sameSquare(target, stop.at) && stops.at(-1)?.beside === stop.beside) return false;
    const leadsOn = path && path.length > 0 && !stops.at(-1)?.beside;
    setStops([...(leadsOn ? stops : stops.slice(0, -1)), stop]);
    return true;
  }

  return { stops, target, path, tap, setStops };
}
