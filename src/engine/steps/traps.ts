import { actor, characterNamed, knownTrap, trapNamed } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import { name, oneOrList } from "../schema/fields.ts";
import { type Character, learn, type Trap } from "../state.ts";
import { defineStep } from "../step.ts";
import type { Table } from "../table.ts";
import { revealed, roundBegan, shared } from "../table-narration.ts";

/** T14 */
export function shareTrap(table: Table, who: Character, trap: Trap): void {
  for (const member of table.state.characters) if (!member.sheet.npc) learn(member, trap);
  table.log?.tell(shared, { who, trap });
}

export function playRound(table: Table): void {
  table.state.round += 1;
  table.log?.tell(roundBegan, { round: table.state.round });
  table.ruleset.round(table);
}

export const share = defineStep({
  verb: "share",
  summary: "Tells the party of a trap.",
  seat: true,
  fields: () => ({ who: name, trap: name }),
  play(table: Table, step) {
    const who = actor(table, step.who);
    const trap = knownTrap(table, who, step.trap);
    shareTrap(table, who, trap);
    trap.shared = true;
  },
});

export const reveal = defineStep({
  verb: "reveal",
  summary: "Makes a trap known to those named, or to everyone.",
  gmsHand: true,
  fields: () => ({ trap: name, who: oneOrList(name).optional() }),
  play(table: Table, step) {
    const told = step.who?.map((each) => characterNamed(table, each)) ?? table.state.characters;
    const trap = trapNamed(table, step.trap);
    const to = told.filter((character) => learn(character, trap));
    if (!step.who) trap.shared = true;
    table.log?.tell(revealed, { to, trap });
  },
});

export const spring = defineStep({
  verb: "spring",
  summary: "Sets an armed trap off.",
  gmsHand: true,
  fields: () => ({ trap: name }),
  play(table: Table, step) {
    const trap = trapNamed(table, step.trap);
    if (trap.status !== "armed") refuse("not-armed", `The trap is ${trap.status}, not armed.`);
    table.ruleset.spring(table, trap);
  },
});

export const round = defineStep({
  verb: "round",
  summary: "Plays one round.",
  fields: () => ({}),
  play: playRound,
});
