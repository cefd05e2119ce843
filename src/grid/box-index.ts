import Flatbush from "flatbush";
import { type Bounds, boundsOf } from "./bounds.ts";
import type { Footprint, Square } from "./square.ts";

/** Finds boxes by place, at a cost that distant ones do not add to. An absent box is never found. */
export class BoxIndex {
  readonly #tree: Flatbush | undefined;
  readonly #positions: number[] = [];

  constructor(boxes: readonly (Bounds | undefined)[]) {
    for (let position = 0; position < boxes.length; position++) if (boxes[position]) this.#positions.push(position);
    if (this.#positions.length === 0) return;
    this.#tree = new Flatbush(this.#positions.length);
    for (const box of boxes) if (box) this.#tree.add(box.left, box.top, box.right, box.bottom);
    this.#tree.finish();
  }

  /** The positions, ascending, of the boxes that the footprint touches. */
  near(footprint: Footprint): number[] {
    return this.within(boundsOf(footprint)).sort((a, b) => a - b);
  }

  /** The positions, in no order, of the boxes that meet this one. */
  within({ left, top, right, bottom }: Bounds): number[] {
    return this.#positionsOf(this.#tree?.search(left, top, right, bottom));
  }

  nearest([x, y]: Square): number | undefined {
    return this.#positionsOf(this.#tree?.neighbors(x, y, 1))[0];
  }

  #positionsOf(found: number[] = []): number[] {
    return found.map((item) => this.#positions[item] ?? item);
  }
}

export function widen(bounds: Bounds, by: number): Bounds;
export function widen(bounds: Bounds | undefined, by: number): Bounds | undefined;
export function widen(bounds: Bounds | undefined, by: number): Bounds | undefined {
  return (
    bounds && { left: bounds.left - by, top: bounds.top - by, right: bounds.right + by, bottom: bounds.bottom + by }
  );
}

/** Things that can be looked up by the box that each lies in. */
export class Placed<Item> {
  readonly #items: readonly Item[];
  readonly #index: BoxIndex;

  constructor(items: readonly Item[], boxOf: (item: Item) => Bounds) {
    this.#items = items;
    this.#index = new BoxIndex(items.map(boxOf));
  }

  within(bounds: Bounds): Item[] {
    const found: Item[] = [];
    for (const position of this.#index.within(bounds)) {
      const item = this.#items[position];
      if (item !== undefined) found.push(item);
    }
    return found;
  }

  nearest(square: Square): Item | undefined {
    return this.#items[this.#index.nearest(square) ?? -1];
  }
}
