import type { Line } from "../engine/narration.ts";
import type { Patch } from "../engine/patches.ts";
import type { Kinds } from "../engine/ruleset.ts";
import type { State } from "../engine/state.ts";
import type { Step } from "../engine/step.ts";
import type { SeatView } from "../engine/views.ts";
import type { SeenTerrain } from "../grid/seen-terrain.ts";
import type { Change } from "./changes.ts";

/** What a screen asks of the table. A player names a trap by its `handle`. */
export type Command =
  | { type: "step"; step: unknown }
  /** Answers a prompt with what real dice showed, or with no `value` has the program roll. The GM may answer any. */
  | { type: "roll"; prompt: string; value?: number | undefined }
  /** The GM has the program make every roll that is waited for. */
  | { type: "roll-all" }
  | { type: "prefer"; byHand: boolean }
  /** With no map, a player asks to go on or back, or says what they do, and the GM resolves it. */
  | { type: "ask"; wish: Wish; note?: string | undefined }
  /** A player offers a trap's sheet for the GM to approve. */
  | { type: "design"; trap: unknown }
  | { type: "agree"; request: string; agrees: boolean }
  | { type: "withdraw"; request: string }
  /** The GM's word, for the helpers too. `step` is played in place of what was asked, once for all the requests. */
  | { type: "decide"; requests: string[]; accepts: boolean; step?: unknown; note?: string | undefined }
  | { type: "control"; paused?: boolean | undefined; holding?: boolean | undefined }
  /** Why each of these steps would be refused. It changes nothing. */
  | { type: "why"; steps: unknown[] };

export type Wish = "on" | "back" | "other";

/**
 * A command with an id that was accepted before is acknowledged again and not played. A screen makes the id from the
 * command and its `accepted` count, so that a retry, a double tap and a second tab all give the same one.
 */
export type Message = Command & {
  id: string;
  /** The `run` that the screen was showing. A message meant for an earlier scene is refused. */
  run?: number | undefined;
};

export type Reply =
  { id: string; ok: true; why?: (string | null)[] } | { id: string; ok: false; reason: string; message: string };

/** A roll that someone must make with real dice. */
export interface Prompt {
  key: string;
  label: string;
  /** The character or trap that it is for. */
  owner: string;
  /** Who is asked: a character's name, or null for the GM. */
  roller: string | null;
  dice: string;
  least: number;
  most: number;
}

/** A step that has stopped for real dice. */
export interface Wait {
  /** The facts so far. */
  lines: Line[];
  /** A player gets only their own. */
  prompts: Prompt[];
}

/** Something that a player has asked for, which waits for the GM or for helpers. */
export interface RequestView {
  key: string;
  from: string;
  kind: "step" | "design" | Wish;
  /** For a step: its verb, and this reader's name for its trap. For a design: the trap's name. */
  verb?: string;
  trap?: string;
  note?: string;
  helpers: { name: string; agreed: boolean }[];
  needsGm: boolean;
  /** For the GM: the step that accepting would play. */
  step?: Step;
}

export interface LogEntry extends Line {
  /** The first line of its step. */
  opens?: true;
}

export interface Controls {
  /** No seat can act. */
  paused: boolean;
  /** Every seat's step waits for the GM. */
  holding: boolean;
  /** This reader rolls real dice. */
  byHand: boolean;
}

interface Parts {
  /** Counts the scenes that this campaign has started. */
  run: number;
  /** How many of this reader's own commands have been accepted. */
  accepted: number;
  controls: Controls;
  wait: Wait | null;
  requests: RequestView[];
}

export interface GmParts extends Parts {
  /** What an undo and a redo would reverse. */
  history: { undo: string | null; redo: string | null };
  /** Characters whose player is connected, and the number of Displays. */
  online: { characters: string[]; displays: number };
  /** Commands that wait behind the dice. */
  queued: number;
}

export interface SeatParts<K extends Kinds = Kinds> extends Parts {
  /** Null for a player whose character is not in the scene. */
  view: SeatView<K> | null;
  /** For a player: their own sheet and the house rules, with which they can try out a design. */
  own: { sheet: K["character"]["sheet"]; setting: Omit<K["setting"], "name" | "map"> } | null;
}

export interface BoardFrame {
  width: number;
  height: number;
  feetPerSquare: number;
  /** The map has a picture, to be fetched as tiles. */
  pictured?: true;
}

export interface BoardUpdate {
  /** Forget the map, and start one of this size. */
  fresh?: BoardFrame;
  /** Tiles that were fetched before this are out of date. */
  newPicture?: true;
  /** Chunks to forget, before anything is added. */
  drop?: string[];
  /** By chunk: squares that are newly seen, and what lies in them or on their edges. */
  add?: Record<string, SeenTerrain>;
}

interface Envelope {
  /** This frame holds everything: forget what came before. */
  fresh?: true;
  /** Take `drop` lines off the end of the log, then add these. */
  log?: { drop: number; add: LogEntry[] };
  reply?: Reply;
  notice?: string;
}

/** A frame holds only the parts that changed, and a reader for whom nothing changed is sent none. */
export type GmFrame<K extends Kinds = Kinds> = Envelope & Partial<GmParts> & { state?: State<K>; patches?: Patch[] };

/** A view that the screen already holds is not sent again: `viewChanges` says where it differs. */
export type SeatFrame<K extends Kinds = Kinds> = Envelope &
  Partial<SeatParts<K>> & { viewChanges?: Change[]; board?: BoardUpdate | null };
