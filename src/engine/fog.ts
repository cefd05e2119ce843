import type { Door } from "../grid/door.ts";
import { squaresShown } from "../grid/sight.ts";
import { type Square, sameSquare, spacesBetween, squaresOf } from "../grid/square.ts";
import { chunksAdding, type SquareSet, setHas, setOf } from "../grid/square-set.ts";
import type { Terrain } from "../grid/terrain.ts";
import { plain } from "./drafts.ts";
import type { Character } from "./state.ts";
import { doorsOf, footprintOf, hasClearLine, partyOf, type Situation } from "./table.ts";

const USUAL_SIGHT = 12;
const OUTLOOKS_KEPT = 200;

export const sightOf = ({ stage }: Situation): number => stage.setting.map?.sight ?? USUAL_SIGHT;

export const isFoggy = ({ stage }: Situation): boolean =>
  stage.terrain !== undefined && stage.setting.map?.fog !== false;

export const seenBy = ({ state }: Situation, character: Character): SquareSet => state.seen?.[character.id] ?? {};

/** A secret door passes for a wall until it has been opened or revealed. */
export const isDisguised = ({ state }: Pick<Situation, "state">, door: Door): boolean =>
  door.secret && !door.startsOpen && state.doors[door.key] === undefined;

const outlooks = new WeakMap<Terrain, { doors: object; byPlace: Map<string, SquareSet> }>();

/** A party treads the same squares one after another, so what can be seen from each is kept until a door moves. */
function outlookFrom(situation: Situation, terrain: Terrain, character: Character): SquareSet {
  const doors = plain(situation.state.doors);
  let kept = outlooks.get(terrain);
  if (kept?.doors !== doors || !Object.isFrozen(doors) || kept.byPlace.size >= OUTLOOKS_KEPT) {
    kept = { doors, byPlace: new Map() };
    outlooks.set(terrain, kept);
  }
  const footprint = footprintOf(character, plain(character.at));
  const range = sightOf(situation);
  const place = `${footprint.at[0]} ${footprint.at[1]} ${footprint.size} ${range}`;
  const isOpen = doorsOf({ state: { doors } });
  const outlook = kept.byPlace.get(place) ?? setOf(squaresShown(terrain, footprint, range, isOpen));
  kept.byPlace.set(place, outlook);
  return outlook;
}

/** Adds what a player's character can see now to what they remember. */
export function look(situation: Situation, character: Character): void {
  const { terrain } = situation.stage;
  if (!terrain) return;
  const { seen } = situation.state;
  if (!seen || character.sheet.npc) return;
  const { id } = character;
  seen[id] ??= { ...situation.state.revealed };
  const remembered = seen[id];
  Object.assign(remembered, chunksAdding(remembered, outlookFrom(situation, terrain, character)));
}

export function everyoneLooks(situation: Situation): void {
  if (situation.state.seen) for (const character of partyOf(situation)) look(situation, character);
}

/** For those whom a step put somewhere without their walking there, or all when the map has changed. */
export function lookAfterStep(before: Situation, after: Situation): void {
  if (!after.stage.terrain || !before.state.seen) return;
  const isNewMap = before.stage.terrain !== after.stage.terrain;
  // Everyone is read outside the draft, where it is quicker. Looking changes nothing of theirs.
  for (const character of plain(after.state.characters)) {
    const was = before.state.characters[before.stage.characters.get(character.id) ?? -1];
    if (isNewMap || !was || was.sheet.npc || !sameSquare(was.at, character.at)) look(after, character);
  }
}

export const hasSeen = (situation: Situation, character: Character, square: Square): boolean =>
  !isFoggy(situation) || !situation.state.seen || setHas(seenBy(situation, character), square);

/** Whether they would see something happen there now: it is in their sight, or the GM has revealed the place. */
export function watches(situation: Situation, character: Character, square: Square): boolean {
  if (!isFoggy(situation) || setHas(situation.state.revealed, square)) return true;
  const footprint = footprintOf(character);
  const range = sightOf(situation);
  return (
    spacesBetween(footprint, square) <= range &&
    hasSeen(situation, character, square) &&
    squaresOf(footprint).some(
      (at) => spacesBetween({ at, size: 1 }, square) <= range && hasClearLine(situation, at, square),
    )
  );
}
