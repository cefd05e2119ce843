import * as z from "zod";
import { type Cells, Region } from "../../grid/region.ts";
import { type SquareSet, setDifference, setOfBoxes, setUnion } from "../../grid/square-set.ts";
import { offMapFaults } from "../checking/sheet-faults.ts";
import { plain } from "../drafts.ts";
import { isDisguised } from "../fog.ts";
import { terrainFor } from "../lookup.ts";
import { squareText } from "../narration.ts";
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
      const shown = setOfCells(table, reveal);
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
