import { march } from "../../../engine/march.ts";
import { passRound, standing } from "../../../engine/simulation/plan.ts";
import { knows, learn } from "../../../engine/state.ts";
import { shareTrap } from "../../../engine/steps/traps.ts";
import { layoutOf } from "../../../engine/table.ts";
import type { Table } from "../kinds.ts";
import { bestSkill } from "../rules/checks.ts";
import { searchAround } from "../rules/finding.ts";
import { jumpZones } from "../rules/jumping.ts";
import { doAct, work } from "../rules/using.ts";
import { ZoneWalk } from "../rules/zones.ts";
import { type Character, type Trap, zoneOf } from "../state.ts";
import type { Zone } from "../terms.ts";

function walkInStep(table: Table, party: readonly Character[], trap: Trap, goal: Zone): void {
  march(
    table,
    party.map((who) => new ZoneWalk(table, who, trap, goal)),
  );
}

/** Walks over the trigger, where the first of them does whatever it waits for. Says whether they got that far. */
function cross(table: Table, trap: Trap): boolean {
  const party = standing(table);
  const first = party[0];
  if (!first) return true;
  walkInStep(table, party, trap, "trigger");
  if (zoneOf(first, trap) !== "trigger") return false;
  const { answers } = layoutOf(table, trap);
  if (answers === "use") work(table, first, [trap], undefined);
  else if (answers === "act") doAct(table, first, trap.sheet.trigger.on ?? "");
  return true;
}

function tellParty(table: Table, trap: Trap): boolean {
  const finder = table.state.characters.find((who) => knows(who, trap));
  if (finder) shareTrap(table, finder, trap);
  return finder !== undefined;
}

/** Says whether the party has learned of the trap. */
function searchInTurn(table: Table, trap: Trap): boolean {
  for (const who of table.state.characters) {
    searchAround(table, who);
    if (knows(who, trap)) return tellParty(table, trap);
  }
  return false;
}

/**
 * The places in the party of those who notice the trap on coming near it. That walk takes no dice, so it is played
 * once, and every run goes on from where it ends.
 */
export function whoNotices(table: Table, trap: Trap): number[] {
  const { characters } = table.state;
  walkInStep(table, characters, trap, "near");
  return characters.flatMap((who, place) => (knows(who, trap) ? place : []));
}

/** The party comes up to the trap. Says whether they stand near it, warned, and not beyond it already. */
export function approach(table: Table, trap: Trap, noticers: readonly number[], searches: boolean): boolean {
  const { characters } = table.state;
  for (const who of characters) trap.zones[who.id] = "near";
  for (const place of noticers) learn(characters[place] as Character, trap);
  if (noticers.length > 0 || searches) {
    const warned = noticers.length > 0 ? tellParty(table, trap) : searchInTurn(table, trap);
    passRound(table);
    if (warned) return true;
  }
  const crossed = cross(table, trap);
  passRound(table);
  return !crossed && tellParty(table, trap);
}

export function walkOn(table: Table, trap: Trap): void {
  cross(table, trap);
  passRound(table);
}

/** One at a time, while the others wait outside the area. What cannot be jumped is walked through. */
export function jumpOver(table: Table, trap: Trap): void {
  const allowed = layoutOf(table, trap).skills.jump;
  if (allowed.length === 0) cross(table, trap);
  else
    for (const who of standing(table)) jumpZones(table, { who, trap, skill: bestSkill(who, allowed) ?? "athletics" });
  passRound(table);
}
