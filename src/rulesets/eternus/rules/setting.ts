import { actor, trapNamed } from "../../../engine/lookup.ts";
import { Refusal, refuse, refuseIf } from "../../../engine/refusal.ts";
import { name, square } from "../../../engine/schema/fields.ts";
import { learn } from "../../../engine/state.ts";
import { defineStep } from "../../../engine/step.ts";
import { layTrap, refuseUnplaced } from "../../../engine/steps/laying.ts";
import type { Table } from "../kinds.ts";
import * as say from "../narration/trap.ts";
import type { CharacterSheet, TrapSheet } from "../schema.ts";
import { isOwnType } from "./chances.ts";
import { setStatus } from "./status.ts";

/** E6 */
export function whyUnfitToSet(setter: CharacterSheet, trap: TrapSheet): Refusal | undefined {
  const { training } = setter;
  if (!training || training.pl < trap.pl || training.percent < trap.percent) {
    return new Refusal(
      "untrained",
      `The trap needs training of PL ${trap.pl} and ${trap.percent}%, which ${setter.name} does not have.`,
    );
  }
  if (!setter.anyType && !isOwnType(setter, trap))
    return new Refusal("wrong-type", `${setter.name} can set only traps of their own type.`);
  return undefined;
}

export const lay = defineStep({
  verb: "lay",
  summary:
    "Chooses a trap's square and that of its `box`. A character may, for a plan that is theirs or has no place yet.",
  needs: "map",
  seat: true,
  fields: () => ({ who: name.optional(), trap: name, at: square, box: square.optional() }),
  play(table: Table, { at, box, ...step }) {
    // A painted zone belongs to the old place, so the range takes over.
    layTrap(table, step, ({ box: _box, triggerCells: _zone, ...sheet }) => ({ ...sheet, at, ...(box && { box }) }));
  },
});

export const set = defineStep({
  verb: "set",
  summary: "Sets a planned trap, with no roll and no price.",
  seat: true,
  gmsHand: true,
  fields: () => ({ who: name, trap: name }),
  play(table: Table, step) {
    const who = actor(table, step.who);
    const trap = trapNamed(table, step.trap);
    if (trap.status !== "planned") refuse("not-planned", "That trap has been set already.");
    refuseUnplaced(table, trap);
    refuseIf(whyUnfitToSet(who.sheet, trap.sheet));
    setStatus(table, trap, "armed");
    trap.setter = who.id;
    // A found box is known to all who know the trap, so a monster's box must stay its own secret.
    if (!who.sheet.npc) trap.boxFound = true;
    learn(who, trap);
    table.log?.tell(say.wasSet, { who, trap });
  },
});
