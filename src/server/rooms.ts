import { reject } from "../campaign/rejection.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { quoted } from "../engine/schema/words.ts";
import { missingCampaign, Room, type RoomOptions } from "./room.ts";

/** The campaigns that are in memory. */
export class Rooms {
  readonly #options: RoomOptions;
  readonly #rulesets: readonly Ruleset[];
  readonly #rooms = new Map<string, Room>();
  readonly #lately = new Set<Room>();

  constructor(rulesets: readonly Ruleset[], options: RoomOptions) {
    this.#rulesets = rulesets;
    this.#options = options;
  }

  get loaded(): Room[] {
    return [...this.#rooms.values()];
  }

  ruleset(id: string): Ruleset {
    return (
      this.#rulesets.find((each) => each.id === id) ??
      reject("invalid", `This Trapwright has no game called ${quoted(id)}.`)
    );
  }

  get(id: string): Room {
    const room = this.#rooms.get(id) ?? this.#open(id);
    this.#lately.add(room);
    return room;
  }

  /** Forgets each room that has nobody in it, and has not been asked for since the last call. */
  async unloadIdle(): Promise<void> {
    const idle = this.loaded.filter((room) => room.isEmpty && !this.#lately.has(room));
    this.#lately.clear();
    for (const room of idle) await room.inTurn(() => this.#lately.has(room) || this.#rooms.delete(room.id));
  }

  /** Resolves when all that has been asked of any room is on disk. */
  async settled(): Promise<void> {
    // A room's last step may give it one more piece of work.
    for (const room of [...this.loaded, ...this.loaded]) await room.inTurn(() => {});
  }

  #open(id: string): Room {
    const campaign = this.#options.store.campaigns.get(id) ?? missingCampaign();
    const room = new Room(id, this.ruleset(campaign.ruleset), this.#options);
    this.#rooms.set(id, room);
    return room;
  }
}
