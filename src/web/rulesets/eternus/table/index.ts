import type { Eternus } from "../../../../rulesets/eternus/index.ts";
import { sheetLayout } from "../../../../rulesets/eternus/sheet-layout.ts";
import type { TablePanels } from "../../../screens/table/table-panels.ts";
import { nameOf } from "../../../screens/table/tabletop.ts";
import { Actions } from "./actions.tsx";
import { Distances } from "./distances.tsx";
import { answersToWish, stepsIntoHarm } from "./moves.ts";
import { pressingTrap } from "./plans.ts";
import { Vitals } from "./vitals.tsx";

export const panels: TablePanels<Eternus> = {
  words: {
    ...sheetLayout.labels,
    pl: "PL",
    type: "Type",
    counterBonus: "Holds a counter's bonus",
    boxSp: "Box strike points",
    attacks: "Rounds with an attack",
    triedDetect: "Has tried to detect it",
    damageRange: "Attack range",
    afterAttack: "After its attack",
    rearm: "Armed again",
  },
  statusTones: {
    planned: "accent",
    armed: "bad",
    active: "danger",
    paused: "warning",
    resting: "warning",
    deactivated: "good",
    destroyed: "good",
  },
  keyStats: ["Tier", "Attack", "Damage"],
  newTrap: { percent: 30, pl: 2, type: "fire", trigger: "movement" },
  hiddenState: ({ game }, trap) => ({
    triedDetect: game.state.characters.filter(({ id }) => trap.detection[id]?.rolls).map(nameOf),
  }),
  pressingTrap,
  Vitals,
  Positions: Distances,
  Actions,
  stepsIntoHarm,
  answersToWish,
};
