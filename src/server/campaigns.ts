import type { Campaign, CampaignSummary } from "../api/values.ts";
import { sceneToStore, withParty } from "../campaign/casting.ts";
import { nameAmong } from "../campaign/names.ts";
import { Party } from "../campaign/party.ts";
import { type CampaignRecord, MOST } from "../campaign/records.ts";
import { reject } from "../campaign/rejection.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { CampaignFile } from "../formats/campaign.ts";
import type { Store } from "../store/store.ts";
import { withinCapacity } from "./capacity.ts";
import { newId, newJoinCode, newSecret } from "./secrets.ts";

export function summaryOf(
  store: Store,
  { title }: Ruleset,
  { id, name, ruleset, party, live }: CampaignRecord,
): CampaignSummary {
  return {
    id,
    name,
    ruleset,
    title,
    party: party.map(({ sheet }) => sheet.name),
    scenes: store.scenes.summaries(id).map((scene) => ({ ...scene, live: scene.id === live?.scene })),
    live: live?.scene ?? null,
  };
}

export function campaignView(
  store: Store,
  { ruleset, campaign }: { ruleset: Ruleset; campaign: CampaignRecord },
): Campaign {
  const cast = Object.entries(campaign.live?.roles ?? {}).flatMap(([member, { character }]) =>
    character === null ? [] : [[member, character]],
  );
  return { ...summaryOf(store, ruleset, campaign), party: campaign.party, cast: Object.fromEntries(cast) };
}

/** It never replaces a campaign: a name that is taken gets a number. */
export function createCampaign(store: Store, { ruleset, name, party, scenes }: CampaignFile): Campaign {
  const taken = store.campaigns.all().map((each) => each.name);
  if (taken.length >= MOST.campaigns) reject("invalid", `Trapwright keeps at most ${MOST.campaigns} campaigns.`);
  const id = newId();
  const campaign: CampaignRecord = {
    id,
    name: nameAmong(name, taken),
    ruleset: ruleset.id,
    party: [],
    departed: [],
    runs: 0,
    live: null,
  };
  new Party(ruleset, campaign, newId).bringIn(party, "add", Date.now());
  withinCapacity(store, id, () => {
    store.campaigns.save(campaign);
    store.campaigns.saveSeating(id, { joinCode: newJoinCode(), displayCode: newSecret(), players: [] });
    for (const scene of scenes) store.scenes.save(id, newId(), sceneToStore(scene, campaign.party));
  });
  return campaignView(store, { ruleset, campaign });
}

export function campaignFile(
  store: Store,
  { ruleset, campaign }: { ruleset: Ruleset; campaign: CampaignRecord },
): CampaignFile {
  const { id, name, party } = campaign;
  const stored = store.scenes.summaries(id).flatMap((summary) => store.scenes.get(id, summary.id) ?? []);
  return {
    ruleset,
    name,
    party: party.map(({ sheet }) => sheet),
    scenes: stored.map((scene) => withParty(ruleset, scene, party)),
  };
}
