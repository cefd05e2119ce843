import { type CardEntry, entry } from "../../engine/card.ts";
import type { OddsTable } from "../../engine/odds/odds.ts";
import { tableOf } from "../../engine/odds/odds-text.ts";
import { leastRoll, type PaperAids } from "../../engine/paper.ts";
import { signed } from "../../engine/rolls.ts";
import { counted } from "../../engine/schema/words.ts";
import { layoutOf, partyOf } from "../../engine/table.ts";
import { damageText, defensesText, skillsText } from "./describing.ts";
import type { Situation } from "./kinds.ts";
import { judgedDifficulty } from "./odds/checks.ts";
import { bestSkill, passivePerception, skillValue } from "./rules/checks.ts";
import { weakestDefense } from "./rules/modifiers.ts";
import { attackOf, baseDifficulty, priceOf } from "./rules/numbers.ts";
import type { Character, Trap } from "./state.ts";
import { type Skill, tierOf } from "./terms.ts";

/** A24 to A28 */
function goingOff(situation: Situation, trap: Trap, difficulty: number): string {
  const { power, resets } = trap.sheet;
  const damage = damageText(situation, trap);
  const isAttack = power.aggression === "offensive";
  return [
    isAttack
      ? `Roll d20${signed(attackOf(trap.sheet, difficulty))} once, against ${defensesText(situation, trap)} for everyone in the area. A tie hits, and a miss does nothing.`
      : "It affects everyone in the area.",
    damage && `Roll ${damage} once for all${isAttack ? "; a natural 20 to hit gives the dice's maximum" : ""}.`,
    resets ? "It is armed again in the next round." : "Then it is spent.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** A11 and A14 to A23 */
function procedureOf(situation: Situation, trap: Trap, difficulty: number): CardEntry[] {
  const { skills, answers } = layoutOf(situation, trap);
  const { noticeRange, searchRange, price } = situation.stage.setting.rules;
  const against = (allowed: readonly Skill[]): string =>
    `${skillsText(allowed) || "A plain d20"} against ${difficulty}`;
  const cost = priceOf(trap.sheet);
  return [
    ...entry(
      "Set",
      trap.status === "planned"
        ? `Not in Battle Time. Subterfuge against ${baseDifficulty(trap.sheet)}. A success ${price === "final" ? "is priced on its total" : `costs ${cost}`}, and its total is the new difficulty: shift this card's numbers by as much. A natural 20 also makes it a Critical Trap. A failure costs ${Math.ceil(cost / 4)}. A natural 1 costs ${cost}, hits the setter with it and ruins the place.`
        : undefined,
    ),
    ...entry(
      "Notice",
      `Passive Perception of ${difficulty} or more notices it within ${counted(noticeRange, "Space")}, and halts. Give them the clue.`,
    ),
    ...entry("Search", `${against(["perception"])}, within ${counted(searchRange, "Space")}. One try each.`),
    ...entry("Study", `${against(skills.study)} tells them its difficulty and what it does. One try each.`),
    ...(answers === "sensing"
      ? entry(
          "Slip past",
          `${against(skills.slipPast)} on each entry, in secret if it is unknown. A failure sets it off.`,
        )
      : entry("Jump", `${against(skills.jump)} crosses the trigger. A failure sets it off.`)),
    ...entry(
      "Disable",
      `In Turn Time, from on or beside it: ${against(skills.disable)}. Helpers roll first. A success adds their Tier to the lead's roll, twice on a natural 20; a failure adds it to the lead's target. If the lead fails, the whole team is barred. Any natural 1 also sets it off on them.`,
    ),
    ...entry("Going off", goingOff(situation, trap, difficulty)),
  ];
}

function targetsOf(situation: Situation, trap: Trap, difficulty: number): OddsTable {
  const { skills, answers, defenses } = layoutOf(situation, trap);
  type Row = { name: string; who: Character };
  const needs =
    (allowed: readonly Skill[]) =>
    ({ who }: Row): string =>
      leastRoll(skillValue(who, bestSkill(who, allowed)), difficulty);
  const hitOn = ({ who }: Row): string =>
    trap.sheet.power.aggression === "offensive"
      ? leastRoll(attackOf(trap.sheet, difficulty), weakestDefense(who, defenses).value)
      : "no roll";
  return tableOf(
    "What the d20 must show",
    partyOf(situation).map((who) => ({ name: who.sheet.name, who })),
    [
      ["Tier", ({ who }) => String(tierOf(who.sheet.level))],
      ["Passive", ({ who }) => String(passivePerception(who))],
      ["Search", needs(["perception"])],
      ["Study", needs(skills.study)],
      answers === "sensing" ? ["Slip past", needs(skills.slipPast)] : ["Jump", needs(skills.jump)],
      ["Disable", needs(skills.disable)],
      ["Trap hits on", hitOn],
    ],
  );
}

export function paper(situation: Situation, trap: Trap): PaperAids {
  const difficulty = judgedDifficulty(situation, trap);
  const names = partyOf(situation).map(({ sheet }) => sheet.name);
  return {
    omitted: ["Checks", "Mean damage after so many firings"],
    lookups: [],
    procedure: procedureOf(situation, trap, difficulty),
    targets: targetsOf(situation, trap, difficulty),
    tracks: [
      { label: "The trap", boxes: [...(trap.status === "planned" ? ["Set"] : []), "Found", "Gone off", "Disabled"] },
      ...(names.length > 0 ? ["Searched", "Studied", "Barred"].map((label) => ({ label, boxes: names })) : []),
    ],
  };
}
