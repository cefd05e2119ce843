import type { Barrier } from "./barriers.ts";
import type { Bounds } from "./bounds.ts";
import { Placed } from "./box-index.ts";
import { segmentDoor } from "./door.ts";
import { erased } from "./erase.ts";
import { boxAround } from "./geometry.ts";
import { lineChanges } from "./line-changes.ts";
import { areaAround } from "./passage.ts";
import { TUNNEL_REACH } from "./tunnel.ts";
import { segmentsOf, type Wall } from "./walls.ts";

/** One segment of a wall as it was drawn. */
interface Stroke extends Barrier {
  wall: Wall;
}

/** The strokes of some walls, doors aside. */
interface Layer {
  walls: readonly Wall[];
  strokes: Placed<Stroke>;
}

/** With more walls than this changed since the lower layer was built, it is built again. */
const MOST_CHANGED = 500;

/** By their first wall, which an edit seldom touches. */
const lowerLayers = new WeakMap<Wall, Layer>();

function layerOf(walls: readonly Wall[]): Layer {
  const strokes: Stroke[] = [];
  for (const wall of walls) {
    if (wall.kind === "door") continue;
    for (const { from, to } of segmentsOf(wall)) strokes.push({ from, to, kind: wall.kind, door: undefined, wall });
  }
  return { walls, strokes: new Placed(strokes, boxAround) };
}

/** After an edit, the map as it was, the walls that have gone from it, and a small layer of those that are new. */
function layersOf(walls: readonly Wall[]): { layers: Layer[]; gone: ReadonlySet<Wall> } {
  const [first] = walls;
  const lower = first && lowerLayers.get(first);
  if (lower) {
    const changes = lineChanges(lower.walls, walls);
    const [removed, added] = [changes.flatMap((each) => each.removed), changes.flatMap((each) => each.added)];
    // Copied, since a wall that has only moved in the text is among those that have gone too.
    if (removed.length + added.length <= MOST_CHANGED)
      return { layers: [lower, layerOf(added.map((wall) => ({ ...wall })))], gone: new Set(removed) };
  }
  const whole = layerOf(walls);
  if (first) lowerLayers.set(first, whole);
  return { layers: [whole], gone: new Set() };
}

/** A map's walls, by place. A door that was drawn along a wall makes a doorway in it, and one drawn twice counts once. */
export class BarrierIndex {
  readonly map: Bounds;
  readonly doorways: readonly Barrier[];
  /** By the squares that a passage through each may use. */
  readonly doorwaysByArea: Placed<Barrier>;
  readonly #doorways: Placed<Barrier>;
  readonly #layers: readonly Layer[];
  readonly #gone: ReadonlySet<Wall>;
  /** What the doors leave of each stroke, worked out when it is first found. */
  readonly #left = new Map<Stroke, Barrier[]>();

  constructor(walls: readonly Wall[], map: Bounds) {
    const doorways = new Map<string, Barrier>();
    for (const wall of walls) {
      if (wall.kind !== "door") continue;
      for (const { from, to } of segmentsOf(wall)) {
        const door = segmentDoor({ from, to }, wall, map);
        doorways.set(door.key, { from, to, kind: "door", door });
      }
    }
    this.map = map;
    this.doorways = [...doorways.values()];
    this.doorwaysByArea = new Placed(this.doorways, (doorway) => areaAround(doorway, TUNNEL_REACH));
    this.#doorways = new Placed(this.doorways, boxAround);
    ({ layers: this.#layers, gone: this.#gone } = layersOf(walls));
  }

  /** At least those that meet a box, in ticks. */
  within(ground: Bounds): Barrier[] {
    const found = this.#doorways.within(ground);
    for (const { strokes } of this.#layers) {
      for (const stroke of strokes.within(ground))
        for (const barrier of this.#left.get(stroke) ?? this.#cut(stroke)) found.push(barrier);
    }
    return found;
  }

  #cut(stroke: Stroke): Barrier[] {
    const { kind, door, wall } = stroke;
    const parts = this.#gone.has(wall) ? [] : kind === "object" ? [stroke] : erased(stroke, this.#doorways);
    const left = parts.map(({ from, to }) => ({ from, to, kind, door }));
    this.#left.set(stroke, left);
    return left;
  }
}

const indexes = new WeakMap<readonly Wall[], BarrierIndex>();

/** Maps that differ only in their rock or their fog share one. */
export function barrierIndexOf(walls: readonly Wall[], map: Bounds): BarrierIndex {
  const known = indexes.get(walls);
  if (known?.map.right === map.right && known.map.bottom === map.bottom) return known;
  const index = new BarrierIndex(walls, map);
  indexes.set(walls, index);
  return index;
}
