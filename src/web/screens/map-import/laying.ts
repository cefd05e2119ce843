import type { CampaignSummary, SceneDetail } from "../../../api/routes.ts";
import { FORMAT_VERSION, type MapSheet } from "../../../engine/schema/sheets.ts";
import { call } from "../../connection/api.ts";

export type Destination = Pick<CampaignSummary, "id" | "ruleset" | "scenes">;

export const addMappedScene = (campaign: Destination, name: string, map: MapSheet): Promise<SceneDetail | undefined> =>
  call(
    "POST /api/campaigns/:campaign/scenes",
    { campaign: campaign.id },
    { name, scene: { trapwright: FORMAT_VERSION, ruleset: campaign.ruleset, map } },
  );

/** The scene keeps its fog as the GM has set it. */
export async function layMap(
  ids: { campaign: string; scene: string },
  map: MapSheet,
): Promise<SceneDetail | undefined> {
  const old = await call("GET /api/campaigns/:campaign/scenes/:scene", ids);
  if (!old) return undefined;
  const { fog, sight } = old.scene.map ?? {};
  const step = { do: "edit", map: { fog, sight, ...map } };
  return call("POST /api/campaigns/:campaign/scenes/:scene/edits", ids, { step });
}
