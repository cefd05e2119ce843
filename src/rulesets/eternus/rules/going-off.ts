import { explainQuiet } from "../../../engine/asides.ts";
import { type Consequence, linksFrom, settle } from "../../../engine/chains.ts";
import { learn } from "../../../engine/state.ts";
import { footprintOf, trapsNear } from "../../../engine/table.ts";
import { described } from "../../../engine/table-narration.ts";
import type { Table } from "../kinds.ts";
import * as say from "../narration/trap.ts";
import type { Character, Trap } from "../state.ts";
import { isInAttackRange, isInZone, whyUnsensed } from "./ranges.ts";
import { rearm, setStatus } from "./status.ts";

/** E9: it becomes active, with ten fresh rounds, and known to everyone within its attack range. */
export function goOff(table: Table, trap: Trap, by?: Character): readonly Consequence[] {
  setStatus(table, trap, "active");
  trap.fired += 1;
  trap.attacks = 0;
  trap.roundsActive = 0;
  table.log?.count(table.state.characters.length);
  for (const character of table.state.characters) if (isInAttackRange(table, character, trap)) learn(character, trap);
  table.log?.tell(say.wentOff, { trap, by });
  if (trap.sheet.description) table.log?.tell(described, { trap, text: trap.sheet.description });
  return linksFrom(table, trap, (linked) => goOff(table, linked));
}

export function setOff(table: Table, trap: Trap, by?: Character): void {
  settle(goOff(table, trap, by));
}

/** E5: entering any square of the trigger zone sets an armed trap off. Says whether the mover halts. */
export function enter(table: Table, mover: Character): boolean {
  let halts = false;
  for (const trap of trapsNear(table, footprintOf(mover))) {
    if (!isInZone(table, mover, trap)) continue;
    const why = trap.status === "armed" ? whyUnsensed(table, mover, trap) : `it is ${trap.status}`;
    if (why === undefined) setOff(table, trap, mover);
    else if (trap.status !== "active") explainQuiet(table, trap, mover, why);
    if (why === undefined && trap.sheet.stops) halts = true;
  }
  rearm(table);
  return halts;
}
