import { Health } from "../../engine/health.ts";
import type * as table from "../../engine/state.ts";
import type { Square } from "../../grid/square.ts";
import type { CharacterSheet, TrapSheet } from "./schema.ts";
import type { BoxAction, Hint, Status } from "./terms.ts";

export type Action =
  { kind: BoxAction; trap: number } | { kind: "move"; path: Square[] } | { kind: "move"; distance: number };

export interface Character extends table.Character<CharacterSheet> {
  sp: number;
  /** Has no meaning on a map. */
  distance: number;
  /** What they have declared for the next round. */
  counter: string | null;
  action: Action | null;
  /** Ids of the traps against which they hold the bonus for a right counter. */
  counterBonus: number[];
}

/** What one character has been told of a trap, and how many of their rolls to detect it they have made. */
export interface Detection {
  hints: Hint[];
  rolls: number;
}

export interface Trap extends table.Trap<TrapSheet> {
  status: Status;
  locked: boolean;
  successes: number;
  failures: number;
  boxFound: boolean;
  /** Kept in place of what is left, so that it survives an edit of the trap's percent. */
  boxDamage: number;
  pausedFor: number;
  /** The round in which it was last paused, which is not one of the four. */
  pausedIn: number;
  roundsActive: number;
  attacks: number;
  /** By character id. */
  detection: Record<number, Detection>;
}

export interface NamedTurn {
  name: string;
  initiative: number;
}

export interface Play {
  /** Ids of the traps that are paused, active or resting, in the scene's order, so that a step need not look at all. */
  awake: number[];
  /** The turns of the last round in which a trap attacked, first to last. */
  lastOrder?: NamedTurn[];
}

export function startCharacter({ id, sheet, at, flying, knows, learned }: table.Character<CharacterSheet>): Character {
  return {
    id,
    sheet,
    at,
    flying,
    knows,
    learned,
    sp: sheet.sp,
    distance: sheet.distance,
    counter: null,
    action: null,
    counterBonus: [],
  };
}

export function startTrap({ id, sheet, fired, setter }: table.Trap<TrapSheet>): Trap {
  return {
    id,
    sheet,
    status: sheet.planned ? "planned" : "armed",
    fired,
    setter,
    locked: false,
    successes: 0,
    failures: 0,
    boxFound: sheet.boxFound,
    boxDamage: 0,
    pausedFor: 0,
    pausedIn: 0,
    roundsActive: 0,
    attacks: 0,
    detection: {},
  };
}

/** E14 */
export const isDown = (character: Character): boolean => character.sp <= 0;

export const health = new Health("sp", "maxSp", "strike points");

export const maxSpOf = ({ sheet }: Character): number => sheet.maxSp ?? sheet.sp;

export const isAwake = ({ status }: Trap): boolean =>
  status === "paused" || status === "active" || status === "resting";

/** It is set, and has not been ended. */
export const isLive = (trap: Trap): boolean => trap.status === "armed" || isAwake(trap);

/** E6, E10 */
export const knowsBox = (character: Character, trap: Trap): boolean => trap.boxFound || trap.setter === character.id;
