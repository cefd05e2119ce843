import { idsNamed } from "../../../engine/lookup.ts";
import { refuse } from "../../../engine/refusal.ts";
import { layoutOf } from "../../../engine/table.ts";
import type { Table } from "../kinds.ts";
import type { CharacterChanges, TrapChanges } from "../schema.ts";
import { type Character, health, type Trap } from "../state.ts";
import { PAUSE_ROUNDS } from "../terms.ts";
import { rollsEarned } from "./detecting.ts";
import { setStatus } from "./status.ts";

export function adjustCharacter(
  _table: Table,
  character: Character,
  { counterBonus, ...numbers }: CharacterChanges,
): void {
  Object.assign(character, numbers);
  if (counterBonus !== undefined) character.counterBonus = counterBonus ? Object.keys(character.knows).map(Number) : [];
  health.reconcile(character);
}

function refuseAbove(what: string, value: number | undefined, most: number): void {
  if (value !== undefined && value > most)
    refuse("bad-change", `This trap's ${what} can be at most ${most}, not ${value}.`);
}

function adjustPause(table: Table, trap: Trap, pausedFor: number | undefined): void {
  const isPaused = trap.status === "paused";
  if (pausedFor !== undefined && isPaused !== pausedFor > 0) {
    refuse("bad-change", "A trap has rounds of pause left when it is paused, and only then. Change its status too.");
  }
  if (!isPaused) return;
  trap.pausedFor = pausedFor ?? (trap.pausedFor || PAUSE_ROUNDS);
  trap.pausedIn = table.state.round;
}

export function adjustTrap(
  table: Table,
  trap: Trap,
  { status, boxSp, pausedFor, triedDetect, ...plain }: TrapChanges,
): void {
  const { numbers } = layoutOf(table, trap);
  refuseAbove("successes", plain.successes, numbers.successes);
  refuseAbove("failures", plain.failures, numbers.failures);
  refuseAbove("box strike points", boxSp, numbers.boxSp);
  if (status === "active" && trap.status !== "active") trap.roundsActive = 0;
  if (status !== undefined) setStatus(table, trap, status);
  Object.assign(trap, plain);
  if (boxSp !== undefined) trap.boxDamage = numbers.boxSp - boxSp;
  adjustPause(table, trap, pausedFor);
  if (!triedDetect) return;
  const tried = idsNamed(table, triedDetect);
  for (const { id } of table.state.characters) {
    const detection = trap.detection[id];
    if (detection || tried.includes(id))
      trap.detection[id] = { hints: detection?.hints ?? [], rolls: tried.includes(id) ? rollsEarned(detection) : 0 };
  }
}
