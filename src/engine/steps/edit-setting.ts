import * as z from "zod";
import { repaint } from "../../grid/repaint.ts";
import type { Footprint, Square } from "../../grid/square.ts";
import type { Terrain } from "../../grid/terrain.ts";
import { mapFaults, offMapFaults } from "../checking/sheet-faults.ts";
import { plain } from "../drafts.ts";
import { terrainFor } from "../lookup.ts";
import { entranceOf, freePlace, middleOfMap } from "../places.ts";
import type { Ruleset } from "../ruleset.ts";
import { changesTo, withChanges } from "../schema/changes.ts";
import { cells } from "../schema/fields.ts";
import { type MapSheet, mapSchema } from "../schema/sheets.ts";
import { terrainOf } from "../stage.ts";
import type { Character } from "../state.ts";
import { defineStep } from "../step.ts";
import { doorsOf, type Table } from "../table.ts";
import { gmDid } from "../table-narration.ts";
import { checked, frozen, refuseFaults, refuseNoFloor, restage, restageChecked } from "./amending.ts";

/** On a new map, a hero with no place goes to its entrance and a monster to its middle. A trap that does not fit waits to be painted. */
function moveOnto(table: Table, terrain: Terrain, placeOf: (character: Character) => Square | undefined): void {
  const taken: Footprint[] = [];
  const entrance = entranceOf(terrain);
  for (const character of table.state.characters) {
    const at = plain(placeOf(character));
    const { size, npc } = character.sheet;
    const near = npc ? middleOfMap(terrain) : entrance;
    const stays = at && terrain.fits({ at, size }, doorsOf(table));
    character.at = stays ? at : (freePlace(terrain, size, taken, near) ?? refuseNoFloor());
    if (!at) character.sheet.at = character.at;
    taken.push({ at: character.at, size });
  }
  for (const trap of table.state.traps) {
    if (table.ruleset.trapFaults(plain(trap.sheet), terrain).length > 0) trap.sheet.unplaced = true;
  }
}

/** A door that is drawn again starts afresh. */
function forgetLostDoors({ state }: Table, terrain: Terrain | undefined): void {
  const lost = new Set(Object.keys(state.doors));
  if (lost.size > 0) for (const { key } of terrain?.doors ?? []) lost.delete(key);
  for (const key of lost) delete state.doors[key];
}

function layMap(table: Table, map: MapSheet | null, prepare?: (terrain: Terrain) => void): void {
  const { map: _old, ...others } = table.stage.setting;
  if (map) {
    refuseFaults("The map", mapFaults(map));
    table.state.setting.map = frozen(map);
  } else {
    delete table.state.setting.map;
  }
  const terrain = terrainOf(map ?? undefined);
  if (terrain) prepare?.(terrain);
  forgetLostDoors(table, terrain);
  restageChecked(table, map ? { ...others, map } : others);
  table.log?.tell(gmDid, map ? "changes the map" : "takes the map away");
}

export const replaceMap = defineStep({
  verb: "edit",
  summary: "Lays a new map, or with `null` takes the map away. Traps that do not fit on it become `unplaced`.",
  fields: () => ({ map: mapSchema.nullable() }),
  play(table: Table, { map }) {
    const old = table.stage.setting.map;
    // Where someone stood says nothing of another picture, unless it has the same walls.
    const isElsewhere = map?.picture && map.picture.file !== old?.picture?.file && map.walls !== old?.walls;
    const placeOf = ({ at, sheet }: Character): Square | undefined => (old ? (isElsewhere ? undefined : at) : sheet.at);
    table.state.seen &&= {};
    table.state.revealed = {};
    layMap(table, map, (terrain) => moveOnto(table, terrain, placeOf));
  },
});

export const paintMap = defineStep({
  verb: "edit",
  summary: "Paints cells of the map as `rock`, `floor` or `door`, and adds or removes lines of `walls`.",
  needs: "map",
  fields: () => ({
    rock: cells.optional(),
    floor: cells.optional(),
    door: cells.optional(),
    addWalls: z.string().optional(),
    removeWalls: z.string().optional(),
  }),
  play(table: Table, { rock = [], floor = [], door = [], addWalls = "", removeWalls = "" }) {
    const terrain = terrainFor(table);
    const { map } = table.stage.setting;
    if (!map) return;
    refuseFaults("The map", offMapFaults(terrain, [...rock, ...floor, ...door], ["the change"]));
    for (const walls of [addWalls, removeWalls]) refuseFaults("The map", mapFaults({ ...map, walls }));
    layMap(table, repaint(map, { rock, floor, door, addWalls, removeWalls }));
  },
});

export const changeSetting = (ruleset: Ruleset) =>
  defineStep({
    verb: "edit",
    summary: "Changes the scene's `name`, or the house `rules` that are named.",
    fields() {
      const { map: _map, ...others } = ruleset.schemas.setting.shape;
      const scene: z.ZodType<Record<string, unknown>, Record<string, unknown>> = z.strictObject(changesTo(others));
      return { scene };
    },
    play(table: Table, { scene }) {
      const { map, ...others } = table.stage.setting;
      const setting = checked("The scene", ruleset.schemas.setting, withChanges(others, scene));
      const changed = map ? { ...setting, map } : setting;
      table.state.setting = changed;
      restage(table, changed);
      table.log?.tell(gmDid, "changes the scene's settings");
    },
  });
