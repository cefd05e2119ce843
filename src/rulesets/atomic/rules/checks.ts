import { die } from "../../../dice/notation.ts";
import { refuse } from "../../../engine/refusal.ts";
import { type Roll, roll, type Term } from "../../../engine/rolls.ts";
import type { Table } from "../kinds.ts";
import * as say from "../narration/checks.ts";
import type { Character, Trap } from "../state.ts";
import { SKILL_NAMES, type Skill } from "../terms.ts";
import { modifierTo } from "./modifiers.ts";

export const D20 = die(20);

export const skillValue = (character: Character, skill: Skill | undefined): number =>
  (skill ? character.sheet.skills[skill] : 0) + modifierTo(character, "skills");

/** The first of the best. It is absent only where no skill is allowed. */
export function bestSkill(character: Character, among: readonly Skill[]): Skill | undefined {
  const { skills } = character.sheet;
  let best = among[0];
  for (const skill of among) if (best && skill !== best && skills[skill] > skills[best]) best = skill;
  return best;
}

/** A14 */
export const passivePerception = (character: Character): number =>
  character.sheet.skills.perception + modifierTo(character, "skills") + 10;

/** A1: a total that reaches the target succeeds, and a natural 20 changes nothing about that. */
export const reaches = (total: number, target: number): boolean => total >= target;

export function rollSkill(table: Table, who: Character, skill: Skill | undefined, help = 0, secretOf?: Trap): Roll {
  const terms: Term[] = skill ? [{ label: SKILL_NAMES[skill], value: who.sheet.skills[skill] }] : [];
  const modifier = modifierTo(who, "skills");
  if (modifier !== 0) terms.push({ label: "lasting effects", value: modifier });
  if (help !== 0) terms.push({ label: "help", value: help });
  return roll(table, "check", who, D20, terms, secretOf);
}

export interface Task {
  who: Character;
  trap: Trap;
  skill: Skill | undefined;
  target: number;
  /** As in "to study". */
  purpose: string;
  help?: number;
  /** How much of the target comes from helpers who failed. */
  hindrance?: number;
  secret?: boolean;
  /** A natural 1 fails, whatever the total. */
  fumbles?: boolean;
}

export interface Check {
  roll: Roll;
  succeeded: boolean;
}

export function check(table: Table, task: Task): Check {
  const rolled = rollSkill(table, task.who, task.skill, task.help, task.secret ? task.trap : undefined);
  const succeeded = reaches(rolled.total, task.target) && !(task.fumbles && rolled.natural === 1);
  table.log?.tell(say.checked, { ...task, roll: rolled, succeeded });
  return { roll: rolled, succeeded };
}

export function refuseUnlessAllowed(skill: Skill, allowed: readonly Skill[], task: string): void {
  if (!allowed.includes(skill)) refuse("skill-not-allowed", `${SKILL_NAMES[skill]} cannot ${task} this trap.`);
}
