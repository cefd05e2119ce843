import { type Cells, type Rectangle, Region } from "../grid/region.ts";
import { distanceBetween, SIDES, type Square, squaresOf } from "../grid/square.ts";
import type { Terrain } from "../grid/terrain.ts";
import { lowest, wholeNumbers } from "./generator/fitting.ts";
import { footprintOf, type Situation } from "./table.ts";

/** On a vast map, traps go in the part that is nearest to the characters. */
const MOST_SQUARES = 2500;
const SPOTS_COMPARED = 4;

const shut = (): boolean => false;

/** The squares of a map that hold no rock, door, character or trap. */
export class FreeFloor {
  readonly terrain: Terrain;
  readonly #situation: Situation;
  readonly #taken: Region[];
  #spots: Square[];

  constructor(situation: Situation, terrain: Terrain, traps: Cells) {
    const standing = situation.state.characters.flatMap((who) => squaresOf(footprintOf(who)));
    this.terrain = terrain;
    this.#situation = situation;
    this.#taken = [new Region([...traps, ...standing])];
    this.#spots = this.#walk(standing, MOST_SQUARES, () => true, true);
  }

  /** In squares, to the nearest character. */
  clearance(square: Square): number {
    return Math.min(...this.#situation.state.characters.map((who) => distanceBetween(footprintOf(who), square)));
  }

  /** A square that the characters can walk to, and not too near them. `random` gives numbers from 0 up to 1. */
  spot(random: () => number): Square | undefined {
    if (this.#spots.length === 0) this.#spots = this.#anywhere();
    const spots = this.#spots;
    const some = Array.from({ length: SPOTS_COMPARED }, () => spots[Math.floor(random() * spots.length)]);
    return lowest(some, (square) => (square ? -this.clearance(square) : 0));
  }

  /** The largest rectangle of up to so many squares that holds the spot, and otherwise only free floor on its side of any door. */
  around(spot: Square, most: number): Rectangle {
    const near = new Set([spot, ...this.#walk([spot], 4 * most, shut, false)].map(String));
    const shapes = wholeNumbers(1, most)
      .flatMap((width) => wholeNumbers(1, Math.floor(most / width)).map((height) => ({ width, height })))
      .sort(
        (one, other) =>
          other.width * other.height - one.width * one.height || one.width + one.height - other.width - other.height,
      );
    for (const { width, height } of shapes) {
      const offsets = wholeNumbers(0, width - 1).flatMap((x) => wholeNumbers(0, height - 1).map((y): Square => [x, y]));
      const from = offsets
        .map(([x, y]): Square => [spot[0] - x, spot[1] - y])
        .find(([left, top]) => offsets.every(([x, y]) => near.has(String([left + x, top + y]))));
      if (from) return { from, to: [from[0] + width - 1, from[1] + height - 1] };
    }
    return { from: spot, to: spot };
  }

  take(cells: Cells): void {
    const region = new Region(cells);
    this.#taken.push(region);
    this.#spots = this.#spots.filter((square) => !region.has(square));
  }

  #isFree(at: Square): boolean {
    return this.terrain.fits({ at, size: 1 }, shut) && !this.#taken.some((region) => region.has(at));
  }

  #walk(starts: readonly Square[], most: number, isOpen: () => boolean, crossesTaken: boolean): Square[] {
    const queue = new Map(starts.map((square) => [String(square), square]));
    const found: Square[] = [];
    for (const at of queue.values()) {
      if (found.length === most) break;
      if (this.#isFree(at)) found.push(at);
      else if (!crossesTaken && !starts.includes(at)) continue;
      for (const [dx, dy] of SIDES) {
        const to: Square = [at[0] + dx, at[1] + dy];
        if (!queue.has(String(to)) && this.terrain.canStep({ at, size: 1 }, to, isOpen)) queue.set(String(to), to);
      }
    }
    return found;
  }

  #anywhere(): Square[] {
    const { width, height } = this.terrain;
    const found: Square[] = [];
    for (let y = 0; y < height && found.length < MOST_SQUARES; y++) {
      for (let x = 0; x < width; x++) if (this.#isFree([x, y])) found.push([x, y]);
    }
    return found;
  }
}
