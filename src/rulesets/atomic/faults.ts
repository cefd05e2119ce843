import { offMapFaults } from "../../engine/checking/sheet-faults.ts";
import type { Fault } from "../../engine/schema/tidy.ts";
import { Region } from "../../grid/region.ts";
import type { Terrain } from "../../grid/terrain.ts";
import type { TrapSheet } from "./schema.ts";

export function trapFaults({ power, trigger, area }: TrapSheet, terrain: Terrain | undefined): Fault[] {
  if (!terrain) return [];
  if (!trigger.cells?.length)
    return [{ path: ["trigger"], message: "cells is missing: on a map, a trigger needs its squares." }];
  const faults = [
    ...offMapFaults(terrain, trigger.cells, ["trigger", "cells"]),
    ...offMapFaults(terrain, area ?? [], ["area"]),
    ...offMapFaults(terrain, power.teleport ? [power.teleport] : [], ["power", "teleport"]),
  ];
  if (faults.length > 0 || power.spaces === undefined) return faults;
  const { size } = new Region(area ?? trigger.cells);
  if (size <= power.spaces) return [];
  return [
    {
      path: area ? ["area"] : ["trigger", "cells"],
      message: `the area covers ${size} Spaces, but the Power's spaces allow only ${power.spaces}. Use fewer squares, or give the Power more Spaces.`,
    },
  ];
}
