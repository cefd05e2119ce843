import { Health } from "../../engine/health.ts";
import type * as table from "../../engine/state.ts";
import { emptyById } from "../../engine/state.ts";
import type { CharacterSheet, Effect, TrapSheet } from "./schema.ts";
import type { Status, TimeMode, Zone } from "./terms.ts";

export interface Character extends table.Character<CharacterSheet> {
  hp: number;
  cash: number;
  toolbox: number;
  /** Oldest first. */
  effects: Effect[];
}

/** Its lists hold characters' ids. */
export interface Trap extends table.Trap<TrapSheet> {
  status: Status;
  /** The total that it was set with, if it was rolled for. */
  recorded: number | null;
  critical: boolean;
  barred: number[];
  studiedBy: number[];
  triedStudy: number[];
  triedSearch: number[];
  /** With no map, by character id. Anyone else is away. */
  zones: Record<number, Zone>;
}

export interface Play {
  time: TimeMode;
}

export function startCharacter({ id, sheet, at, flying, knows, learned }: table.Character<CharacterSheet>): Character {
  return { id, sheet, at, flying, knows, learned, hp: sheet.hp, cash: sheet.cash, toolbox: sheet.toolbox, effects: [] };
}

export function startTrap({ id, sheet, fired, setter }: table.Trap<TrapSheet>): Trap {
  return {
    id,
    sheet,
    status: sheet.planned ? "planned" : "armed",
    fired,
    setter,
    recorded: sheet.difficulty ?? null,
    critical: sheet.critical,
    barred: [],
    studiedBy: [],
    triedStudy: [],
    triedSearch: [],
    zones: emptyById(),
  };
}

/** A1 */
export const isDown = (character: Character): boolean => character.hp <= 0;

export const health = new Health("hp", "maxHp", "Hit Points");

export const maxHpOf = ({ sheet }: Character): number => sheet.maxHp ?? sheet.hp;

/** It can be found and disabled. */
export const isLive = (trap: Trap): boolean => trap.status === "armed" || trap.status === "resetting";

export const zoneOf = (character: Character, trap: Trap): Zone => trap.zones[character.id] ?? "away";
