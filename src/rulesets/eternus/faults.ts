import { offMapFaults } from "../../engine/checking/sheet-faults.ts";
import type { Fault } from "../../engine/schema/tidy.ts";
import type { Terrain } from "../../grid/terrain.ts";
import { tierOfTrap } from "./rules/numbers.ts";
import type { TrapSheet } from "./schema.ts";

function actionFaults(sheet: TrapSheet): Fault[] {
  const { number, actions } = tierOfTrap(sheet);
  if (!sheet.actions || sheet.actions.length === actions) return [];
  return [
    {
      path: ["actions"],
      message: `a tier ${number} trap has ${actions} actions, but this one lists ${sheet.actions.length}.`,
    },
  ];
}

export function trapFaults(sheet: TrapSheet, terrain: Terrain | undefined): Fault[] {
  if (!terrain) return actionFaults(sheet);
  const { at, box, triggerCells } = sheet;
  return [
    ...actionFaults(sheet),
    ...(at
      ? offMapFaults(terrain, [at], ["at"])
      : [{ path: [], message: "at is missing: on a map, a trap needs a square." }]),
    ...offMapFaults(terrain, box ? [box] : [], ["box"]),
    ...offMapFaults(terrain, triggerCells ?? [], ["triggerCells"]),
  ];
}
