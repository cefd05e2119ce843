import { type DiceExpression, highestRoll } from "../../../dice/notation.ts";
import { type Roll, roll, rollOf, type Term, withBonuses } from "../../../engine/rolls.ts";
import { layoutOf } from "../../../engine/table.ts";
import type { Table } from "../kinds.ts";
import type { TrapLayout } from "../layout.ts";
import * as say from "../narration/going-off.ts";
import type { Character, Trap } from "../state.ts";
import type { Defense } from "../terms.ts";
import { D20, reaches } from "./checks.ts";
import { harmAndHeal } from "./effects.ts";
import { weakestDefense } from "./modifiers.ts";
import { attackOf, damageModifierOf } from "./numbers.ts";

/** T20 */
const amountOf = (rolled: Roll | undefined): number | null => (rolled ? Math.max(0, rolled.total) : null);

function rollPower(
  table: Table,
  trap: Trap,
  name: string,
  dice: DiceExpression,
  terms: readonly Term[],
  maximum: boolean,
): Roll {
  if (!maximum && dice.terms.length > 0) return roll(table, name, trap, dice, terms);
  return rollOf(dice, highestRoll(dice), withBonuses(table, name, trap, terms));
}

/** A27 */
function applyPower(table: Table, trap: Trap, who: Character, damage: number | null, healing: number | null): void {
  const { modifiers, rounds, text } = trap.sheet.power;
  if (modifiers || (rounds > 1 && (damage !== null || healing !== null))) {
    who.effects.push({ modifiers: { ...modifiers }, damage, healing, rounds });
    table.log?.tell(say.lasts, { who, trap });
  }
  if (text) table.log?.tell(say.affected, { who, trap, text });
  harmAndHeal(table, who, damage, healing);
}

/** A25: what the attack must reach. A defensive Power makes none, and none is needed against a fumbler (A11). */
function defenseAgainst(
  { sheet }: Trap,
  { defenses }: TrapLayout,
  who: Character,
  fumbler: Character | undefined,
): { defense: Defense; value: number } | undefined {
  return sheet.power.aggression === "offensive" && who !== fumbler ? weakestDefense(who, defenses) : undefined;
}

/**
 * A25 to A27: one attack roll serves for all targets, and one roll of the Power's dice for all who are hit.
 * Returns those hit.
 */
export function attack(
  table: Table,
  trap: Trap,
  targets: readonly Character[],
  difficulty: number,
  fumbler?: Character,
): Character[] {
  const { sheet } = trap;
  const layout = layoutOf(table, trap);
  const hit: Character[] = [];
  let attackRoll: Roll | undefined;
  let maximum = trap.critical;
  for (const who of targets) {
    const against = defenseAgainst(trap, layout, who, fumbler);
    if (against) {
      attackRoll ??= roll(table, "attack", trap, D20, [{ label: "Attack", value: attackOf(sheet, difficulty) }]);
      if (!reaches(attackRoll.total, against.value)) continue;
      maximum ||= attackRoll.natural === 20;
    }
    hit.push(who);
  }
  const modifier = [{ label: "Damage modifier", value: damageModifierOf(sheet, difficulty) }];
  const damage =
    hit.length > 0 && layout.damage ? rollPower(table, trap, "damage", layout.damage, modifier, maximum) : undefined;
  const healing =
    hit.length > 0 && layout.healing ? rollPower(table, trap, "healing", layout.healing, [], trap.critical) : undefined;
  for (const who of targets) {
    const isHit = hit.length === targets.length || hit.includes(who);
    table.log?.tell(say.attacked, {
      who,
      trap,
      against: defenseAgainst(trap, layout, who, fumbler),
      hit: isHit,
      attack: attackRoll,
      damage,
      healing,
      maximum,
    });
    if (isHit) applyPower(table, trap, who, amountOf(damage), amountOf(healing));
  }
  return hit;
}
