import { planFaults } from "../../grid/plan.ts";
import type { Cells } from "../../grid/region.ts";
import type { Square } from "../../grid/square.ts";
import type { Terrain } from "../../grid/terrain.ts";
import { squareText } from "../narration.ts";
import type { Ruleset } from "../ruleset.ts";
import { type CharacterSheet, linksOf, type MapSheet, type TrapSheet } from "../schema/sheets.ts";
import type { Fault, Path } from "../schema/tidy.ts";
import { foldName, nearestWord, quoted } from "../schema/words.ts";

/** The names in a scene, by their folded form. */
export type Roster = ReadonlyMap<string, string>;

export const rosterOf = (names: readonly string[]): Roster => new Map(names.map((name) => [foldName(name), name]));

export function mapFaults(map: MapSheet): Fault[] {
  return planFaults(map).map(({ field, line, message }) => ({
    path: line === undefined ? ["map", field] : ["map", field, line],
    message,
  }));
}

/** Each corner of the cells that lies off the map. */
export function offMapFaults(terrain: Terrain, cells: Cells, path: Path): Fault[] {
  return cells.flatMap((cell, index) => {
    const corners: readonly Square[] = "from" in cell ? [cell.from, cell.to] : [cell];
    const outside = corners.find((corner) => !terrain.contains(corner));
    if (!outside) return [];
    const last = squareText([terrain.width - 1, terrain.height - 1]);
    const message = `${squareText(outside)} in ${String(path.at(-1))} is off the map, which runs from [0, 0] to ${last}.`;
    return [{ path: cells.length > 1 ? [...path, index] : path, message }];
  });
}

export const startsAt = (terrain: Terrain, at: Square, size: number): boolean =>
  terrain.fits({ at, size }, (door) => door.startsOpen);

export function characterFaults(ruleset: Ruleset, sheet: CharacterSheet, terrain: Terrain | undefined): Fault[] {
  const faults = ruleset.characterFaults(sheet);
  if (!terrain) return faults;
  if (!sheet.at) return [...faults, { path: [], message: "at is missing: on a map, everyone needs a square." }];
  if (startsAt(terrain, sheet.at, sheet.size)) return faults;
  const offMap = offMapFaults(terrain, [sheet.at], ["at"]);
  const message = `they do not fit at ${squareText(sheet.at)}: rock, a wall, a closed door or the map's edge is in the way.`;
  return [...faults, ...(offMap.length > 0 ? offMap : [{ path: ["at"], message }])];
}

const SUGGESTED_AMONG = 300;

function missingFrom(roster: Roster, kind: string, name: string, path: Path): Fault[] {
  if (roster.has(foldName(name))) return [];
  // Every trap could name every other wrongly, and a suggestion compares with them all.
  const nearest = roster.size <= SUGGESTED_AMONG ? nearestWord(name, [...roster.values()]) : undefined;
  const hint = nearest === undefined ? "" : ` Did you mean ${quoted(nearest)}?`;
  return [{ path, message: `${String(path[0])} names ${quoted(name)}, but no ${kind} is called that.${hint}` }];
}

export function trapFaults(
  ruleset: Ruleset,
  sheet: TrapSheet,
  terrain: Terrain | undefined,
  characters: Roster,
  traps: Roster,
): Fault[] {
  return [
    ...ruleset.trapFaults(sheet, sheet.unplaced ? undefined : terrain),
    ...sheet.knownTo.flatMap((name, index) => missingFrom(characters, "character", name, ["knownTo", index])),
    ...(sheet.designer === undefined ? [] : missingFrom(characters, "character", sheet.designer, ["designer"])),
    ...linksOf(sheet).flatMap((link, index) => missingFrom(traps, "trap", link.trap, ["then", index])),
  ];
}
