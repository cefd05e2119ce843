import { findTrap } from "../../../engine/lookup.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { rearmed } from "../../../engine/table-narration.ts";
import type { Situation, Table } from "../kinds.ts";
import { isAwake, isDown, type Trap } from "../state.ts";
import type { Status } from "../terms.ts";
import { isInZone } from "./ranges.ts";

/** Every change of status goes through here, to keep the list of traps that are awake. */
export function setStatus({ state: { play } }: Table, trap: Trap, status: Status): void {
  trap.status = status;
  if (status !== "paused") trap.pausedFor = 0;
  const others = play.awake.filter((id) => id !== trap.id);
  play.awake = isAwake(trap) ? [...others, trap.id].sort((one, other) => one - other) : others;
}

/** In the scene's order. */
export function trapsThatAre(situation: Situation, status: "paused" | "active" | "resting"): Trap[] {
  const traps: Trap[] = [];
  for (const id of situation.state.play.awake) {
    const trap = findTrap(situation, id);
    if (trap?.status === status) traps.push(trap);
  }
  return traps;
}

/** E9 */
export const isInRounds = (situation: Situation): boolean =>
  trapsThatAre(situation, "active").length > 0 || trapsThatAre(situation, "paused").length > 0;

export const whyNotMove = (situation: Situation): Refusal | undefined =>
  isInRounds(situation)
    ? new Refusal("in-rounds", "Play is in rounds, so a move must be declared as an action.")
    : undefined;

/** E15: a resting trap is armed again as soon as nobody who is up is in its trigger zone. */
export function rearm(table: Table): void {
  const { length } = table.state.play.awake;
  if (length === 0) return;
  table.log?.count(length);
  for (const trap of trapsThatAre(table, "resting")) {
    table.log?.count(table.state.characters.length);
    if (table.state.characters.some((who) => !isDown(who) && isInZone(table, who, trap))) continue;
    setStatus(table, trap, "armed");
    table.log?.tell(rearmed, { trap });
  }
}
