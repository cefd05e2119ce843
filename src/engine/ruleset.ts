import type * as z from "zod";
import type { Bounds } from "../grid/region.ts";
import type { Square } from "../grid/square.ts";
import type { Terrain } from "../grid/terrain.ts";
import type { Card } from "./card.ts";
import type { SheetLayout } from "./columns.ts";
import type { Generator } from "./generator/generation.ts";
import type { OddsRules } from "./odds/odds.ts";
import type { PaperAids } from "./paper.ts";
import type { Refusal } from "./refusal.ts";
import type { Setting } from "./schema/sheets.ts";
import type { Fault } from "./schema/tidy.ts";
import type { Seat } from "./seats.ts";
import type { Tactics } from "./simulation/plan.ts";
import type { Character, Trap } from "./state.ts";
import type { StepRule } from "./step.ts";
import type { Situation, Table } from "./table.ts";

/** What is worked out once from a trap's sheet, and kept outside the state. */
export interface Layout {
  /** Nobody outside it can set the trap off or notice it. */
  reach: Bounds | undefined;
}

/** One line that sums a piece up for a person. */
export interface Summarised {
  summary: string;
}

/** The types that a ruleset fills in. */
export interface Kinds {
  setting: Setting;
  character: Character;
  trap: Trap;
  play: object;
  layout: Layout;
  /** The state of play that `adjust` can set. */
  characterChanges: object;
  trapChanges: object;
  /** Its own steps, as they are typed. */
  step: { do: string };
  playView: object;
  characterView: Summarised;
  trapView: Summarised;
  seatPlayView: object;
  selfView: Summarised;
  companionView: Summarised;
  knownTrapView: Summarised;
  /** The exact odds of one trap. */
  odds: { characters: Record<string, object> };
}

export type FieldsSchema<Value> = z.ZodType<Value> & { shape: z.core.$ZodShape };

export interface RollKind {
  /** How a person is asked for it. */
  label: string;
  /** Whose name picks it out in `rolls`. */
  owner: "character" | "trap";
  /** Who throws the dice at a table. */
  roller: "owner" | "gm";
}

/** How someone came to be where they are. */
export interface Entry {
  from: Square;
  to: Square;
  how: "step" | "landing" | "teleport";
}

/** All that the table needs to know of a game. */
export interface Ruleset<K extends Kinds = Kinds> {
  id: string;
  title: string;
  schemas: {
    setting: FieldsSchema<K["setting"]>;
    character: FieldsSchema<K["character"]["sheet"]>;
    trap: FieldsSchema<K["trap"]["sheet"]>;
    characterChanges: FieldsSchema<K["characterChanges"]>;
    trapChanges: FieldsSchema<K["trapChanges"]>;
  };
  sheetLayout?: SheetLayout;
  rolls: Readonly<Record<string, RollKind>>;
  /** Its own steps. One with the same verb and `needs` as a step of the table replaces that step. */
  steps: readonly StepRule<K>[];

  /** What a schema cannot see: fields that disagree with each other or with the map. Paths start at the sheet. */
  characterFaults(sheet: K["character"]["sheet"]): Fault[];
  trapFaults(sheet: K["trap"]["sheet"], terrain: Terrain | undefined): Fault[];

  startPlay(setting: K["setting"]): K["play"];
  startCharacter(character: Character<K["character"]["sheet"]>): K["character"];
  startTrap(trap: Trap<K["trap"]["sheet"]>): K["trap"];
  /** Like `trapFaults`, it may go by the map's size and scale, but not by its rock or walls: it is kept when they change. */
  layOut(sheet: K["trap"]["sheet"], setting: K["setting"]): K["layout"];

  /** How a campaign keeps its characters between scenes. */
  party: {
    /** What a new character's sheet says, besides their name. */
    starter: object;
    /** The fields besides `at` that say where someone starts, and so belong to each scene. */
    placeFields: readonly string[];
    /** Their sheet, with the wounds and belongings that they have now. */
    carriedOut(character: K["character"]): K["character"]["sheet"];
    rested(sheet: K["character"]["sheet"]): K["character"]["sheet"];
  };

  isDown(character: K["character"]): boolean;
  whyNotMove?(situation: Situation<K>): Refusal | undefined;
  /** Resolves the triggers that an entry meets, and says whether the mover halts. */
  enter(table: Table<K>, mover: K["character"], entry: Entry): boolean;
  /** The notice check, for someone who is up. Says whether they noticed a trap. */
  notice(table: Table<K>, character: K["character"]): boolean;
  /** Sets an armed trap off by the GM's hand. */
  spring(table: Table<K>, trap: K["trap"]): void;
  /** Plays a round, the delayed links that are due included. */
  round(table: Table<K>): void;
  afterStep?(table: Table<K>): void;

  /** Called after any change by the GM to the piece, with its new sheet in place. Refuses what is out of range. */
  adjustCharacter(table: Table<K>, character: K["character"], changes: K["characterChanges"]): void;
  adjustTrap(table: Table<K>, trap: K["trap"], changes: K["trapChanges"]): void;

  card(situation: Situation<K>, trap: K["trap"]): Card;
  paper?(situation: Situation<K>, trap: K["trap"]): PaperAids;
  odds?: OddsRules<K>;
  generator?: Generator<K>;
  /** How a party meets a trap, for `simulate`. */
  tactics?: Tactics<K>;
  /** What the GM sees. */
  gmView: {
    play(situation: Situation<K>): K["playView"];
    character(situation: Situation<K>, character: K["character"]): K["characterView"];
    trap(situation: Situation<K>, trap: K["trap"]): K["trapView"];
  };
  /**
   * What a seat sees, built up field by field. `companion` is never called for a monster. It and `self` are asked again
   * only when that character, the seat's own, the traps, `play` or the stage has changed, so they read nothing else.
   */
  seatView: {
    play(situation: Situation<K>, seat: Seat<K>): K["seatPlayView"];
    self(situation: Situation<K>, character: K["character"], seat: Seat<K>): K["selfView"];
    companion(situation: Situation<K>, character: K["character"], seat: Seat<K>): K["companionView"];
    trap(situation: Situation<K>, trap: K["trap"], seat: Seat<K>): K["knownTrapView"];
  };
}
