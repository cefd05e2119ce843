import { isDeepStrictEqual } from "node:util";
import type { ServerFrame } from "../api/values.ts";
import type { CampaignRecord } from "../campaign/records.ts";
import { reject } from "../campaign/rejection.ts";
import { castRoles, catchUpStep, havingHeard, sceneInPlay } from "../campaign/roles.ts";
import { holderOf } from "../campaign/seating.ts";
import type { Dice } from "../dice/port.ts";
import type { Reader } from "../engine/narration.ts";
import { refuse } from "../engine/refusal.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { sceneOf } from "../engine/state.ts";
import type { Client } from "../host/audience.ts";
import { LiveTable } from "../host/live-table.ts";
import type { Reply } from "../host/protocol.ts";
import type { Store } from "../store/store.ts";
import { CAMPAIGN_FULL, hasRoomFor } from "./capacity.ts";
import { newId } from "./secrets.ts";

/** What a socket was let in as. */
export type Pass = { as: "gm" } | { as: "display"; code: string } | { as: "seat"; player: string; member: string };

export interface Visitor {
  readonly pass: Pass;
  send(frame: string): void;
  signOut(): void;
}

export interface RoomOptions {
  store: Store;
  dice?: (() => Dice) | undefined;
  onError(error: unknown): void;
}

export const missingCampaign = (): never => reject("missing", "That campaign is not here. It may have been deleted.");

const frame = (value: ServerFrame): string => JSON.stringify(value);

function readerFor(pass: Pass, { live }: CampaignRecord): Reader | undefined {
  if (!live) return undefined;
  return pass.as === "seat" ? (live.roles[pass.member]?.character ?? undefined) : pass.as;
}

/** One campaign in memory: who is connected, and its live table, which it keeps in step with the party and the stored scene. */
export class Room {
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly #options: RoomOptions;
  /** Null for a visitor who has been told that there is nothing to show. */
  readonly #visitors = new Map<Visitor, Client | null>();
  #table: LiveTable | undefined;
  #work: Promise<unknown> = Promise.resolve();
  /** A change to the party has yet to reach the table. */
  #behind = false;

  constructor(id: string, ruleset: Ruleset, options: RoomOptions) {
    this.id = id;
    this.ruleset = ruleset;
    this.#options = options;
  }

  get isEmpty(): boolean {
    return this.#visitors.size === 0;
  }

  get campaign(): CampaignRecord {
    return this.#options.store.campaigns.get(this.id) ?? missingCampaign();
  }

