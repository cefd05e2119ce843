import { findTrap } from "./lookup.ts";
import type { Kinds } from "./ruleset.ts";
import { linksOf } from "./schema/sheets.ts";
import type { Trap } from "./state.ts";
import type { Table } from "./table.ts";
import { linkFailed, linkQueued } from "./table-narration.ts";

/** Something still to be resolved, which returns what must be resolved before anything else. */
export type Consequence = () => readonly Consequence[];

export const NOTHING_MORE: readonly Consequence[] = [];

/** Depth first, with a list in place of recursion: a chain can be two thousand traps long. */
export function settle(consequences: readonly Consequence[]): void {
  if (consequences.length === 0) return;
  const waiting = consequences.toReversed();
  for (let next = waiting.pop(); next; next = waiting.pop()) waiting.push(...next().toReversed());
}

function isArmedForLink(table: Table, trap: Trap): boolean {
  if (trap.status === "armed") return true;
  table.log?.tell(linkFailed, trap);
  return false;
}

/** T12: each armed trap in the `then` list goes off next, at once or after its delay. */
export function linksFrom<K extends Kinds>(
  table: Table<K>,
  trap: Trap,
  goOff: (linked: K["trap"]) => readonly Consequence[],
): Consequence[] {
  return linksOf(trap.sheet).map(({ trap: name, after }) => () => {
    const linked = findTrap(table, name);
    if (!linked || !isArmedForLink(table, linked)) return NOTHING_MORE;
    if (after === 0) return goOff(linked);
    table.state.links.push({ trap: linked.id, round: table.state.round + after });
    table.log?.tell(linkQueued, { trap: linked, after });
    return NOTHING_MORE;
  });
}

/** Sets off the delayed links that are due in this round, oldest first. */
export function resolveDueLinks<K extends Kinds>(
  table: Table<K>,
  goOff: (linked: K["trap"]) => readonly Consequence[],
): void {
  const { state } = table;
  if (state.links.length === 0) return;
  const due = state.links.filter((link) => link.round <= state.round).map((link) => link.trap);
  state.links = state.links.filter((link) => link.round > state.round);
  for (const id of due) {
    const linked = findTrap(table, id);
    if (linked && isArmedForLink(table, linked)) settle(goOff(linked));
  }
}
