import * as z from "zod";
import { actors, characterNamed, trapNamed } from "../../../engine/lookup.ts";
import { type Leg, march } from "../../../engine/march.ts";
import { name, oneOrList } from "../../../engine/schema/fields.ts";
import { defineStep } from "../../../engine/step.ts";
import { gmDid } from "../../../engine/table-narration.ts";
import type { Table } from "../kinds.ts";
import * as say from "../narration/moving.ts";
import { type Character, type Trap, zoneOf } from "../state.ts";
import { ZONES, type Zone } from "../terms.ts";
import { enterTrigger } from "./going-off.ts";

/** Its place in ZONES, found more quickly than by `indexOf`. */
const depthOf = (zone: Zone): number => (zone === "away" ? 0 : zone === "near" ? 1 : zone === "area" ? 2 : 3);

/** A30: a move passes through the zones in order, each judged like a square. A class, since a simulation makes millions. */
export class ZoneWalk implements Leg {
  readonly mover: Character;
  readonly stops: number;
  private readonly table: Table;
  private readonly trap: Trap;
  private readonly start: number;
  private readonly direction: number;

  constructor(table: Table, who: Character, trap: Trap, goal: Zone) {
    this.mover = who;
    this.table = table;
    this.trap = trap;
    this.start = depthOf(zoneOf(who, trap));
    const offset = depthOf(goal) - this.start;
    this.direction = offset < 0 ? -1 : 1;
    this.stops = Math.abs(offset);
  }

  take(stop: number): void {
    this.trap.zones[this.mover.id] = this.zoneAfter(stop + 1);
  }

  judge(stop: number): boolean {
    return this.zoneAfter(stop + 1) === "trigger" && enterTrigger(this.table, this.mover, this.trap);
  }

  tell(taken: number): void {
    const { mover: who, trap } = this;
    this.table.log?.tell(say.changedZone, { who, trap, zone: this.zoneAfter(taken), moved: taken > 0 });
  }

  private zoneAfter(stops: number): Zone {
    return ZONES[this.start + stops * this.direction] ?? "trigger";
  }
}

export const moveToZone = defineStep({
  verb: "move",
  summary: "Moves one character or a group to a zone of a trap, through each zone between.",
  needs: "no-map",
  seat: true,
  needsApproval: true,
  gmsHand: true,
  fields: () => ({ who: oneOrList(name), trap: name, zone: z.enum(ZONES) }),
  play(table: Table, step) {
    const movers = actors(table, step.who);
    const trap = trapNamed(table, step.trap);
    march(
      table,
      movers.map((who) => new ZoneWalk(table, who, trap, step.zone)),
    );
  },
});

export const placeInZone = defineStep({
  verb: "place",
  summary: "Puts a character in a zone of a trap. Nothing goes off, and nothing is noticed.",
  needs: "no-map",
  gmsHand: true,
  fields: () => ({ who: name, trap: name, zone: z.enum(ZONES) }),
  play(table: Table, step) {
    const who = characterNamed(table, step.who);
    const trap = trapNamed(table, step.trap);
    trap.zones[who.id] = step.zone;
    table.log?.tell(gmDid, `places ${who.sheet.name} ${say.zoneText(step.zone, trap.sheet.name)}`);
  },
});
