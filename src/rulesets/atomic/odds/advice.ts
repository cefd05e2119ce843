import type { Advice } from "../../../engine/odds/odds.ts";
import { advise, harmfulHelpers, listedBriefly } from "../../../engine/odds/odds-text.ts";
import { signed } from "../../../engine/rolls.ts";
import { layoutOf } from "../../../engine/table.ts";
import { formatChance } from "../../../odds/chance.ts";
import { weakestDefense } from "../rules/modifiers.ts";
import type { Skill } from "../terms.ts";
import { withEachJoining } from "./best-team.ts";
import { judgedDifficulty, marginOf } from "./checks.ts";
import type { Figures, Row } from "./figures.ts";
import { rested } from "./firing.ts";
import { downChance } from "./going-down.ts";
import { smallerTraps } from "./smaller-traps.ts";
import { standing } from "./wording.ts";

/** Why no roll of theirs is enough, or else that those who could have had their try. */
function outOfReach({ situation, trap }: Figures, rows: readonly Row[], skills: readonly Skill[]): string {
  const difficulty = judgedDifficulty(situation, trap);
  const best = 20 + Math.max(...rows.map(({ who }) => marginOf(who, skills, 0)));
  return best < difficulty
    ? `its difficulty is ${difficulty}, and the best check possible totals ${best}`
    : "those who could have had their try";
}

function cannotMiss({ firing: { attack, defenses } }: Figures, rows: readonly Row[]): string | undefined {
  if (attack === undefined || rows.some(({ odds }) => odds.hit < 1)) return undefined;
  const best = Math.max(...rows.map(({ who }) => weakestDefense(who, defenses).value));
  return `It cannot miss: even a 1 with Attack ${signed(attack)} reaches the best Defense against it, ${best}.`;
}

/** One in a thousand firings is where a hit that can fell someone starts to be worth a warning. */
const WORTH_A_WARNING = 0.001;

function oneHitDown({ firing, rows }: Figures): string | undefined {
  const atRisk = rested(rows.map(({ who }) => who))
    .map((who) => ({ name: who.sheet.name, down: downChance(firing, who) }))
    .filter(({ down }) => down >= WORTH_A_WARNING)
    .sort((one, other) => other.down - one.down);
  if (atRisk.length === 0) return undefined;
  const named = listedBriefly(atRisk.map(({ name, down }) => `${name} (${formatChance(down)} of firings)`));
  return `One hit can take a character from full Hit Points to down: ${named}.`;
}

function helpAdvice({ situation, trap, rows, team }: Figures): Advice[] {
  if (!team) return [];
  const characters = rows.map(({ who }) => who);
  return harmfulHelpers(
    "the best team's chance to disable it",
    team.success,
    withEachJoining(situation, trap, team, characters).map(({ who, success }) => ({
      name: who.sheet.name,
      chance: success,
    })),
  );
}

export function adviceOf(figures: Figures): Advice[] {
  const { situation, trap, team } = figures;
  const rows = standing(figures.rows);
  if (rows.length === 0) return [];
  const hidden = rows.every(({ odds }) => odds.notice === 0 && odds.search === 0);
  const { disable } = layoutOf(situation, trap).skills;
  return [
    ...advise("cannot-be-found", hidden && `Nobody can find this trap: ${outOfReach(figures, rows, ["perception"])}.`),
    ...advise("cannot-be-disabled", !team?.success && `Nobody can disable it: ${outOfReach(figures, rows, disable)}.`),
    ...advise("cannot-miss", cannotMiss(figures, rows)),
    ...advise("one-hit-down", oneHitDown(figures)),
    ...helpAdvice(figures),
    ...advise("smaller-traps", smallerTraps(figures, rows)),
  ];
}
