import type { FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import type { BodyOf, Download, ParamsOf, ReplyOf, Route } from "../../api/routes.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { name } from "../../engine/schema/fields.ts";
import type { Store } from "../../store/store.ts";
import type { Gate } from "../gate.ts";
import type { Limits } from "../limits.ts";
import type { Network } from "../network.ts";
import type { Room } from "../room.ts";
import type { Rooms } from "../rooms.ts";

export interface Services {
  store: Store;
  rulesets: readonly Ruleset[];
  rooms: Rooms;
  gate: Gate;
  network: Network;
  limits: Limits;
}

export interface Call<R extends Route> extends Services {
  request: FastifyRequest;
  reply: FastifyReply;
  params: ParamsOf<R>;
  body: BodyOf<R>;
}

export type Handler<R extends Route> = (call: Call<R>) => ReplyOf<R> | Promise<ReplyOf<R>>;

/** A route that takes a body comes with its schema. */
export type Handlers = {
  [R in Route]: BodyOf<R> extends undefined ? Handler<R> : [body: z.ZodType<BodyOf<R>>, handle: Handler<R>];
};

export const DONE = { ok: true } as const;
export const named = z.object({ name });
export const upload = z.object({ text: z.string() });

type InCampaign = { rooms: Rooms; params: { campaign: string } };

/** Does the work in the campaign's turn, then tells its screens. */
export function changing<Result>(
  { rooms, params }: InCampaign,
  work: (room: Room) => Result | Promise<Result>,
): Promise<Result> {
  const room = rooms.get(params.campaign);
  return room.inTurn(async () => {
    const result = await work(room);
    room.changed();
    return result;
  });
}

/** Does the work in the campaign's turn, and so after all that was asked before. */
export function reading<Result>({ rooms, params }: InCampaign, work: (room: Room) => Result): Promise<Result> {
  const room = rooms.get(params.campaign);
  return room.inTurn(() => work(room));
}

export const fileStem = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "trapwright";

export function download(
  reply: FastifyReply,
  title: string,
  ending: "campaign.json" | "json" | "yaml" | "zip",
  contents: Download,
): Download {
  const file = `${fileStem(title)}.${ending}`;
  reply
    .type(ending === "zip" ? "application/zip" : `application/${ending === "yaml" ? "yaml" : "json"}; charset=utf-8`)
    .header("content-disposition", `attachment; filename*=UTF-8''${encodeURIComponent(file)}`);
  return contents;
}
