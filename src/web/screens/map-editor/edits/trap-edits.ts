import { offMapFaults } from "../../../../engine/checking/sheet-faults.ts";
import { withChanges } from "../../../../engine/schema/changes.ts";
import { cells as cellsSchema } from "../../../../engine/schema/fields.ts";
import type { TrapSheet } from "../../../../engine/schema/sheets.ts";
import { isRecord, looseField } from "../../../../engine/schema/tidy.ts";
import { squaresIn } from "../../../../grid/bounds.ts";
import { type Cells, cellsOf, Region } from "../../../../grid/region.ts";
import type { Terrain } from "../../../../grid/terrain.ts";
import { changesBetween } from "../../table/forms/changes.ts";
import type { EditorPart, TrapLayer } from "../editor-part.ts";
import type { Edit } from "./edit.ts";

function held(sheet: TrapSheet, { path, holds }: TrapLayer): Cells {
  const value = path.reduce<unknown>(looseField, sheet);
  return value === undefined ? [] : cellsSchema.parse(holds === "squares" ? value : [value]);
}

/** What an unplaced trap still says of its squares belongs to some other map. */
export const cellsIn = (sheet: TrapSheet, layer: TrapLayer): Cells =>
  sheet.unplaced && !layer.lasting ? [] : held(sheet, layer);

export function cellsWithout(cells: Cells, erased: Cells): Cells {
  const gone = new Region(erased);
  return cellsOf(new Region(cells).boxes.flatMap((box) => [...squaresIn(box)].filter((square) => !gone.has(square))));
}

/** Gives some layers new squares. The trap is on the map for as long as its first layer has any. */
export function layTrap(
  label: string,
  { layers }: EditorPart,
  terrain: Terrain,
  sheet: TrapSheet,
  laid: ReadonlyMap<TrapLayer, Cells>,
): Edit | undefined {
  const cellsFor = (layer: TrapLayer): Cells => laid.get(layer) ?? cellsIn(sheet, layer);
  const isPlaced = cellsFor(layers[0]).length > 0;
  let changed = withChanges(sheet, { unplaced: isPlaced ? null : true });
  for (const layer of layers) {
    const cells = cellsFor(layer);
    const stays = isPlaced ? offMapFaults(terrain, cells, []).length === 0 : layer.lasting;
    const value = stays && cells.length > 0 ? (layer.holds === "squares" ? cells : cells[0]) : null;
    changed = withChanges(
      changed,
      layer.path.reduceRight<unknown>((inner, field) => ({ [field]: inner }), value),
    );
  }
  const set = isRecord(changed) ? changesBetween(sheet, changed) : undefined;
  return set && { label, step: { do: "adjust", trap: sheet.name, set } };
}

export const takeOff = (part: EditorPart, terrain: Terrain, sheet: TrapSheet): Edit | undefined =>
  layTrap(`take ${sheet.name} off the map`, part, terrain, sheet, new Map([[part.layers[0], []]]));
