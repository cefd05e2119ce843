import type { Advice } from "../../../engine/odds/odds.ts";
import { advise, foremost, harmfulHelpers, listedBriefly } from "../../../engine/odds/odds-text.ts";
import { signed } from "../../../engine/rolls.ts";
import { layoutOf } from "../../../engine/table.ts";
import type { Situation } from "../kinds.ts";
import { hasPower } from "../rules/chances.ts";
import { knowsBox, maxSpOf, type Trap } from "../state.ts";
import type { Row } from "./figures.ts";
import { sequenceChance } from "./sequence.ts";

function cannotBeStopped(situation: Situation, trap: Trap, rows: readonly Row[]): string | undefined {
  const { perceptionTarget, boxSp, boxArmor } = layoutOf(situation, trap).numbers;
  if (rows.every(({ who, odds }) => odds.findBox === 0 && !knowsBox(who, trap)))
    return `Nobody can stop it: no Perception roll of theirs reaches the ${perceptionTarget} that finds its box.`;
  if (rows.some(({ odds }) => odds.deactivate > 0)) return undefined;
  const tool = rows.some(({ who }) => hasPower(who.sheet)) ? "the tool for its type as well as " : "";
  const why = trap.locked ? "it is locked" : `nobody has ${tool}Detect Traps`;
  return `Nobody can deactivate it: ${why}. Its box has ${boxSp} strike points and armor ${boxArmor}.`;
}

function cannotMiss(situation: Situation, trap: Trap, rows: readonly Row[]): string | undefined {
  const { attack } = layoutOf(situation, trap).numbers;
  const best = Math.max(...rows.map(({ who }) => who.sheet.armor));
  if (1 + attack < best) return undefined;
  const saving = rows.every(({ odds }) => odds.hit === 1) ? "a right counter" : "a right counter or resistance";
  return `It cannot miss: even a 1 with its attack of ${signed(attack)} reaches the best armor, ${best}, so only ${saving} saves anyone.`;
}

function oneHitDown(situation: Situation, trap: Trap, rows: readonly Row[]): string | undefined {
  const { damage } = layoutOf(situation, trap).numbers;
  const frail = rows
    .filter(({ who, odds }) => odds.hit > 0 && damage >= maxSpOf(who))
    .map(({ name, who }) => `${name} (${maxSpOf(who)})`);
  if (frail.length === 0) return undefined;
  return `One hit of ${damage} takes a character from full strike points to down: ${listedBriefly(frail)}.`;
}

/** E18: failures are shared, so a second pair of hands can lock it sooner. */
function helpAdvice(situation: Situation, trap: Trap, rows: readonly Row[]): Advice[] {
  const best = foremost(rows, ({ odds }) => odds.sequence);
  if (!best) return [];
  return harmfulHelpers(
    `when two take turns at the box, ${best.name}'s chance to deactivate it before it locks`,
    best.odds.sequence,
    rows
      .filter((row) => row !== best)
      .map(({ name, who }) => ({ name, chance: sequenceChance(situation, trap, [best.who, who]) })),
  );
}

export function adviceOf(situation: Situation, trap: Trap, standing: readonly Row[]): Advice[] {
  if (standing.length === 0) return [];
  const hidden = standing.every(({ odds }) => odds.detect === 0);
  return [
    ...advise("cannot-be-found", hidden && "Nobody can find this trap before it goes off: nobody has Detect Traps."),
    ...advise("cannot-be-disabled", cannotBeStopped(situation, trap, standing)),
    ...advise("cannot-miss", cannotMiss(situation, trap, standing)),
    ...advise("one-hit-down", oneHitDown(situation, trap, standing)),
    ...helpAdvice(situation, trap, standing),
  ];
}
