import * as z from "zod";
import type { DisplayedCampaign, Lobby } from "../../api/routes.ts";
import { reject } from "../../campaign/rejection.ts";
import { admit, claim, type Player, release, type Seating, seatFor } from "../../campaign/seating.ts";
import type { Room } from "../room.ts";
import { sameSecret, typedJoinCode } from "../secrets.ts";
import { type Call, changing, DONE, type Handlers } from "./route.ts";

type SeatCall = Pick<Call<"GET /api/seat">, "gate" | "store" | "rooms" | "request">;

const coded = z.object({ code: z.string() });

const displayed = ({ id, campaign, ruleset }: Room): DisplayedCampaign => ({
  id,
  name: campaign.name,
  ruleset: ruleset.id,
  title: ruleset.title,
});

const lobby = (room: Room, seating: Seating, player: Player): Lobby => ({
  ...displayed(room),
  characters: room.campaign.party.map(({ id, sheet }) => ({
    id,
    name: sheet.name,
    seat: seatFor(seating, player, id),
  })),
});

function seated({ gate, store, request }: SeatCall, campaign: string): [Seating, Player] | undefined {
  const seating = store.campaigns.seating(campaign);
  const player = gate.player(request, campaign, seating);
  return seating && player && [seating, player];
}

const requireSeated = (call: SeatCall, campaign: string): [Seating, Player] =>
  seated(call, campaign) ?? reject("signed-out", "You are not at this table. Ask the GM for the join code.");

function changeClaim(
  call: Call<"PUT /api/seat/:campaign/claims/:member">,
  change: (seating: Seating, player: Player) => void,
): Promise<Lobby> {
  const { campaign, member } = call.params;
  requireSeated(call, campaign);
  return changing(call, (room) => {
    const [seating, player] = requireSeated(call, campaign);
    if (!room.campaign.party.some(({ id }) => id === member)) reject("missing", "That character is not in the party.");
    change(seating, player);
    call.store.campaigns.saveSeating(campaign, seating);
    return lobby(room, seating, player);
  });
}

export const guestRoutes = {
  "POST /api/sign-in/gm": [
    z.object({ key: z.string() }),
    ({ gate, reply, body }) => {
      if (!sameSecret(body.key, gate.key))
        reject("signed-out", "That link is not this Trapwright's. Open the one that it printed when it started.");
      gate.admitGm(reply);
      return DONE;
    },
  ],
  "POST /api/sign-in/seat": [
    coded,
    ({ gate, store, rooms, request, reply, body }) => {
      const campaign = store.campaigns.idByCode("join_code", typedJoinCode(body.code));
      const seating = campaign && store.campaigns.seating(campaign);
      if (!campaign || !seating)
        return reject("signed-out", "That join code is not right, or has been changed. Ask the GM for it.");
      let player = gate.player(request, campaign, seating);
      if (player) player.joinedAt = Date.now();
      else {
        player = { id: gate.admitPlayer(reply, campaign), joinedAt: Date.now(), members: [], asked: [] };
        admit(seating, player);
      }
      store.campaigns.saveSeating(campaign, seating);
      return lobby(rooms.get(campaign), seating, player);
    },
  ],
  "POST /api/sign-in/display": [
    coded,
    ({ gate, store, rooms, reply, body }) => {
      const campaign = store.campaigns.idByCode("display_code", body.code.trim());
      const seating = campaign && store.campaigns.seating(campaign);
      if (!campaign || !seating)
        return reject("signed-out", "That link is not right, or has been changed. Ask the GM for it.");
      gate.admitDisplay(reply, campaign, seating);
      return displayed(rooms.get(campaign));
    },
  ],
  "GET /api/seat": (call) =>
    call.gate
      .campaignsOf(call.request, "seat")
      .flatMap((campaign) => {
        const found = seated(call, campaign);
        return found ? { joinedAt: found[1].joinedAt, lobby: lobby(call.rooms.get(campaign), ...found) } : [];
      })
      .sort((one, other) => other.joinedAt - one.joinedAt)
      .map((each) => each.lobby),
  "GET /api/seat/:campaign": (call) => {
    const found = requireSeated(call, call.params.campaign);
    return lobby(call.rooms.get(call.params.campaign), ...found);
  },
  "PUT /api/seat/:campaign/claims/:member": (call) =>
    changeClaim(call, (seating, player) => claim(seating, player, call.params.member)),
  "DELETE /api/seat/:campaign/claims/:member": (call) =>
    changeClaim(call, (_seating, player) => release(player, call.params.member)),
  "GET /api/display": ({ gate, store, rooms, request }) =>
    gate
      .campaignsOf(request, "display")
      .filter((campaign) => gate.isDisplay(request, campaign, store.campaigns.seating(campaign)))
      .map((campaign) => displayed(rooms.get(campaign)))
      .reverse(),
} satisfies Partial<Handlers>;
