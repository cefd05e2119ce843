import { readWalls } from "./wall-text.ts";

export const MAX_MAP_SIDE = 500;
export const TOO_LARGE = `a map of more than ${MAX_MAP_SIDE} squares a side`;

/** What each character of a grid stands for. */
export const MARKS = { rock: "#", floor: ".", door: "+" } as const;

/** A map as a file holds it. */
export interface MapPlan {
  feetPerSquare: number;
  grid?: string | undefined;
  width?: number | undefined;
  height?: number | undefined;
  walls?: string | undefined;
}

export interface PlanFault {
  field: keyof MapPlan;
  /** Counted from 0 within the field's text. */
  line?: number;
  message: string;
}

/** Everything that keeps a plan from being a map. */
export function planFaults(plan: MapPlan): PlanFault[] {
  const faults = plan.grid === undefined ? sideFaults(plan) : gridFaults(plan, plan.grid);
  return faults.concat(readWalls(plan.walls ?? "").faults.map((fault) => ({ field: "walls", ...fault })));
}

/** A grid's rows, without the blank lines and spaces around them. */
export function rowsOf(grid: string): string[] {
  const text = grid.trim();
  // One row past the limit is enough to refuse the grid.
  return text ? text.split("\n", MAX_MAP_SIDE + 1).map((row) => row.trim()) : [];
}

function sideFaults(plan: MapPlan): PlanFault[] {
  if (plan.width === undefined && plan.height === undefined) {
    return [{ field: "grid", message: "a map needs a grid, or a width and a height" }];
  }
  return (["width", "height"] as const).flatMap((field) => {
    const side = plan[field];
    if (side === undefined) return [{ field, message: `a map with no grid needs a ${field} too` }];
    if (side > MAX_MAP_SIDE) return [{ field, message: TOO_LARGE }];
    return Number.isInteger(side) && side > 0 ? [] : [{ field, message: `the ${field} must be a whole number from 1` }];
  });
}

function gridFaults(plan: MapPlan, grid: string): PlanFault[] {
  const rows = rowsOf(grid);
  if (rows.length === 0) return [{ field: "grid", message: "the grid has no rows" }];
  if (rows.length > MAX_MAP_SIDE || rows.some((row) => row.length > MAX_MAP_SIDE)) {
    return [{ field: "grid", message: TOO_LARGE }];
  }
  const faults: PlanFault[] = [];
  const firstLine = grid.slice(0, grid.search(/\S/)).split("\n").length - 1;
  const size = { width: rows[0]?.length, height: rows.length };
  for (const [y, row] of rows.entries()) {
    const report = (message: string): number =>
      faults.push({ field: "grid", line: firstLine + y, message: `row ${y + 1} of the grid ${message}` });
    const stray = /[^#.+]/u.exec(row);
    if (stray) report(`has ${JSON.stringify(stray[0])}: use # for rock, . for floor and + for a door`);
    else if (row.length !== size.width) report(`is ${row.length} wide, but the first row is ${size.width}`);
  }
  for (const field of ["width", "height"] as const) {
    if (plan[field] === undefined || plan[field] === size[field]) continue;
    faults.push({ field, message: `the ${field} is ${plan[field]}, but the grid's is ${size[field]}` });
  }
  return faults;
}
