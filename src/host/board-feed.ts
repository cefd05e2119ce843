import { isDisguised, isFoggy, seenBy } from "../engine/fog.ts";
import { findCharacter } from "../engine/lookup.ts";
import type { Reader } from "../engine/narration.ts";
import { sameValue } from "../engine/same-value.ts";
import type { PictureSheet } from "../engine/schema/sheets.ts";
import { doorsOf, partyOf, type Situation } from "../engine/table.ts";
import { boundsBetween, sharedBounds } from "../grid/bounds.ts";
import { type SeenTerrain, seenTerrain } from "../grid/seen-terrain.ts";
import { chunksMeeting, type SquareSet, setDifference, setOfBoxes, setUnion } from "../grid/square-set.ts";
import type { Terrain } from "../grid/terrain.ts";
import { placesChanged } from "../grid/terrain-changes.ts";
import type { BoardFrame, BoardUpdate } from "./protocol.ts";

type SeatReader = Exclude<Reader, "gm">;

const wholeMaps = new WeakMap<Terrain, SquareSet>();

function wholeMap(terrain: Terrain): SquareSet {
  const whole = wholeMaps.get(terrain) ?? setOfBoxes([terrain.floor.bounds]);
  wholeMaps.set(terrain, whole);
  return whole;
}

/** A player has their character's squares, and the Display those of every player's. */
function setsSeenBy(situation: Situation, terrain: Terrain, reader: SeatReader): SquareSet[] {
  const watchers =
    reader === "display"
      ? partyOf(situation)
      : [findCharacter(situation, reader) ?? []].flat().filter(({ sheet }) => !sheet.npc);
  if (reader !== "display" && watchers.length === 0) return [];
  return isFoggy(situation) ? watchers.map((watcher) => seenBy(situation, watcher)) : [wholeMap(terrain)];
}

const onlyChunks = (set: Partial<SquareSet>, keys: readonly string[]): SquareSet =>
  Object.fromEntries(keys.flatMap((key) => (set[key] === undefined ? [] : [[key, set[key]]])));

/** Every square that a reader has seen, or of these chunks alone. */
export function squaresSeenBy(situation: Situation, reader: SeatReader, chunks?: readonly string[]): SquareSet {
  const { terrain } = situation.stage;
  const sets = terrain ? setsSeenBy(situation, terrain, reader) : [];
  return sets.reduce((union, set) => setUnion(union, chunks ? onlyChunks(set, chunks) : set), {});
}

const drawingOf = (situation: Situation, terrain: Terrain, seen: SquareSet): SeenTerrain =>
  seenTerrain(terrain, seen, doorsOf(situation), (door) => isDisguised(situation, door));

const pictureOf = ({ stage }: Situation): PictureSheet | undefined => stage.setting.map?.picture;

function frameOf(situation: Situation): BoardFrame | undefined {
  const { terrain } = situation.stage;
  if (!terrain) return undefined;
  const { width, height, feetPerSquare } = terrain;
  return { width, height, feetPerSquare, ...(pictureOf(situation) && { pictured: true }) };
}

/** All that a reader may be sent of the map. */
export function wholeBoard(situation: Situation, reader: SeatReader): BoardUpdate | null {
  const { terrain } = situation.stage;
  const fresh = frameOf(situation);
  if (!terrain || !fresh) return null;
  const chunks = Object.entries(squaresSeenBy(situation, reader));
  const add = chunks.map(([key, chunk]) => [key, drawingOf(situation, terrain, { [key]: chunk })]);
  return { fresh, add: Object.fromEntries(add) };
}

/** The chunks in which a wall, rock or door may have changed, whoever has seen them. */
function chunksTouched(before: Situation, now: Situation, terrain: Terrain): string[] {
  const old = before.stage.terrain ?? terrain;
  const places = old === terrain ? [] : placesChanged(old, terrain);
  const [was, is] = [before.state.doors, now.state.doors];
  for (const door of was === is ? [] : terrain.doors) {
    if (was[door.key] !== is[door.key]) for (const square of door.squares) places.push(boundsBetween(square, square));
  }
  return places.flatMap((place) => chunksMeeting(sharedBounds(place, terrain.floor.bounds)));
}

function changedChunks(before: readonly SquareSet[], after: readonly SquareSet[]): string[] {
  const keys = new Set<string>();
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    const [old = {}, now = {}] = [before[index], after[index]];
    if (old === now) continue;
    for (const key in now) if (now[key] !== old[key]) keys.add(key);
    for (const key in old) if (now[key] === undefined) keys.add(key);
  }
  return [...keys];
}

/** Tells one reader how their map has changed, at a cost that follows the change and not the map's size. */
export class BoardFeed {
  readonly #reader: SeatReader;
  #shown: Situation;
  #seen: Record<string, string | undefined>;

  constructor(situation: Situation, reader: SeatReader) {
    this.#reader = reader;
    this.#shown = { ruleset: situation.ruleset, state: situation.state, stage: situation.stage };
    this.#seen = { ...squaresSeenBy(situation, reader) };
  }

  /** Undefined if nothing that they have seen has changed, and null if the map is gone. */
  update({ ruleset, state, stage }: Situation): BoardUpdate | null | undefined {
    const before = this.#shown;
    if (stage === before.stage && state.seen === before.state.seen && state.doors === before.state.doors)
      return undefined;
    const now = { ruleset, state, stage };
    this.#shown = now;
    if (stage.terrain !== before.stage.terrain) {
      const isNewPicture = !sameValue(pictureOf(before), pictureOf(now));
      if (isNewPicture || !sameValue(frameOf(before), frameOf(now))) {
        this.#seen = { ...squaresSeenBy(now, this.#reader) };
        const board = wholeBoard(now, this.#reader);
        return board && isNewPicture ? { ...board, newPicture: true } : board;
      }
    }
    return stage.terrain && this.#changes(before, now, stage.terrain);
  }

  #changes(before: Situation, now: Situation, terrain: Terrain): BoardUpdate | undefined {
    const old = before.stage.terrain ?? terrain;
    const touched = new Set(chunksTouched(before, now, terrain));
    const looked = changedChunks(setsSeenBy(before, old, this.#reader), setsSeenBy(now, terrain, this.#reader));
    const keys = [...new Set([...looked, ...touched])].sort();
    if (keys.length === 0) return undefined;
    const seen = squaresSeenBy(now, this.#reader, keys);
    const drop: string[] = [];
    const add: Record<string, SeenTerrain> = {};
    for (const key of keys) {
      const [had, has] = [onlyChunks(this.#seen, [key]), onlyChunks(seen, [key])];
      // A change where they have never looked must send nothing, so the two drawings are compared.
      const isStale =
        key in setDifference(had, has) ||
        (touched.has(key) && !sameValue(drawingOf(before, old, had), drawingOf(now, terrain, had)));
      const fresh = isStale ? has : setDifference(has, had);
      if (isStale) drop.push(key);
      if (key in fresh) add[key] = drawingOf(now, terrain, fresh);
      this.#seen[key] = seen[key];
    }
    const update = { ...(drop.length > 0 && { drop }), ...(Object.keys(add).length > 0 && { add }) };
    return update.drop || update.add ? update : undefined;
  }
}
