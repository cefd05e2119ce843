import type { Member } from "../api/values.ts";
import { startsAt } from "../engine/checking/sheet-faults.ts";
import { LIMITS } from "../engine/limits.ts";
import { freePlace } from "../engine/places.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { CharacterSheet, TrapSheet } from "../engine/schema/sheets.ts";
import { foldName, includesName, sameName } from "../engine/schema/words.ts";
import { terrainOf } from "../engine/stage.ts";
import type { Scene } from "../engine/state.ts";
import { pick } from "../engine/steps/amending.ts";
import type { Terrain } from "../grid/terrain.ts";
import { nameAmong } from "./names.ts";
import { placeFieldsOf } from "./party.ts";
import type { StoredScene } from "./records.ts";

export const heroesOf = (scene: Scene): CharacterSheet[] => scene.characters.filter(({ npc }) => !npc);

export const placedLike = (
  ruleset: Ruleset,
  sheet: CharacterSheet,
  other: CharacterSheet | undefined,
): CharacterSheet => ({
  ...sheet,
  ...pick({ ...other }, (field) => placeFieldsOf(ruleset).includes(field)),
});

/** By member: the hero of the stored scene that they are. */
function partsOf({ scene, names }: StoredScene, party: readonly Member[]): Map<string, CharacterSheet> {
  const open = new Map(heroesOf(scene).map((hero) => [foldName(hero.name), hero]));
  const parts = new Map<string, CharacterSheet>();
  const cast = (id: string, name: string | undefined): void => {
    const hero = name === undefined || parts.has(id) ? undefined : open.get(foldName(name));
    if (!hero) return;
    parts.set(id, hero);
    open.delete(foldName(hero.name));
  };
  for (const { id } of party) cast(id, names[id]);
  for (const { id, sheet } of party) cast(id, sheet.name);
  return parts;
}

/** Notes which hero each member is, so that the tie outlasts a rename. */
export function pinned(stored: StoredScene, party: readonly Member[]): StoredScene {
  const names = [...partsOf(stored, party)].map(([id, { name }]) => [id, name]);
  return { scene: stored.scene, names: { ...stored.names, ...Object.fromEntries(names) } };
}

/**
 * A scene ready to be kept, with no script, which has no part in live play. Its heroes go by the party's names, or by
 * `earlier` ones if it was opened before a rename.
 */
export function sceneToStore(scene: Scene, party: readonly Member[], earlier: StoredScene["names"] = {}): StoredScene {
  const heroes = heroesOf(scene).map(({ name }) => name);
  const names = party.flatMap(({ id, sheet }) => {
    const name = [sheet.name, earlier[id]].find((each) => each !== undefined && includesName(heroes, each));
    return name === undefined ? [] : [[id, name]];
  });
  return { scene: { ...scene, script: [] }, names: Object.fromEntries(names) };
}

function findRoom(terrain: Terrain, heroes: CharacterSheet[], monsters: readonly CharacterSheet[]): void {
  for (const hero of heroes) if (hero.at && !startsAt(terrain, hero.at, hero.size)) delete hero.at;
  for (const hero of heroes.filter(({ at }) => !at)) {
    const others = [...heroes, ...monsters].flatMap(({ at, size }) => (at ? { at, size } : []));
    const at = freePlace(terrain, hero.size, others, heroes.findLast((each) => each.at)?.at);
    if (at) hero.at = at;
  }
}

/** A trap forgets whoever is no longer there. */
function recast(trap: TrapSheet, renames: ReadonlyMap<string, string>): TrapSheet {
  const { designer: before, ...rest } = trap;
  const designer = before === undefined ? undefined : renames.get(foldName(before));
  const knownTo = trap.knownTo.flatMap((name) => renames.get(foldName(name)) ?? []);
  return { ...rest, knownTo, ...(designer !== undefined && { designer }) };
}

/** The scene as it would start now: the party in its order, then the monsters. A hero for whom there is no room is left out. */
export function withParty(ruleset: Ruleset, stored: StoredScene, party: readonly Member[]): Scene {
  const { scene } = stored;
  const parts = partsOf(stored, party);
  const played = [...parts.values()];
  const vacant = heroesOf(scene).filter((hero) => !played.includes(hero));
  const renames = new Map<string, string>();
  const heroes = party.map(({ id, sheet }): CharacterSheet => {
    const part = parts.get(id);
    if (part) renames.set(foldName(part.name), sheet.name);
    const place = part ?? vacant.shift();
    if (place) return placedLike(ruleset, sheet, place);
    const { at: _taken, ...beside } = placedLike(ruleset, sheet, heroesOf(scene)[0]);
    return beside;
  });
  const npcs = scene.characters.filter(({ npc }) => npc);
  const taken = [...heroes, ...npcs].map(({ name }) => name);
  const monsters = npcs.map((sheet) => {
    const name = heroes.some((hero) => sameName(hero.name, sheet.name)) ? nameAmong(sheet.name, taken) : sheet.name;
    taken.push(name);
    renames.set(foldName(sheet.name), name);
    return { ...sheet, name };
  });
  const terrain = terrainOf(scene.map);
  if (terrain) findRoom(terrain, heroes, monsters);
  const fitting = heroes.slice(0, LIMITS.characters - monsters.length);
  const characters = [...fitting, ...monsters].filter(({ at }) => at || !terrain);
  for (const [old, name] of renames) if (!characters.some((each) => each.name === name)) renames.delete(old);
  return { ...scene, characters, traps: scene.traps.map((trap) => recast(trap, renames)) };
}
