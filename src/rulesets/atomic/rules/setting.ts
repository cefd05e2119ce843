import { countDice } from "../../../dice/notation.ts";
import { actor, knownTrap, trapNamed } from "../../../engine/lookup.ts";
import { Refusal, refuse, refuseIf } from "../../../engine/refusal.ts";
import { fewCells, name, names, whole } from "../../../engine/schema/fields.ts";
import { listed } from "../../../engine/schema/words.ts";
import { learn } from "../../../engine/state.ts";
import { defineStep } from "../../../engine/step.ts";
import { layTrap, refuseUnplaced } from "../../../engine/steps/laying.ts";
import { addOnce, layoutOf } from "../../../engine/table.ts";
import type { Situation, Table } from "../kinds.ts";
import * as say from "../narration/working.ts";
import type { Character, Trap } from "../state.ts";
import { TRIGGERS, tierOf } from "../terms.ts";
import { check } from "./checks.ts";
import { setOff } from "./going-off.ts";
import { baseDifficulty, priceOf, triggerTierOf } from "./numbers.ts";
import { sharePlace } from "./places.ts";
import { membersOf, rollHelpers, type Team, teamFor, whyOutOfReach } from "./teamwork.ts";

/** A8: damage dice and healing dice count apart. */
export function levelToSet(situation: Situation, trap: Trap): number {
  const { damage, healing } = layoutOf(situation, trap);
  return Math.max(trap.sheet.power.level, damage ? countDice(damage) : 0, healing ? countDice(healing) : 0);
}

/** A9 */
function whyNotThisTrigger(situation: Situation, { sheet }: Character, trap: Trap): Refusal | undefined {
  const { triggerGate } = situation.stage.setting.rules;
  const { increase } = TRIGGERS[trap.sheet.trigger.type];
  const tier = triggerTierOf(trap.sheet);
  if (triggerGate === "subterfuge" && increase > 0 && sheet.skills.subterfuge < increase) {
    return new Refusal(
      "trigger-tier",
      `The trigger needs Subterfuge ${increase}, and ${sheet.name} has ${sheet.skills.subterfuge}.`,
    );
  }
  if (triggerGate === "tier" && tierOf(sheet.level) < tier) {
    return new Refusal(
      "trigger-tier",
      `The trigger needs Tier ${tier}, and ${sheet.name} is Tier ${tierOf(sheet.level)}.`,
    );
  }
  return undefined;
}

/** A8 to A10: why this character could not set this design, wherever and whenever they tried. */
export function whyUnfitToSet(situation: Situation, setter: Character, trap: Trap): Refusal | undefined {
  const { name, level, disciplines } = setter.sheet;
  const { power } = trap.sheet;
  const fitting = power.discipline.map((each) => `${power.aggression} ${each}` as const);
  if (!fitting.some((each) => disciplines.includes(each))) {
    return new Refusal("discipline", `${name} lacks the Power's Discipline: ${listed(fitting, "or")}.`);
  }
  const needed = levelToSet(situation, trap);
  if (level < needed) return new Refusal("level", `The Power needs level ${needed}, and ${name} is level ${level}.`);
  const price = priceOf(trap.sheet);
  const means = Math.max(0, setter.cash) + setter.toolbox;
  return (
    whyNotThisTrigger(situation, setter, trap) ??
    (means < price ? new Refusal("cannot-afford", `The materials cost ${price}, and ${name} has ${means}.`) : undefined)
  );
}

function refuseUnlessSettable(table: Table, team: Team, trap: Trap): void {
  const ruined = "The place is ruined, and must be repaired first.";
  if (trap.status === "ruined") refuse("ruined-area", ruined);
  if (trap.status !== "planned") refuse("not-planned", "That trap has been set already.");
  refuseUnplaced(table, trap);
  if (table.state.play.time === "battle") refuse("battle-time", "A trap cannot be set in Battle Time.");
  if (table.state.traps.some((other) => other.status === "ruined" && sharePlace(table, trap, other)))
    refuse("ruined-area", ruined);
  refuseIf(whyUnfitToSet(table, team.lead, trap) ?? whyOutOfReach(table, team, trap));
}

