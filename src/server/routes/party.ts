import * as z from "zod";
import type { Campaign } from "../../api/routes.ts";
import { pinned } from "../../campaign/casting.ts";
import { Party } from "../../campaign/party.ts";
import { restingSteps } from "../../campaign/roles.ts";
import { free } from "../../campaign/seating.ts";
import type { Store } from "../../store/store.ts";
import { campaignView } from "../campaigns.ts";
import { withinCapacity } from "../capacity.ts";
import { playLive, sceneRow } from "../live-scene.ts";
import type { Room } from "../room.ts";
import { newId } from "../secrets.ts";
import { type Call, changing, DONE, type Handlers } from "./route.ts";

type CampaignCall = Pick<Call<"GET /api/campaigns/:campaign">, "store" | "rooms" | "params">;

const fields = z.record(z.string(), z.unknown());

/** Saves the change, frees the seat of whoever has gone, and tells the live scene. */
async function changeParty<Result>(store: Store, room: Room, change: (party: Party) => Result): Promise<Result> {
  const { campaign, ruleset, table } = room;
  const monsters = table?.state.characters.flatMap(({ sheet }) => (sheet.npc ? sheet.name : []));
  const result = change(new Party(ruleset, campaign, newId, monsters));
  const { party: before } = room.campaign;
  const renamed = before.some(({ id, sheet }) =>
    campaign.party.some((now) => now.id === id && now.sheet.name !== sheet.name),
  );
  withinCapacity(store, room.id, () => {
    for (const { id } of renamed ? store.scenes.summaries(room.id) : [])
      store.scenes.save(room.id, id, pinned(sceneRow(store, room, id), before));
    store.campaigns.save(campaign);
    const seating = store.campaigns.seating(room.id);
    if (!seating) return;
    for (const { id } of campaign.departed) free(seating, id);
    store.campaigns.saveSeating(room.id, seating);
  });
  await room.catchUp();
  return result;
}

const inParty = <Result>(call: CampaignCall, change: (party: Party) => Result): Promise<Result> =>
  changing(call, (room) => changeParty(call.store, room, change));

const campaignOf = ({ store, rooms, params }: CampaignCall): Campaign =>
  campaignView(store, rooms.get(params.campaign));

export const partyRoutes = {
  "POST /api/campaigns/:campaign/party": [
    z.object({ sheet: fields.optional() }),
    (call) => inParty(call, (party) => party.add(call.body.sheet)),
  ],
  "PUT /api/campaigns/:campaign/party": [
    z.object({ sheets: z.array(z.unknown()), mode: z.enum(["add", "merge", "replace"]) }),
    async (call) => {
      await inParty(call, (party) => party.bringIn(call.body.sheets, call.body.mode, Date.now()));
      return campaignOf(call);
    },
  ],
  "POST /api/campaigns/:campaign/party/rest": (call) =>
    changing(call, async (room) => {
      const steps = room.table ? restingSteps(room.ruleset, room.table.state) : [];
      if (steps.length > 0) await playLive(room, { do: "together", steps });
      await changeParty(call.store, room, (party) => party.rest());
      return campaignOf(call);
    }),
  "PATCH /api/campaigns/:campaign/party/:member": [
    z.object({ changes: fields }),
    (call) => inParty(call, (party) => party.edit(call.params.member, call.body.changes)),
  ],
  "DELETE /api/campaigns/:campaign/party/:member": async (call) => {
    await inParty(call, (party) => party.remove(call.params.member, Date.now()));
    return DONE;
  },
  "POST /api/campaigns/:campaign/party/:member/restore": (call) =>
    inParty(call, (party) => party.restore(call.params.member)),
  "POST /api/campaigns/:campaign/party/:member/duplicate": (call) =>
    inParty(call, (party) => party.duplicate(call.params.member)),
} satisfies Partial<Handlers>;
