import QRCode from "qrcode";
import * as z from "zod";
import type { Link, Seats } from "../../api/routes.ts";
import { reject } from "../../campaign/rejection.ts";
import { askerOf, decide, free, holderOf, revoke, type Seating } from "../../campaign/seating.ts";
import type { Store } from "../../store/store.ts";
import { missingCampaign } from "../room.ts";
import { newJoinCode, newSecret } from "../secrets.ts";
import { type Call, changing, type Handlers } from "./route.ts";

type CampaignCall = Pick<Call<"GET /api/campaigns/:campaign">, "store" | "rooms" | "network" | "params">;

/** A restart during a game brings the phones back, but the next day's start, perhaps on a stranger's network, is closed. */
const SWITCH_LASTS_MS = 12 * 60 * 60 * 1000;

export const wasLeftOpen = (store: Store): boolean => Number(store.setting("openUntil")) > Date.now();

const link = async (url: string): Promise<Link> => ({
  url,
  qr: await QRCode.toString(url, { type: "svg", margin: 2 }),
});

async function seatsOf({ store, rooms, network, params }: CampaignCall): Promise<Seats> {
  const room = rooms.get(params.campaign);
  const { party } = room.campaign;
  const seating = store.campaigns.seating(room.id) ?? missingCampaign();
  const links = (path: string): Promise<Link[]> =>
    Promise.all(network.guestOrigins.map((origin) => link(origin + path)));
  return {
    code: seating.joinCode,
    network: network.view,
    seats: party.map(({ id, sheet }) => {
      const asker = askerOf(seating, id);
      return {
        member: id,
        name: sheet.name,
        taken: holderOf(seating, id) !== undefined,
        connected: room.isConnected(id),
        askedBy: asker ? party.filter((each) => asker.members.includes(each.id)).map((each) => each.sheet.name) : null,
      };
    }),
    join: await links(`/join#${seating.joinCode}`),
    display: await links(`/display#${seating.displayCode}`),
  };
}

async function changeSeating(call: CampaignCall, change: (seating: Seating) => void): Promise<Seats> {
  await changing(call, ({ id }) => {
    const seating = call.store.campaigns.seating(id) ?? missingCampaign();
    change(seating);
    call.store.campaigns.saveSeating(id, seating);
  });
  return seatsOf(call);
}

export const seatRoutes = {
  "GET /api/campaigns/:campaign/seats": seatsOf,
  "POST /api/campaigns/:campaign/seats/:member/decide": [
    z.object({ accepts: z.boolean() }),
    (call) => changeSeating(call, (seating) => decide(seating, call.params.member, call.body.accepts)),
  ],
  "POST /api/campaigns/:campaign/seats/:member/free": (call) =>
    changeSeating(call, (seating) => free(seating, call.params.member)),
  "POST /api/campaigns/:campaign/seats/:member/revoke": (call) =>
    changeSeating(call, (seating) => revoke(seating, call.params.member, newJoinCode())),
  "POST /api/campaigns/:campaign/display/revoke": (call) =>
    changeSeating(call, (seating) => {
      seating.displayCode = newSecret();
    }),
  "PUT /api/network": [
    z.object({ open: z.boolean() }),
    async ({ store, network, rooms, body: { open } }) => {
      await network
        .switch(open)
        .catch(() =>
          reject("conflict", `Another program has port ${network.port} there. Start Trapwright with another --port.`),
        );
      store.set("openUntil", String(open ? Date.now() + SWITCH_LASTS_MS : 0));
      for (const room of rooms.loaded) room.changed();
      return network.view;
    },
  ],
} satisfies Partial<Handlers>;