/** A10: from the Toolbox first. */
function pay(table: Table, who: Character, price: number): void {
  const fromToolbox = Math.min(who.toolbox, price);
  who.toolbox -= fromToolbox;
  who.cash -= price - fromToolbox;
  table.log?.tell(say.paid, { who, price, fromToolbox });
}

/** A11, A12 */
function setTrap(table: Table, team: Team, trap: Trap): void {
  refuseUnlessSettable(table, team, trap);
  const { lead, helpers } = team;
  const members = membersOf(team);
  const { sheet } = trap;
  const difficulty = baseDifficulty(sheet);
  table.log?.tell(say.beganToSet, { members, trap });
  const { bonus, hindrance } = rollHelpers(table, helpers, {
    trap,
    skills: ["subterfuge"],
    difficulty,
    purpose: "to help set",
    endsOnOne: false,
  });
  const target = difficulty + hindrance;
  const { roll, succeeded } = check(table, {
    who: lead,
    trap,
    skill: "subterfuge",
    target,
    purpose: "to set",
    help: bonus,
    hindrance,
    fumbles: true,
  });
  const fumbled = roll.natural === 1;
  if (succeeded || fumbled) {
    trap.recorded = succeeded ? roll.total : null;
    trap.critical = roll.natural === 20;
  }
  if (succeeded) {
    trap.status = "armed";
    trap.setter = lead.id;
    addOnce(trap.studiedBy, lead.id);
    for (const member of members) learn(member, trap);
    table.log?.tell(say.wasSet, { members, trap, difficulty: roll.total });
    pay(table, lead, priceOf(sheet, table.stage.setting.rules.price === "final" ? roll.total : difficulty));
    return;
  }
  table.log?.tell(say.failedToSet, { members, trap, fumbled });
  pay(table, lead, fumbled ? priceOf(sheet) : Math.ceil(priceOf(sheet) / 4));
  if (fumbled) setOff(table, trap, { by: lead, caught: members, fumble: true });
}

export const lay = defineStep({
  verb: "lay",
  summary:
    "Chooses a trap's trigger `cells` and its `area`. A character may, for a plan that is theirs or has no place yet.",
  needs: "map",
  seat: true,
  fields: () => ({ who: name.optional(), trap: name, cells: fewCells, area: fewCells.optional() }),
  play(table: Table, { cells, area, ...step }) {
    layTrap(table, step, ({ area: _old, ...sheet }) => ({
      ...sheet,
      trigger: { ...sheet.trigger, cells },
      ...(area && { area }),
    }));
  },
});

export const set = defineStep({
  verb: "set",
  summary: "Pays for a planned trap and rolls to set it, alone or with helpers.",
  seat: true,
  gmsHand: true,
  fields: () => ({ who: name, trap: name, helpers: names.default([]) }),
  play(table: Table, step) {
    setTrap(table, teamFor(table, step), trapNamed(table, step.trap));
  },
});

/** A13 */
export const repair = defineStep({
  verb: "repair",
  summary: "A Crafting check that returns a ruined trap to its plan.",
  seat: true,
  fields: () => ({ who: name, trap: name }),
  play(table: Table, step) {
    const who = actor(table, step.who);
    const trap = knownTrap(table, who, step.trap);
    if (trap.status !== "ruined") refuse("not-ruined", "That place is not ruined.");
    if (
      !check(table, { who, trap, skill: "crafting", target: baseDifficulty(trap.sheet), purpose: "to repair" })
        .succeeded
    )
      return;
    trap.status = "planned";
    table.log?.tell(say.repaired, { who, trap });
  },
});

/** A10 */
export const restock = defineStep({
  verb: "restock",
  summary: "Moves cash into the Trapper's Toolbox.",
  seat: true,
  needsApproval: true,
  fields: () => ({ who: name, amount: whole(0) }),
  play(table: Table, { who: named, amount }) {
    const who = actor(table, named);
    if (amount > who.cash) refuse("cannot-afford", `${who.sheet.name} has only ${who.cash} in cash.`);
    who.cash -= amount;
    who.toolbox += amount;
    table.log?.tell(say.restocked, { who, amount });
  },
});
