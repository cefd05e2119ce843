import type { Atomic } from "../../../../rulesets/atomic/index.ts";
import { sheetLayout } from "../../../../rulesets/atomic/sheet-layout.ts";
import type { TablePanels } from "../../../screens/table/table-panels.ts";
import { Actions } from "./actions.tsx";
import { answersToStep, answersToWish } from "./answers.ts";
import { Vitals } from "./vitals.tsx";
import { stepsIntoHarm, Zones } from "./zones.tsx";

export const panels: TablePanels<Atomic> = {
  words: {
    ...sheetLayout.labels,
    effects: "Lasting effects",
    critical: "Critical Trap",
    difficulty: "Recorded difficulty",
    triedStudy: "Has tried to study it",
    triedSearch: "Has searched in vain",
    gmDifficulty: "A GM's trap",
    "plus-ten": "Base + 10",
    triggerGate: "Limit on triggers",
    on: "Waits for",
    what: "What they do",
  },
  statusTones: { planned: "accent", armed: "danger", resetting: "warning", disabled: "good", ruined: "bad" },
  keyStats: ["Difficulty", "Attack", "Damage", "Healing"],
  newTrap: { power: { cost: 80, discipline: ["combatant"], damage: "2d6" }, trigger: { type: "pressure-plate" } },
  Vitals,
  Positions: Zones,
  Actions,
  stepsIntoHarm,
  answersToWish,
  answersToStep,
};
