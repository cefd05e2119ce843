import type { Member } from "../api/values.ts";
import { freePlace } from "../engine/places.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { CharacterSheet } from "../engine/schema/sheets.ts";
import { sameName } from "../engine/schema/words.ts";
import { terrainOf } from "../engine/stage.ts";
import { type Character, type State, sceneOf } from "../engine/state.ts";
import { pick } from "../engine/steps/amending.ts";
import { placedLike } from "./casting.ts";
import { readMemberSheet } from "./party.ts";
import { type Live, MOST, type Role, type StoredScene } from "./records.ts";

type Fields = Readonly<Record<string, unknown>>;

const heroesIn = (state: State): Character[] => state.characters.filter(({ sheet }) => !sheet.npc);

const playing = (state: State, role: Role | undefined): Character | undefined =>
  heroesIn(state).find(({ id }) => id === role?.character);

function differing(one: Fields, other: Fields): string[] {
  const fields = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...fields].filter((field) => JSON.stringify(one[field]) !== JSON.stringify(other[field]));
}

const taking = (sheet: Fields, from: Fields, fields: readonly string[]): Fields => ({
  ...pick(sheet, (field) => !fields.includes(field)),
  ...pick(from, (field) => fields.includes(field)),
});

/** Ties each member to their character, through removals and undos. A hero who was added in play joins the party. */
export function castRoles(ruleset: Ruleset, party: Member[], { roles }: Live, state: State, newId: () => string): void {
  for (const role of Object.values(roles)) if (!playing(state, role)) role.character = null;
  for (const { id: character, sheet } of heroesIn(state)) {
    if (Object.values(roles).some((role) => role.character === character)) continue;
    let member = party.find((each) => sameName(each.sheet.name, sheet.name));
    const reading = readMemberSheet(ruleset, sheet);
    if (!member && reading.ok && party.length < MOST.members) {
      member = { id: newId(), sheet: reading.value };
      party.push(member);
    }
    if (member && !playing(state, roles[member.id]))
      roles[member.id] = { heard: member.sheet, edited: [], ...roles[member.id], character };
  }
}

export function sceneInPlay(state: State, { roles }: Live): StoredScene {
  const names = Object.entries(roles).flatMap(([member, role]) => {
    const character = playing(state, role);
    return character ? [[member, character.sheet.name]] : [];
  });
  return { scene: sceneOf(state), names: Object.fromEntries(names) };
}

function arrival(ruleset: Ruleset, state: State, sheet: CharacterSheet): object {
  const terrain = terrainOf(state.setting.map);
  const last = heroesIn(state).at(-1);
  const others = state.characters.map(({ at, sheet: { size } }) => ({ at, size }));
  const at = terrain && freePlace(terrain, sheet.size, others, last?.at);
  return { do: "edit", addCharacter: { ...placedLike(ruleset, sheet, last?.sheet), at } };
}

/** The step that brings the live scene up to date with one member, who has no sheet if they have been deleted. */
export function catchUpStep(
  ruleset: Ruleset,
  state: State,
  role: Role | undefined,
  sheet: CharacterSheet | undefined,
): object | undefined {
  if (!role) return sheet && arrival(ruleset, state, sheet);
  const own = playing(state, role)?.sheet;
  if (!own) return undefined;
  if (!sheet) return { do: "edit", who: own.name, remove: true };
  const fields = differing(role.heard, sheet);
  return fields.length > 0 ? { do: "edit", who: own.name, replace: taking(own, sheet, fields) } : undefined;
}

export const havingHeard = (role: Role, sheet: CharacterSheet): Role => ({
  ...role,
  heard: sheet,
  edited: [...new Set([...role.edited, ...differing(role.heard, sheet)])],
});

export function restingSteps(ruleset: Ruleset, state: State): object[] {
  return heroesIn(state).flatMap((character) => {
    const now = ruleset.party.carriedOut(character);
    const rested = ruleset.party.rested(now);
    const set = taking({}, rested, differing(now, rested));
    return Object.keys(set).length > 0 ? { do: "adjust", who: character.sheet.name, set } : [];
  });
}

/** Each member takes what has changed in play, but for the fields edited in the party and any that clash with those. */
export function carryOut(ruleset: Ruleset, party: readonly Member[], { roles }: Live, state: State): void {
  for (const member of party) {
    const role = roles[member.id];
    const character = playing(state, role);
    if (!role || !character) continue;
    const carried = ruleset.party.carriedOut(character);
    const kept = havingHeard(role, member.sheet).edited;
    if (party.some((other) => other !== member && sameName(other.sheet.name, carried.name))) kept.push("name");
    const fields = differing(member.sheet, carried).filter((field) => !kept.includes(field));
    const take = (some: readonly string[]): boolean => {
      const reading = readMemberSheet(ruleset, taking(member.sheet, carried, some));
      if (reading.ok) member.sheet = reading.value;
      return reading.ok;
    };
    if (!take(fields)) for (const field of fields) take([field]);
  }
}
