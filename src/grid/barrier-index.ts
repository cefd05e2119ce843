import type { Barrier } from "./barriers.ts";
import type { Bounds } from "./bounds.ts";
import { BoxIndex, Placed } from "./box-index.ts";
import { segmentDoor } from "./door.ts";
import { eraserOf } from "./erase.ts";
import { boxAround, type Segment } from "./geometry.ts";
import { areaAround } from "./passage.ts";
import { TUNNEL_REACH } from "./tunnel.ts";
import { segmentsOf, type Wall } from "./walls.ts";

/** A map's walls, by place. A door that was drawn along a wall makes a doorway in it, and one drawn twice counts once. */
export class BarrierIndex {
  readonly map: Bounds;
  readonly doorways: readonly Barrier[];
  /** By the squares that a passage through each may use. */
  readonly doorwaysByArea: Placed<Barrier>;
  readonly #drawn: Barrier[] = [];
  readonly #index: BoxIndex;
  /** What the doors leave of each barrier, worked out when it is first found. */
  readonly #left: (readonly Barrier[] | undefined)[];
  readonly #withoutDoorways: (segment: Segment) => Segment[];

  constructor(walls: readonly Wall[], map: Bounds) {
    const doorways = new Map<string, Barrier>();
    for (const wall of walls) {
      for (const { from, to } of segmentsOf(wall)) {
        const door = wall.kind === "door" ? segmentDoor({ from, to }, wall, map) : undefined;
        const barrier = { from, to, kind: wall.kind, door };
        if (door) doorways.set(door.key, barrier);
        else this.#drawn.push(barrier);
      }
    }
    this.map = map;
    this.doorways = [...doorways.values()];
    this.doorwaysByArea = new Placed(this.doorways, (doorway) => areaAround(doorway, TUNNEL_REACH));
    for (const doorway of this.doorways) this.#drawn.push(doorway);
    this.#index = new BoxIndex(this.#drawn.map(boxAround));
    this.#left = new Array(this.#drawn.length);
    this.#withoutDoorways = eraserOf(this.doorways);
  }

  /** At least those that meet a box, in ticks. */
  within(ground: Bounds): Barrier[] {
    const found: Barrier[] = [];
    for (const position of this.#index.within(ground)) {
      this.#left[position] ??= this.#leftOf(this.#drawn[position]);
      for (const barrier of this.#left[position]) found.push(barrier);
    }
    return found;
  }

  #leftOf(drawn: Barrier | undefined): Barrier[] {
    if (!drawn) return [];
    const { kind, door } = drawn;
    if (door || kind === "object") return [drawn];
    return this.#withoutDoorways(drawn).map(({ from, to }) => ({ from, to, kind, door }));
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
