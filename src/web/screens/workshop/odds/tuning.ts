import { THREAT_BANDS, type ThreatBand } from "../../../../engine/odds/odds.ts";
import type { TrapSheet } from "../../../../engine/schema/sheets.ts";
import type { Situation } from "../../../../engine/table.ts";
import { formatChance } from "../../../../odds/chance.ts";
import { toast } from "../../../ui/toast.ts";
import { facing, reckon, type Side } from "./reckoner.ts";

export const bandHint = (band: ThreatBand): string =>
  `Takes ${formatChance(THREAT_BANDS[band].least)} to ${formatChance(THREAT_BANDS[band].most)} of full health`;

/** A new trap of this threat, or else the given one with new numbers. The GM is told of whatever fell short. */
export async function fitted(
  { state }: Situation,
  side: Side,
  threat: ThreatBand,
  sheet?: TrapSheet,
): Promise<TrapSheet | undefined> {
  const request = { threat, seed: String(crypto.getRandomValues(new Uint32Array(1))) };
  // The scene's traps give a new one its genre, and names to keep clear of.
  const scene = { ...facing(state, side), traps: state.traps };
  const { value, problem } = await reckon((reckoner) => reckoner.fit(scene, request, sheet));
  for (const remark of value?.remarks ?? [problem ?? ""]) toast(remark, { tone: "warning" });
  return value?.traps[0]?.sheet;
}
