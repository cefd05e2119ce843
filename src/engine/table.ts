import type { Dice } from "../dice/port.ts";
import type { Footprint, Square } from "../grid/square.ts";
import type { IsOpen } from "../grid/terrain.ts";
import type { Narrator } from "./narration.ts";
import type { Kinds, Ruleset } from "./ruleset.ts";
import { includesName } from "./schema/words.ts";
import type { Stage } from "./stage.ts";
import type { Character, State, Trap } from "./state.ts";
import type { Bonus } from "./step.ts";

/** A game at one moment, for reading. */
export interface Situation<K extends Kinds = Kinds> {
  ruleset: Ruleset<K>;
  state: State<K>;
  stage: Stage<K>;
}

/** What a rule works on. In live play `state` is a draft; in a simulation it is a plain object, with no `log`. */
export interface Table<K extends Kinds = Kinds> extends Situation<K> {
  dice: Dice;
  bonuses: readonly Bonus[];
  log: Narrator<K> | undefined;
  /** Ids of those whose move was ended from outside, as by a teleport. */
  interrupted: number[];
}

export function layoutOf<K extends Kinds>({ stage }: Situation<K>, trap: Trap): K["layout"] {
  const layout = stage.layouts.get(trap.id);
  if (!layout) throw new Error("The stage is older than the state.");
  return layout;
}

export const footprintOf = (character: Character, at: Square = character.at): Footprint => ({
  at,
  size: character.sheet.size,
});

export const doorsOf =
  ({ state }: { state: Pick<Situation["state"], "doors"> }): IsOpen =>
  (door) =>
    state.doors[door.key] ?? door.startsOpen;

export function hasClearLine(situation: Situation, from: Square, to: Square): boolean {
  return situation.stage.terrain?.clearLine(from, to, doorsOf(situation)) ?? true;
}

/** The traps that could concern someone standing there, in the scene's order. */
export function trapsNear<K extends Kinds>(
  { state, stage, log }: Situation<K> & Partial<Pick<Table<K>, "log">>,
  footprint: Footprint,
): K["trap"][] {
  const near = stage.terrain
    ? stage.reaches.near(footprint).map((place) => state.traps[place] as K["trap"])
    : state.traps;
  log?.count(near.length);
  return near;
}

export const ignores = (trap: Trap, character: Character): boolean =>
  trap.sheet.ignores.some((tag) => includesName(character.sheet.tags, tag));

export const partyOf = <K extends Kinds>({ state }: Situation<K>): K["character"][] =>
  state.characters.filter((character) => !character.sheet.npc);

/** Names in the scene's order. */
export const namesOf = ({ state }: Situation, ids: readonly number[]): string[] =>
  state.characters.filter((character) => ids.includes(character.id)).map((character) => character.sheet.name);

export function addOnce(ids: number[], id: number): void {
  if (!ids.includes(id)) ids.push(id);
}
