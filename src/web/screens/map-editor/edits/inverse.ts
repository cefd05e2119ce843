import { isFoggy, sightOf } from "../../../../engine/fog.ts";
import { findCharacter, trapNamed } from "../../../../engine/lookup.ts";
import type { Character, Trap } from "../../../../engine/state.ts";
import type { Situation } from "../../../../engine/table.ts";
import { squaresIn } from "../../../../grid/bounds.ts";
import { toSquares } from "../../../../grid/geometry.ts";
import { MARKS, type MapPlan } from "../../../../grid/plan.ts";
import { type Cells, cellsOf } from "../../../../grid/region.ts";
import { type Repainting, repaint } from "../../../../grid/repaint.ts";
import type { Square } from "../../../../grid/square.ts";
import type { Terrain } from "../../../../grid/terrain.ts";
import { rowsChanged, wallsChanged } from "../../../../grid/terrain-changes.ts";
import { formatWalls, segmentsOf, type Wall } from "../../../../grid/walls.ts";
import { changesBetween } from "../../table/forms/changes.ts";
import type { EditStep } from "./edit.ts";

/** One line of text for each segment. */
const segmentLines = (walls: readonly Wall[]): Set<string> =>
  new Set(
    walls.flatMap((wall) =>
      segmentsOf(wall).map(({ from, to }) => formatWalls([{ ...wall, points: [from, to].map(toSquares) }])),
    ),
  );

/** The segments that only the first text has. */
function segmentsOnlyIn(one: string | undefined, other: string | undefined): string {
  const { removed, added } = wallsChanged(one, other);
  const others = segmentLines(added);
  return [...segmentLines(removed)].filter((line) => !others.has(line)).join("");
}

function wallsBack(old: MapPlan, now: MapPlan): Repainting {
  if (old.walls === now.walls) return {};
  const back = { removeWalls: segmentsOnlyIn(now.walls, old.walls), addWalls: "" };
  // A wall that is put back replaces whatever lies along it, so that must be put back with it.
  for (;;) {
    const lost = segmentsOnlyIn(old.walls, repaint(now, back).walls);
    if (!lost) return back;
    back.addWalls += lost;
  }
}

function squaresBack(old: Terrain, now: Terrain): Repainting {
  const markIn = ({ floor }: Terrain, [x, y]: Square): string => floor.rows[y]?.[x] ?? MARKS.floor;
  const changed = rowsChanged(old, now)
    .flatMap((stretch) => [...squaresIn(stretch)])
    .filter((square) => markIn(old, square) !== markIn(now, square));
  const marked = (mark: string): Cells => cellsOf(changed.filter((square) => markIn(old, square) === mark));
  return changed.length > 0 ? { rock: marked(MARKS.rock), floor: marked(MARKS.floor), door: marked(MARKS.door) } : {};
}

/** What the sheet must be told, if it has changed. */
function trapBack({ sheet }: Trap, after: Situation): EditStep[] {
  const now = trapNamed(after, sheet.name).sheet;
  const set = now === sheet ? undefined : changesBetween(now, sheet);
  return set ? [{ do: "adjust", trap: sheet.name, set }] : [];
}

function characterBack(old: Character, after: Situation): EditStep[] {
  const now = findCharacter(after, old.id);
  const { sheet, at } = old;
  if (!now) return [{ do: "edit", addCharacter: { ...after.ruleset.party.carriedOut(old), at } }];
  const isChanged = changesBetween(now.sheet, sheet) !== undefined;
  // A sheet with a new square moves them to it.
  const lands = String(now.sheet.at) === String(sheet.at) ? now.at : sheet.at;
  return [
    ...(isChanged ? [{ do: "edit", who: now.sheet.name, replace: sheet }] : []),
    ...(sheet.at && String(lands) !== String(at) ? [{ do: "place", who: sheet.name, at }] : []),
  ];
}

function mapBack(step: EditStep, before: Situation, after: Situation): EditStep[] {
  const [old, now] = [before.state.setting.map, after.state.setting.map];
  if (old === now) return [];
  if (step.do === "fog") return [{ do: "fog", on: isFoggy(before), sight: sightOf(before) }];
  const [was, is] = [before.stage.terrain, after.stage.terrain];
  if ("map" in step || !was || !is) return [{ do: "edit", map: old ?? null }];
  return [{ do: "edit", ...squaresBack(was, is), ...wallsBack(was.plan, is.plan) }];
}

/**
 * The steps that take an edit back, and nothing else: the table's own undo would take back whatever came last, which
 * in a live scene may be a player's move.
 */
export function inverseOf(step: EditStep, before: Situation, after: Situation): EditStep[] {
  const newcomers = after.state.characters.filter(({ id }) => !findCharacter(before, id));
  return [
    ...mapBack(step, before, after),
    ...newcomers.map(({ sheet }) => ({ do: "edit", who: sheet.name, remove: true })),
    ...before.state.characters.flatMap((character) => characterBack(character, after)),
    ...before.state.traps.flatMap((trap) => trapBack(trap, after)),
  ];
}
