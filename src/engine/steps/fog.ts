import * as z from "zod";
import { type Cells, Region } from "../../grid/region.ts";
import { SIDES, type Square } from "../../grid/square.ts";
import {
  boxesInSet,
  type SquareSet,
  setDifference,
  setHas,
  setOf,
  setOfBoxes,
  setUnion,
} from "../../grid/square-set.ts";
import { offMapFaults } from "../checking/sheet-faults.ts";
import { plain } from "../drafts.ts";
import { isDisguised } from "../fog.ts";
import { terrainFor } from "../lookup.ts";
import { squareText } from "../narration.ts";
import { squaresBeside } from "../places.ts";
import { refuse } from "../refusal.ts";
import { cells, square } from "../schema/fields.ts";
import { mapSchema } from "../schema/sheets.ts";
import { defineStep } from "../step.ts";
import type { Table } from "../table.ts";
import { gmDid } from "../table-narration.ts";
import { frozen, refuseFaults, restage } from "./amending.ts";

function setOfCells(table: Table, painted: Cells): SquareSet {
  refuseFaults("The fog", offMapFaults(terrainFor(table), painted, ["the change"]));
  return setOfBoxes(new Region(painted).boxes);
}

/**
 * A room is revealed with a stroke that overlaps its rock, which must not give away a secret door there. So rock is left
 * out, as it is from a look, and so is the square behind such a door unless more of what lies beyond is revealed with it.
 */
function withoutSecrets(table: Table, painted: SquareSet): SquareSet {
  const terrain = terrainFor(table);
  const rock = new Region(boxesInSet(painted).flatMap((box) => terrain.floor.rockIn(box)));
  const floor = setDifference(painted, setOfBoxes(rock.boxes));
  const isNook = ([x, y]: Square): boolean => SIDES.filter(([dx, dy]) => setHas(floor, [x + dx, y + dy])).length === 1;
  const nooks = terrain.doors
    .filter((door) => isDisguised(table, door))
    .map((door) => squaresBeside(terrain, door))
    .filter((sides) => sides.every((side) => setHas(floor, side)))
    .flatMap((sides) => sides.filter(isNook));
  return setDifference(floor, setOf(nooks));
}

function changeEverySet({ state }: Table, change: (set: SquareSet) => SquareSet): void {
  state.revealed = change(plain(state.revealed));
  const { seen } = state;
  if (seen) for (const [id, set] of Object.entries(plain(seen))) seen[Number(id)] = change(set);
}

export const fog = defineStep({
  verb: "fog",
  summary:
    "Shows cells of the map to every player or hides them again, switches fog `on` or off, or sets how far they see.",
  needs: "map",
  fields: () => ({
    reveal: cells.optional(),
    hide: cells.optional(),
    on: z.boolean().optional(),
    sight: mapSchema.shape.sight,
  }),
  play(table: Table, { reveal, hide, on, sight }) {
    const { map } = table.stage.setting;
    if (reveal) {
      const shown = withoutSecrets(table, setOfCells(table, reveal));
      changeEverySet(table, (set) => setUnion(set, shown));
      table.log?.tell(gmDid, "reveals part of the map");
    }
    if (hide) {
      const hidden = setOfCells(table, hide);
      changeEverySet(table, (set) => setDifference(set, hidden));
      table.log?.tell(gmDid, "hides part of the map");
    }
    if (!map || (on === undefined && sight === undefined)) return;
    const changed = frozen({
      ...map,
      ...(on !== undefined && { fog: on }),
      ...(sight !== undefined && { sight }),
    });
    table.state.setting.map = changed;
    restage(table, { ...table.stage.setting, map: changed });
    if (on !== undefined) table.log?.tell(gmDid, `switches fog ${on ? "on" : "off"}`);
    if (sight !== undefined) table.log?.tell(gmDid, `lets players see ${sight} squares`);
  },
});

export const revealDoor = defineStep({
  verb: "reveal",
  summary: "Shows the secret door that touches a square for what it is.",
  needs: "map",
  fields: () => ({ door: square }),
  play(table: Table, { door: at }) {
    const door = terrainFor(table)
      .doorsAt(at)
      .find((each) => isDisguised(table, each));
    if (!door) refuse("no-door", `There is no secret door at ${squareText(at)}.`);
    table.state.doors[door.key] = false;
    table.log?.tell(gmDid, `reveals the secret door at ${squareText(at)}`);
  },
});
