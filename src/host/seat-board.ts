import { mergedDoors, type SeenTerrain } from "../grid/seen-terrain.ts";
import { setUnion } from "../grid/square-set.ts";
import type { BoardFrame, BoardUpdate } from "./protocol.ts";

/** All that a seat has been sent of the map. */
export interface SeatBoard extends SeenTerrain, BoardFrame {
  /** The same, by chunk, so that one chunk can be drawn again. */
  chunks: Readonly<Record<string, SeenTerrain>>;
}

function joined(parts: readonly SeenTerrain[], seen: SeenTerrain["seen"]): SeenTerrain {
  return {
    seen,
    rock: parts.flatMap(({ rock }) => rock),
    walls: parts.flatMap(({ walls }) => walls),
    windows: parts.flatMap(({ windows }) => windows),
    objects: parts.flatMap(({ objects }) => objects),
    doors: mergedDoors(parts.flatMap(({ doors }) => doors)),
  };
}

export function updatedBoard(held: SeatBoard | null, update: BoardUpdate | null): SeatBoard | null {
  const board = update?.fresh ? { ...update.fresh, chunks: {} } : held;
  if (!update || !board) return null;
  const chunks: Record<string, SeenTerrain> = { ...board.chunks };
  for (const key of update.drop ?? []) delete chunks[key];
  for (const [key, more] of Object.entries(update.add ?? {})) {
    const had = chunks[key];
    chunks[key] = had ? joined([had, more], setUnion(had.seen, more.seen)) : more;
  }
  const parts = Object.values(chunks);
  return { ...board, ...joined(parts, Object.fromEntries(parts.flatMap(({ seen }) => Object.entries(seen)))), chunks };
}
