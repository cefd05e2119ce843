import * as z from "zod";
import { MOST } from "../../campaign/records.ts";
import { accepted, reject } from "../../campaign/rejection.ts";
import { logOf } from "../../engine/journal.ts";
import { readCampaign, writeCampaign } from "../../formats/campaign.ts";
import { campaignFile, campaignView, createCampaign, summaryOf } from "../campaigns.ts";
import { changeScene } from "../live-scene.ts";
import { downloadWithPictures, uploadWithPictures, withHeldPicture } from "../travelling.ts";
import { changing, DONE, type Handlers, named, reading } from "./route.ts";

export const campaignRoutes = {
  "GET /api/campaigns": ({ store, rulesets }) => ({
    campaigns: store.campaigns.all().flatMap((campaign) => {
      const ruleset = rulesets.find(({ id }) => id === campaign.ruleset);
      return ruleset ? summaryOf(store, ruleset, campaign) : [];
    }),
    games: rulesets.map(({ id, title }) => ({ ruleset: id, title })),
  }),
  "POST /api/campaigns": [
    named.extend({ ruleset: z.string() }),
    ({ store, rooms, body }) =>
      createCampaign(store, { ruleset: rooms.ruleset(body.ruleset), name: body.name, party: [], scenes: [] }),
  ],
  "POST /api/campaigns/import": [
    uploadWithPictures,
    ({ store, rulesets, body }) => {
      const file = accepted(readCampaign(body.text, rulesets, MOST.scenes));
      const scenes = file.scenes.map((scene) => withHeldPicture(store, scene, body.pictures));
      if (scenes.some(({ map }, index) => !map?.picture && file.scenes[index]?.map?.picture))
        reject("invalid", "This campaign's pictures did not come with it. Import the whole zip file that it was in.");
      return createCampaign(store, { ...file, scenes });
    },
  ],
  "GET /api/campaigns/:campaign": (call) => reading(call, (room) => campaignView(call.store, room)),
  "PATCH /api/campaigns/:campaign": [
    named,
    (call) =>
      changing(call, (room) => {
        call.store.campaigns.save({ ...room.campaign, name: call.body.name });
        return campaignView(call.store, room);
      }),
  ],
  "DELETE /api/campaigns/:campaign": (call) =>
    changing(call, ({ campaign }) => {
      call.store.campaigns.markDeleted(campaign.id, Date.now());
      return DONE;
    }),
  "POST /api/campaigns/:campaign/restore": ({ store, rooms, params }) => {
    store.campaigns.markDeleted(params.campaign, null);
    return campaignView(store, rooms.get(params.campaign));
  },
  "POST /api/campaigns/:campaign/duplicate": (call) =>
    reading(call, (room) => createCampaign(call.store, campaignFile(call.store, room))),
  "GET /api/campaigns/:campaign/export": (call) =>
    reading(call, (room) => {
      const file = campaignFile(call.store, room);
      const text = writeCampaign(file);
      return downloadWithPictures(call, { title: file.name, ending: "campaign.json", text }, file.scenes);
    }),

  "POST /api/campaigns/:campaign/live/end": (call) =>
    changing(call, (room) => {
      if (room.campaign.live) changeScene(call.store, room, { carries: true });
      return campaignView(call.store, room);
    }),
  "POST /api/campaigns/:campaign/live/reset": (call) =>
    changing(call, (room) => {
      const { scene } = room.campaign.live ?? reject("conflict", "No scene is live.");
      changeScene(call.store, room, { next: scene, carries: false });
      return campaignView(call.store, room);
    }),
  "GET /api/campaigns/:campaign/live/log": (call) =>
    reading(call, ({ campaign }) => logOf(call.store.play.records(campaign.id), "gm")),
} satisfies Partial<Handlers>;
