import { idsNamed } from "../../../engine/lookup.ts";
import type { Table } from "../kinds.ts";
import type { CharacterChanges, TrapChanges } from "../schema.ts";
import { type Character, health, type Trap } from "../state.ts";

export function adjustCharacter(_table: Table, character: Character, changes: CharacterChanges): void {
  Object.assign(character, changes);
  health.reconcile(character);
}

export function adjustTrap(table: Table, trap: Trap, { status, difficulty, critical, ...lists }: TrapChanges): void {
  if (status !== undefined) trap.status = status;
  if (difficulty !== undefined) trap.recorded = difficulty;
  if (critical !== undefined) trap.critical = critical;
  for (const list of ["barred", "studiedBy", "triedStudy", "triedSearch"] as const) {
    const named = lists[list];
    if (named) trap[list] = idsNamed(table, named);
  }
}
