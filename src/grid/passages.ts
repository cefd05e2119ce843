import { type Barrier, Surroundings } from "./barriers.ts";
import type { Bounds } from "./bounds.ts";
import type { Placed } from "./box-index.ts";
import type { Door, IsOpen } from "./door.ts";
import type { Floor } from "./floor.ts";
import { areaAround, NO_PASSAGE, PASSAGE_REACH, type Passage, passageThrough } from "./passage.ts";
import type { Square } from "./square.ts";
import { TUNNEL_REACH, tunnelThrough } from "./tunnel.ts";

interface Known {
  /** The doors near enough to matter, and whether each was open. */
  doors: readonly (readonly [Door, boolean])[];
  passage: Passage;
}

/** Works out the passage through each doorway when it is first needed, and again only if a door near it has moved. */
export class Passages {
  readonly #floor: Floor;
  readonly #doorways: Placed<Barrier>;
  readonly #barriersIn: (squares: Bounds) => Barrier[];
  readonly #known = new Map<Barrier, Known>();

  constructor(floor: Floor, doorways: Placed<Barrier>, barriersIn: (squares: Bounds) => Barrier[]) {
    this.#floor = floor;
    this.#doorways = doorways;
    this.#barriersIn = barriersIn;
  }

  /** Those that may reach into a box of squares. Nearly all doorways need none. */
  near(squares: Bounds, isOpen: IsOpen): Passage[] {
    const passages: Passage[] = [];
    for (const doorway of this.#doorways.within(squares)) {
      const passage = doorway.door && isOpen(doorway.door) && this.through(doorway, isOpen);
      if (passage && passage !== NO_PASSAGE) passages.push(passage);
    }
    return passages;
  }

  through(doorway: Barrier, isOpen: IsOpen): Passage {
    const known = this.#known.get(doorway);
    const current = known?.doors.every(([door, open]) => isOpen(door) === open) ? known : this.#find(doorway, isOpen);
    return current.passage;
  }

  #find(doorway: Barrier, isOpen: IsOpen): Known {
    const doors: [Door, boolean][] = [];
    const noting: IsOpen = (door) => {
      if (!doors.some(([other]) => other === door)) doors.push([door, isOpen(door)]);
      return isOpen(door);
    };
    const within = (reach: number): Surroundings =>
      new Surroundings(this.#barriersIn(areaAround(doorway, reach)), noting);
    const floorAllows = (at: Square, to: Square): boolean => this.#floor.allowsStep({ at, size: 1 }, to, noting);
    const passage =
      passageThrough(doorway, within(PASSAGE_REACH), floorAllows) ??
      tunnelThrough(doorway, within(TUNNEL_REACH), floorAllows);
    const known = { doors, passage };
    this.#known.set(doorway, known);
    return known;
  }
}
