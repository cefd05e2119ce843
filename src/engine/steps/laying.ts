import { plain } from "../drafts.ts";
import { actor, knownTrap, trapNamed } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import type { Kinds } from "../ruleset.ts";
import { mayLay, type Trap } from "../state.ts";
import type { Situation, Table } from "../table.ts";
import { gmDid, laidOut } from "../table-narration.ts";
import { amendTrap, refuseFaults } from "./amending.ts";

export function refuseUnplaced({ stage }: Situation, trap: Trap): void {
  if (stage.terrain && trap.sheet.unplaced) refuse("unplaced", "It needs a place on the map first.");
}

/** Gives a trap its place on the map. With no `who` it is the GM's hand, which may move any trap. */
export function layTrap<K extends Kinds>(
  table: Table<K>,
  step: { who?: string | undefined; trap: string },
  moved: (sheet: K["trap"]["sheet"]) => K["trap"]["sheet"],
): void {
  const who = step.who === undefined ? undefined : actor(table, step.who);
  const trap = who ? knownTrap(table, who, step.trap) : trapNamed(table, step.trap);
  if (who && trap.status !== "planned") refuse("not-planned", "That trap has been set already.");
  if (who && !mayLay(who, trap)) refuse("not-allowed", "Only the GM can move that plan.");
  const sheet = { ...moved(plain(trap.sheet)) };
  delete sheet.unplaced;
  // Checked here first, as the scene's own check would name the trap to a player.
  refuseFaults("The trap", table.ruleset.trapFaults(sheet, table.stage.terrain));
  amendTrap(table, trap, sheet, {});
  if (who) table.log?.tell(laidOut, { trap });
  else table.log?.tell(gmDid, `puts ${sheet.name} on the map`);
}
