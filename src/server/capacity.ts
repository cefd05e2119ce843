import type { CampaignRecord } from "../campaign/records.ts";
import { reject } from "../campaign/rejection.ts";
import type { Scene } from "../engine/state.ts";
import { sceneWeight, weightOf } from "../formats/campaign.ts";
import { MAX_WEIGHT } from "../formats/limits.ts";
import type { Store } from "../store/store.ts";

export const CAMPAIGN_FULL =
  "This campaign would pass 50 MB without its pictures, and its export could not be read back. Delete a scene, or go on in a new campaign.";

/** Its file has the party once alone, and again in each scene. */
function campaignWeight({ party }: CampaignRecord, scenes: Map<string, number>): number {
  const sheets = weightOf(party.map(({ sheet }) => sheet));
  return [...scenes.values()].reduce((sum, weight) => sum + weight + sheets, sheets);
}

/** Whether the campaign has room for one of its scenes to become this. */
export function hasRoomFor(store: Store, campaign: CampaignRecord, id: string, scene: Scene): boolean {
  const weights = store.scenes.weights(campaign.id);
  const weight = sceneWeight(scene);
  return weight <= (weights.get(id) ?? 0) || campaignWeight(campaign, weights.set(id, weight)) <= MAX_WEIGHT;
}

/** Makes a change, all or nothing, unless it makes the campaign grow past what an import takes. */
export function withinCapacity(store: Store, id: string, change: () => void): void {
  const weigh = (): number => {
    const campaign = store.campaigns.get(id);
    return campaign ? campaignWeight(campaign, store.scenes.weights(id)) : 0;
  };
  store.atomically(() => {
    const before = weigh();
    change();
    if (weigh() > Math.max(MAX_WEIGHT, before)) reject("invalid", CAMPAIGN_FULL);
  });
}
