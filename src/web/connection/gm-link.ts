import { patched } from "../../engine/patches.ts";
import type { State } from "../../engine/state.ts";
import type { GmFrame, GmParts } from "../../host/protocol.ts";
import { type Link, useLink } from "./use-link.ts";

/** The GM may know everything, so their browser holds the whole state and asks the rules itself. */
export type GmTable = GmParts & { state: State };

export type GmLink = Link<GmTable>;

/** The first frame holds every part. */
function merge(held: GmTable | undefined, { patches, ...parts }: GmFrame): GmTable {
  const table = { ...held, ...parts } as GmTable;
  return patches ? { ...table, state: patched(table.state, patches) } : table;
}

export const useGmLink = (campaign: string | number): GmLink => useLink(`/socket/gm/${campaign}`, merge);
