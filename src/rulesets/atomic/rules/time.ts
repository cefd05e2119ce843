import * as z from "zod";
import { resolveDueLinks } from "../../../engine/chains.ts";
import { defineStep } from "../../../engine/step.ts";
import { rearmed } from "../../../engine/table-narration.ts";
import type { Table } from "../kinds.ts";
import { timeChanged } from "../narration/moving.ts";
import { TIME_MODES } from "../terms.ts";
import { passRoundOfEffects } from "./effects.ts";
import { goOff } from "./going-off.ts";

/** A27, A28, T12: traps re-arm, effects end or come again, and then delayed links go off. */
export function round(table: Table): void {
  for (const trap of table.state.traps) {
    if (trap.status !== "resetting") continue;
    trap.status = "armed";
    table.log?.tell(rearmed, { trap });
  }
  for (const character of table.state.characters) passRoundOfEffects(table, character);
  resolveDueLinks(table, (trap) => goOff(table, trap));
}

/** A3 */
export const time = defineStep({
  verb: "time",
  summary: "Changes between Real, Turn and Battle Time.",
  fields: () => ({ mode: z.enum(TIME_MODES) }),
  play(table: Table, { mode }) {
    table.state.play.time = mode;
    table.log?.tell(timeChanged, mode);
  },
});
