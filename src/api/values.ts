import type { Kinds } from "../engine/ruleset.ts";
import type { Scene } from "../engine/state.ts";

/** The body of every answer whose status is 400 or more. 401: sign in again. 409: someone else changed it first. */
export interface ApiError {
  message: string;
  /** A fault in a value has a `path` into it, and one in a file has a `line` and `column`. */
  faults?: { message: string; path?: (string | number)[]; line?: number; column?: number }[];
}

export interface GameName {
  /** The ruleset's id. */
  ruleset: string;
  title: string;
}

export interface SceneSummary {
  id: string;
  name: string;
  traps: number;
  monsters: number;
  mapped: boolean;
  live: boolean;
}

export interface CampaignSummary extends GameName {
  id: string;
  name: string;
  /** The characters' names. */
  party: string[];
  scenes: SceneSummary[];
  /** The id of the live scene. */
  live: string | null;
}

export interface Member<K extends Kinds = Kinds> {
  /** Lasts through renames. */
  id: string;
  sheet: K["character"]["sheet"];
}

export interface Campaign<K extends Kinds = Kinds> extends Omit<CampaignSummary, "party"> {
  party: Member<K>[];
  /** By member: their character's id in the live scene's state. */
  cast: Record<string, number>;
}

export interface SceneDetail<K extends Kinds = Kinds> extends SceneSummary {
  /** Rises with every change. */
  version: number;
  /** As it would start now, with the party in it. For the live scene, as it started, with every edit since. */
  scene: Scene<K>;
}

export interface Link {
  url: string;
  /** The link's QR code, as an SVG document. */
  qr: string;
}

export interface Seats {
  /** Can be typed at /join, in any letter case. */
  code: string;
  /** The best address first. With the network switch off there is one, which works on this computer alone. */
  join: Link[];
  display: Link[];
  network: Network;
  /** One for each member of the party. */
  seats: {
    member: string;
    name: string;
    taken: boolean;
    connected: boolean;
    /** A player wants this one as a second character: the names of those that they have already. */
    askedBy: string[] | null;
  }[];
}

export interface Network {
  /** Other devices can connect. */
  open: boolean;
  /** Where they would find this server, the likeliest first. Empty if this computer is on no network. */
  origins: string[];
  /** `--public-url` was given, so the links use it whatever the switch says. */
  public: boolean;
}

/** What a phone is told of a campaign that it has joined. */
export interface Lobby extends GameName {
  id: string;
  name: string;
  /** `asked`: this phone wants it as a second character, and the GM has not yet said. */
  characters: { id: string; name: string; seat: "free" | "taken" | "mine" | "asked" }[];
}

export interface DisplayedCampaign extends GameName {
  id: string;
  name: string;
}

export interface SavedTrap<K extends Kinds = Kinds> {
  id: string;
  ruleset: string;
  trap: K["trap"]["sheet"];
}

/**
 * The sockets are /socket/gm/CAMPAIGN, /socket/seat/CAMPAIGN/MEMBER and /socket/display/CAMPAIGN, and each asks for its
 * own cookie. The bare text `ping` is answered with `pong`. These frames are the server's own, and every other is a
 * `GmFrame` or a `SeatFrame`.
 */
export type ServerFrame =
  /** No scene is live, or this seat's character is not in it. A `fresh` frame follows by itself. */
  | { idle: true }
  /** To the GM alone: the campaign, its party, its scenes or its seats have changed, so fetch them again. */
  | { changed: true };

/** Signed out, freed, revoked or deleted: do not connect again. After any other code, do. */
export type SignedOutCode = 4401;
