import type { Dice } from "../dice/port.ts";
import { secureDice } from "../dice/secure.ts";
import { Game } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { looseField } from "../engine/schema/tidy.ts";
import type { State } from "../engine/state.ts";
import type { Situation } from "../engine/table.ts";
import { Audience, type Client } from "./audience.ts";
import { carryOut, queuesBehindDice, whyNotEach } from "./commands.ts";
import type { Sender, Turn } from "./desk.ts";
import { type Checkpoint, type Entry, enter, replay } from "./ledger.ts";
import { messageSchema, SENDERS } from "./messages.ts";
import type { Message, Reply } from "./protocol.ts";
import type { Scenery } from "./screens.ts";
import { StoredJournal, type TableStore } from "./table-store.ts";

const ENTRIES_TO_A_CHECKPOINT = 200;
const MOST_QUEUED_EACH = 20;

const NOT_SAVED = "That could not be saved, so it has not happened. The disk may be full: make room, and try again.";
const FAILED = "Trapwright could not play that, and nothing has changed.";

export interface TableOptions {
  ruleset: Ruleset;
  store: TableStore;
  /** Tells this playing of a scene from the campaign's others. */
  run: number;
  dice?: Dice;
  /** A step that could not be saved, or a fault in the program. The table has refused the step and goes on. */
  onError(error: unknown): void;
}

interface Job {
  client: Client;
  sender: Sender;
  message: Message;
}

function reply(client: Client, answer: Reply): void {
  client.send(JSON.stringify({ reply: answer }));
}

function decline(client: Client, id: string, reason: string, message: string): void {
  reply(client, { id, ok: false, reason, message });
}

/** One scene in live play, with no transport in it. It does one thing at a time, and shows nothing that is not on disk. */
export class LiveTable {
  readonly #options: TableOptions;
  readonly #dice: Dice;
  readonly #audience = new Audience();
  /** What is on disk. The game runs ahead of it only while an entry is being saved. */
  readonly #ledger: Checkpoint;
  #game: Game;
  #sinceCheckpoint: number;
  #turns: Promise<void> = Promise.resolve();
  /** Commands behind a step that waits for dice. They are not acknowledged, so their screens send them again after a restart. */
  #queued: Job[] = [];

  constructor(options: TableOptions) {
    const { checkpoint, entries } = options.store.load();
    this.#options = options;
    this.#dice = options.dice ?? secureDice();
    this.#ledger = replay(checkpoint, entries);
    this.#sinceCheckpoint = entries.length;
    this.#game = this.#resume();
  }

  /** The state as it is on disk. */
  get state(): State {
    return this.#ledger.state;
  }

  /** While a step is being saved it is ahead of `state`, so read it once the table has settled. */
  get situation(): Situation {
    return this.#game;
  }

  /** A step has stopped for real dice. */
  get isWaiting(): boolean {
    return this.#ledger.desk.waiting !== null;
  }

  get isEmpty(): boolean {
    return this.#audience.size === 0;
  }

  /** Resolves when all that has been asked so far is done. */
  settled(): Promise<void> {
    return this.#turns;
  }

  join(client: Client): void {
    this.#inTurn(() => {
      const { reader } = client;
      const log = { drop: 0, add: this.#ledger.logs[reader] ?? [] };
      this.#audience.add(client, this.#scenery, reader === "gm" ? { state: this.state, log } : { log });
      this.#audience.refreshGm(this.#scenery);
    });
  }

  leave(client: Client): void {
    this.#inTurn(() => {
      this.#audience.remove(client);
      this.#queued = this.#queued.filter((job) => job.client !== client);
      this.#audience.refreshGm(this.#scenery);
    });
  }

  /** Takes anything that a client sent, parsed from JSON. Every message is answered, once. */
  receive(client: Client, raw: unknown): void {
    const { reader: sender } = client;
    const parsed = messageSchema.safeParse(raw);
    this.#inTurn(async () => {
      if (!parsed.success) {
        const id = looseField(raw, "id");
        return decline(
          client,
          typeof id === "string" ? id.slice(0, 64) : "",
          "bad-message",
          "That message is not one that a table understands.",
        );
      }
      const message = parsed.data;
      if (sender === "display" || !SENDERS[message.type].includes(sender === "gm" ? "gm" : "player")) {
        return decline(client, message.id, "not-allowed", "This screen cannot do that.");
      }
      if (message.run !== undefined && message.run !== this.#options.run)
        return decline(client, message.id, "stale", "That was meant for an earlier scene.");
      await this.#take({ client, sender, message });
      if (this.#queued.length > 0) await this.#takeQueued();
    });
  }

  get #scenery(): Scenery {
    const { connections } = this.#audience;
    return { game: this.#game, ledger: this.#ledger, run: this.#options.run, queued: this.#queued.length, connections };
  }

  #resume(): Game {
    const { ruleset, store } = this.#options;
    return new Game(ruleset, this.#ledger.state, {
      dice: this.#dice,
      journal: new StoredJournal(store, this.#ledger.lastRecord),
    });
  }

  #inTurn(work: () => void | Promise<void>): void {
    this.#turns = this.#turns.then(work).catch(this.#options.onError);
  }

  async #takeQueued(): Promise<void> {
    while (!this.#ledger.desk.waiting) {
      const job = this.#queued.shift();
      if (!job) return;
      await this.#take(job);
      this.#audience.refreshGm(this.#scenery);
    }
  }

  async #take(job: Job): Promise<void> {
    const { client, sender, message } = job;
    const { id } = message;
    if (message.type === "why")
      return reply(client, { id, ok: true, why: whyNotEach(this.#game, sender, message.steps) });
    if (this.#ledger.receipts[sender]?.ids.includes(id)) return reply(client, { id, ok: true });
    if (this.#ledger.desk.waiting && queuesBehindDice(sender, message)) return this.#queue(job);
    const isOnline = (character: number): boolean => this.#audience.connections(character) > 0;
    const turn: Turn = { game: this.#game, dice: this.#dice, isOnline, desk: this.#ledger.desk, notices: new Map() };
    let entry: Entry | undefined;
    try {
      carryOut(turn, sender, message);
      entry = { sender, id, record: turn.record, desk: turn.desk === this.#ledger.desk ? undefined : turn.desk };
      const due = this.#sinceCheckpoint >= ENTRIES_TO_A_CHECKPOINT;
      await this.#options.store.save(entry, due ? this.#ledger : undefined);
      this.#sinceCheckpoint = due ? 1 : this.#sinceCheckpoint + 1;
    } catch (thrown) {
      // The store may refuse what the game has already played.
      if (entry || !(thrown instanceof Refusal)) this.#game = this.#resume();
      if (thrown instanceof Refusal) return decline(client, id, thrown.reason, thrown.message);
      this.#options.onError(thrown);
      return entry ? decline(client, id, "not-saved", NOT_SAVED) : decline(client, id, "failed", FAILED);
    }
    this.#ledger.state = this.#game.state;
    const logs = enter(this.#ledger, entry);
    this.#audience.publish(
      this.#scenery,
      { patches: entry.record?.patches, logs, notices: turn.notices },
      { client, reply: { id, ok: true } },
    );
  }

  /** Its sender hears nothing until its turn comes: the wait may be for a step that they know nothing of. */
  #queue(job: Job): void {
    if (this.#queued.filter(({ sender }) => sender === job.sender).length >= MOST_QUEUED_EACH) {
      decline(job.client, job.message.id, "too-many", "Too much is waiting already.");
      return;
    }
    this.#queued.push(job);
    this.#audience.refreshGm(this.#scenery);
  }
}