  /** The live scene's table, which is loaded when it is first needed. */
  get table(): LiveTable | undefined {
    if (this.#table) return this.#table;
    const { store, dice, onError } = this.#options;
    const campaign = store.campaigns.get(this.id);
    if (!campaign?.live) return undefined;
    const kept = store.play.tableStore(this.id);
    const save: typeof kept.save = async (entry, checkpoint) => {
      const isEdit = entry.record?.patches.some(({ path }) => path[0] === "edition");
      if (isEdit) this.#refuseIfFull();
      await kept.save(entry, checkpoint);
      if (this.#behind || isEdit) this.#catchUpSoon();
    };
    const { ruleset } = this;
    this.#table = new LiveTable({ ruleset, store: { ...kept, save }, run: campaign.runs, dice: dice?.(), onError });
    this.#catchUpSoon();
    return this.#table;
  }

  isConnected(member: string): boolean {
    return [...this.#visitors.keys()].some(({ pass }) => pass.as === "seat" && pass.member === member);
  }

  /** How many visitors have the same pass. */
  sharing(pass: Pass): number {
    return [...this.#visitors.keys()].filter((visitor) => isDeepStrictEqual(visitor.pass, pass)).length;
  }

  enter(visitor: Visitor): void {
    this.#seat(visitor, this.campaign);
    if (visitor.pass.as === "seat") this.#tellGm();
  }

  leave(visitor: Visitor): void {
    const client = this.#visitors.get(visitor);
    if (client) this.#table?.leave(client);
    if (this.#visitors.delete(visitor) && visitor.pass.as === "seat") this.#tellGm();
  }

  /** Says whether there was a table to take the message. */
  receive(visitor: Visitor, message: unknown): boolean {
    const client = this.#visitors.get(visitor);
    if (client) this.#table?.receive(client, message);
    return Boolean(client);
  }

  /** Does one piece of work at a time. Each starts with no step on its way to the disk. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.#work.then(() => this.#whenQuiet(work));
    this.#work = done.catch(() => {});
    return done;
  }

  /** Call in turn, after any change to what is stored. It signs out whoever has lost their pass. */
  changed(): void {
    const campaign = this.#options.store.campaigns.get(this.id);
    const seating = this.#options.store.campaigns.seating(this.id);
    for (const visitor of [...this.#visitors.keys()]) {
      const { pass } = visitor;
      const holds =
        seating &&
        (pass.as === "gm" ||
          (pass.as === "display"
            ? pass.code === seating.displayCode
            : holderOf(seating, pass.member)?.id === pass.player));
      if (campaign && holds) this.#seat(visitor, campaign);
      else {
        this.leave(visitor);
        visitor.signOut();
      }
    }
    this.#tellGm();
  }

  /** Call in turn, when the stored live scene has been ended or replaced. */
  dropTable(): void {
    this.#table = undefined;
    const campaign = this.campaign;
    const visitors = [...this.#visitors.keys()];
    this.#visitors.clear();
    for (const visitor of visitors) this.#seat(visitor, campaign);
  }

  /** Plays a step as the GM. Call in turn. Says why it was refused, if it was. */
  play(step: unknown): Promise<Extract<Reply, { ok: false }> | undefined> {
    return this.#whenQuiet(async () => {
      const { table } = this;
      const id = newId();
      if (!table || table.isWaiting)
        return { id, ok: false, reason: "waiting", message: "The table is waiting for dice. Finish that roll first." };
      let reply: Reply | undefined;
      const send = (text: string): void => {
        reply = JSON.parse(text).reply;
      };
      table.receive({ reader: "gm", send }, { type: "step", id, step });
      await table.settled();
      return reply?.ok === false ? reply : undefined;
    });
  }

  /** Call in turn. Brings the party's changes to the table, and the table's edits to the stored scene. */
  async catchUp(): Promise<boolean> {
    const { table } = this;
    if (!table) return false;
    this.#behind = false;
    let changed = this.#keep(table);
    const { party, live } = this.campaign;
    const sheets = new Map(party.map(({ id, sheet }) => [id, sheet]));
    for (const member of new Set([...Object.keys(live?.roles ?? {}), ...sheets.keys()])) {
      const sheet = sheets.get(member);
      const step = catchUpStep(this.ruleset, table.state, live?.roles[member], sheet);
      if (!step) continue;
      const refusal = await this.play(step);
      this.#behind ||= refusal?.reason === "waiting" || refusal?.reason === "not-saved";
      if (!refusal) changed = this.#keep(table, member) || changed;
    }
    return changed;
  }

  /** `heard` is a member whose changes have just reached the table. */
  #keep({ state }: LiveTable, heard?: string): boolean {
    const { store } = this.#options;
    const campaign = this.campaign;
    const { party, live } = campaign;
    if (!live) return false;
    const before = JSON.stringify(campaign);
    castRoles(this.ruleset, party, live, state, newId);
    for (const [id, role] of Object.entries(live.roles)) {
      const member = party.find((each) => each.id === id);
      if (member && id === heard) live.roles[id] = havingHeard(role, member.sheet);
      if (!member && role.character === null) delete live.roles[id];
    }
    const recast = JSON.stringify(campaign) !== before;
    return store.atomically(() => {
      if (recast) store.campaigns.save(campaign);
      return store.scenes.save(this.id, live.scene, sceneInPlay(state, live)) || recast;
    });
  }

  /** Call while the table's game holds an edit that is not yet saved. */
  #refuseIfFull(): void {
    const { campaign } = this;
    const state = this.#table?.situation.state;
    if (state && campaign.live && !hasRoomFor(this.#options.store, campaign, campaign.live.scene, sceneOf(state)))
      refuse("too-large", CAMPAIGN_FULL);
  }

  #catchUpSoon(): void {
    this.inTurn(async () => {
      if (await this.catchUp()) this.changed();
    }).catch(this.#options.onError);
  }

  async #whenQuiet<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    for (let settled: unknown; settled !== this.#table?.settled(); await settled) settled = this.#table?.settled();
    return work();
  }

  #seat(visitor: Visitor, campaign: CampaignRecord): void {
    const reader = readerFor(visitor.pass, campaign);
    const old = this.#visitors.get(visitor);
    if (old !== undefined && old?.reader === reader) return;
    if (old) this.#table?.leave(old);
    if (reader === undefined) {
      this.#visitors.set(visitor, null);
      visitor.send(frame({ idle: true }));
      return;
    }
    // A table may still have frames for a client that has since been moved or signed out.
    const client: Client = { reader, send: (text) => this.#visitors.get(visitor) === client && visitor.send(text) };
    this.table?.join(client);
    this.#visitors.set(visitor, client);
  }

  #tellGm(): void {
    for (const visitor of this.#visitors.keys()) if (visitor.pass.as === "gm") visitor.send(frame({ changed: true }));
  }
}
