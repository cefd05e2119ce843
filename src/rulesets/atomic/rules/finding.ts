import { explainUnnoticed } from "../../../engine/asides.ts";
import { actor, knownTrap, trapNamed } from "../../../engine/lookup.ts";
import { refuse } from "../../../engine/refusal.ts";
import { name } from "../../../engine/schema/fields.ts";
import { knows, learn } from "../../../engine/state.ts";
import { defineStep } from "../../../engine/step.ts";
import { addOnce, footprintOf, layoutOf, trapsNear } from "../../../engine/table.ts";
import type { Table } from "../kinds.ts";
import * as say from "../narration/finding.ts";
import { skill } from "../schema.ts";
import { type Character, isLive, type Trap } from "../state.ts";
import { check, passivePerception, reaches, refuseUnlessAllowed, rollSkill } from "./checks.ts";
import { difficultyOf } from "./numbers.ts";
import { isInSight, isWithin } from "./places.ts";

/** Whether the trap is there for them to find, within this many Spaces. */
function isFindable(table: Table, who: Character, trap: Trap, spaces: number): boolean {
  if (knows(who, trap) || trap.status === "planned" || !isWithin(table, who, trap, spaces)) return false;
  if (isLive(trap) && isInSight(table, who, trap, spaces)) return true;
  explainUnnoticed(table, trap, who, isLive(trap) ? "there is no clear line to it" : `it is ${trap.status}`);
  return false;
}

function notices(table: Table, who: Character, trap: Trap): boolean {
  const { rules } = table.stage.setting;
  if (!isFindable(table, who, trap, rules.noticeRange)) return false;
  const score = passivePerception(who);
  const difficulty = difficultyOf(trap, rules);
  if (!reaches(score, difficulty)) {
    if (table.log) explainUnnoticed(table, trap, who, `Passive Perception ${score} is short of ${difficulty}`);
    return false;
  }
  learn(who, trap);
  table.log?.tell(say.found, { who, trap, how: "notices", score, difficulty });
  return true;
}

/** A14. The loop counts for speed, as those of a march do. */
export function notice(table: Table, who: Character): boolean {
  const near = trapsNear(table, footprintOf(who));
  let noticed = false;
  for (let at = 0; at < near.length; at++) if (notices(table, who, near[at] as Trap)) noticed = true;
  return noticed;
}

/** A15: one roll for every trap in range, made even when there is none. */
export function searchAround(table: Table, who: Character): void {
  const { rules } = table.stage.setting;
  const roll = rollSkill(table, who, "perception");
  table.log?.tell(say.searched, { who, roll });
  const before = who.learned;
  for (const trap of trapsNear(table, footprintOf(who))) {
    if (!isFindable(table, who, trap, rules.searchRange)) continue;
    const difficulty = difficultyOf(trap, rules);
    if (trap.triedSearch.includes(who.id)) {
      explainUnnoticed(table, trap, who, "they have searched for it before, and a check gets one try");
    } else if (reaches(roll.total, difficulty)) {
      learn(who, trap);
      table.log?.tell(say.found, { who, trap, how: "finds", score: roll.total, difficulty });
    } else {
      trap.triedSearch.push(who.id);
      if (table.log) explainUnnoticed(table, trap, who, `${roll.total} is short of ${difficulty}`);
    }
  }
  if (who.learned === before) table.log?.tell(say.foundNothing, { who });
}

export const search = defineStep({
  verb: "search",
  summary: "A Perception check against every hidden trap in range.",
  seat: true,
  fields: () => ({ who: name }),
  play(table: Table, { who }) {
    searchAround(table, actor(table, who));
  },
});

export const study = defineStep({
  verb: "study",
  summary: "One try to learn a known trap's difficulty and what it does.",
  seat: true,
  fields: () => ({ who: name, trap: name, skill: skill.default("scholar") }),
  play(table: Table, step) {
    const who = actor(table, step.who);
    const trap = knownTrap(table, who, step.trap);
    refuseUnlessAllowed(step.skill, layoutOf(table, trap).skills.study, "study");
    if (trap.triedStudy.includes(who.id))
      refuse("already-tried", `${who.sheet.name} has had their one try at studying it.`);
    const target = difficultyOf(trap, table.stage.setting.rules);
    trap.triedStudy.push(who.id);
    if (!check(table, { who, trap, skill: step.skill, target, purpose: "to study" }).succeeded) return;
    addOnce(trap.studiedBy, who.id);
    table.log?.tell(say.studied, { who, trap, situation: table });
  },
});

export const calledCheck = defineStep({
  verb: "check",
  summary:
    "A check with any skill against the trap's difficulty, which only reports its result. It is secret unless they know the trap.",
  gmsHand: true,
  fields: () => ({ who: name, trap: name, skill }),
  play(table: Table, step) {
    const who = actor(table, step.who);
    const trap = trapNamed(table, step.trap);
    check(table, {
      who,
      trap,
      skill: step.skill,
      target: difficultyOf(trap, table.stage.setting.rules),
      purpose: "on",
      // T16: to be asked for the roll would tell them that something is there.
      secret: !knows(who, trap),
    });
  },
});
