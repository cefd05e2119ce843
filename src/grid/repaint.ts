import { boundsMeet, enclosing, sharedBounds } from "./bounds.ts";
import { widen } from "./box-index.ts";
import { eraserOf, ON_THE_LINE } from "./erase.ts";
import { TICKS } from "./geometry.ts";
import { MARKS, type MapPlan, rowsOf } from "./plan.ts";
import { type Cells, Region } from "./region.ts";
import { readWalls } from "./wall-text.ts";
import { boxOfWall, formatWall, polylinesOf, segmentsOf, type Wall } from "./walls.ts";

export interface Repainting {
  rock?: Cells | undefined;
  floor?: Cells | undefined;
  door?: Cells | undefined;
  /** Lines of walls. Each replaces whatever lay along it. */
  addWalls?: string | undefined;
  /** Lines of walls. Whatever lies along them is erased, of any kind. */
  removeWalls?: string | undefined;
}

/**
 * A sound plan with some of it changed, and the other lines of its text left as they were. Squares off the map are left
 * out. Walls that cannot be read are carried into the result, so that `planFaults` names them.
 */
export function repaint<Plan extends MapPlan>(plan: Plan, changes: Repainting): Plan {
  const { rock, floor, door, addWalls = "", removeWalls = "" } = changes;
  return {
    ...plan,
    ...([rock, floor, door].some((cells) => cells?.length) && { grid: paintedGrid(plan, changes) }),
    ...((addWalls || removeWalls) && { walls: redrawnWalls(plan.walls ?? "", addWalls, removeWalls) }),
  };
}

function paintedGrid({ grid, width = 0, height = 0 }: MapPlan, changes: Repainting): string {
  const rows = grid === undefined ? new Array<string>(height).fill(MARKS.floor.repeat(width)) : rowsOf(grid);
  const whole = { left: 0, top: 0, right: (rows[0]?.length ?? 0) - 1, bottom: rows.length - 1 };
  const painted: (string[] | undefined)[] = [];
  for (const paint of ["rock", "floor", "door"] as const) {
    for (const box of new Region(changes[paint] ?? []).boxes) {
      const { left, top, right, bottom } = sharedBounds(box, whole);
      for (let y = top; y <= bottom && left <= right; y++) {
        painted[y] = (painted[y] ?? [...(rows[y] ?? "")]).fill(MARKS[paint], left, right + 1);
      }
    }
  }
  return rows.map((row, y) => `${painted[y]?.join("") ?? row}\n`).join("");
}

function redrawnWalls(text: string, addWalls: string, removeWalls: string): string {
  const added = readWalls(addWalls);
  const removed = readWalls(removeWalls);
  const old = readWalls(text);
  if ([old, added, removed].some(({ faults }) => faults.length > 0)) return [text, addWalls, removeWalls].join("\n");
  // An outline stops nothing, so drawing one along a wall must not open that wall.
  const strokes = [...removed.walls, ...added.walls.filter(({ kind }) => kind !== "object")];
  const area = strokes.length > 0 ? widen(strokes.map(boxOfWall).reduce(enclosing), ON_THE_LINE / TICKS) : undefined;
  const erase = eraserOf(strokes.flatMap(segmentsOf));
  const kept: string[] = [];
  // What is left of a line goes at the end, where the change is quickest to find.
  const remains: Wall[] = [];
  for (const [line, wall] of old.byLine.entries()) {
    if (!wall) continue;
    const whole = area && boundsMeet(boxOfWall(wall), area) ? segmentsOf(wall) : [];
    const left = whole.flatMap(erase);
    if (left.length === whole.length && left.every((part, index) => part === whole[index]))
      kept.push(old.lines[line] ?? "");
    else for (const points of polylinesOf(left)) remains.push({ ...wall, points });
  }
  return kept.concat([...remains, ...added.walls].map(formatWall), "").join("\n");
}
