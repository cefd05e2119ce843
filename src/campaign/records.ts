import type { Member } from "../api/values.ts";
import type { CharacterSheet } from "../engine/schema/sheets.ts";
import type { Scene } from "../engine/state.ts";
import { MAX_PARTY } from "../formats/limits.ts";

/** Each is far above what a group brings. */
export const MOST = { members: MAX_PARTY, scenes: 1000, campaigns: 1000, savedTraps: 5000, players: 200 } as const;

/** A member's part in the live scene. */
export interface Role {
  /** Null while they have been taken out of the scene. */
  character: number | null;
  /** Their sheet in the party, as the scene last heard of it. */
  heard: CharacterSheet;
  /** The fields that have been edited in the party since the start, which the scene never overwrites. */
  edited: string[];
}

export interface Live {
  scene: string;
  /** By member. */
  roles: Record<string, Role>;
}

export interface CampaignRecord {
  id: string;
  name: string;
  ruleset: string;
  party: Member[];
  /** Deleted members, each with their old place in the list. */
  departed: (Member & { place: number; deletedAt: number })[];
  /** How many times a scene has been started or reset. */
  runs: number;
  live: Live | null;
}

export interface StoredScene {
  /** Of its heroes, only their places and the traps' mentions of them count: their sheets come from the party. */
  scene: Scene;
  /** By member: their name in `scene`. */
  names: Record<string, string>;
}
