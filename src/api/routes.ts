import type { LogLine } from "../engine/journal.ts";
import type { Kinds } from "../engine/ruleset.ts";
import type { PictureSheet } from "../engine/schema/sheets.ts";
import type { LibraryEntry } from "../formats/library.ts";
import type {
  Campaign,
  CampaignSummary,
  DisplayedCampaign,
  GameName,
  Lobby,
  Member,
  Network,
  SavedTrap,
  SceneDetail,
  Seats,
} from "./values.ts";

export type * from "./values.ts";

type Done = { ok: true };
type Named = { name: string };
/** The whole text of a file that the user chose. */
type Upload = { text: string };
/** `pictures` are those that were uploaded with it, as in map-api.ts. */
type PicturedUpload = Upload & { pictures?: Record<string, string> | undefined };
/** Not JSON: a file sent as an attachment, for a plain link to point at. */
export type Download = string | AsyncIterable<Uint8Array>;

/**
 * Every HTTP route, with its JSON `body` and its `reply`. A route with no `body` is sent none. Whatever is deleted
 * comes back with `restore`, for thirty days. The pages are `/#key=SECRET`, `/join#CODE` and `/display#CODE`.
 */
export interface Api<K extends Kinds = Kinds> {
  /** Trades the key in the GM's link for a cookie. */
  "POST /api/sign-in/gm": { body: { key: string }; reply: Done };
  /** Trades a join code for this campaign's seat cookie. A phone that has joined before keeps its characters. */
  "POST /api/sign-in/seat": { body: { code: string }; reply: Lobby };
  /** Trades the code in the Display's link for this campaign's display cookie. */
  "POST /api/sign-in/display": { body: { code: string }; reply: DisplayedCampaign };

  /** The campaigns that this phone has joined, the last joined first: for /join with no code. It may be empty. */
  "GET /api/seat": { reply: Lobby[] };
  /** Who can be picked. Ask again every few seconds while choosing, or while waiting for the GM's approval. */
  "GET /api/seat/:campaign": { reply: Lobby };
  /** Picks a character. The first is `mine` at once, a further one is `asked`, and a taken one gets 409. */
  "PUT /api/seat/:campaign/claims/:member": { reply: Lobby };
  /** Gives a character up, or stops asking for one. */
  "DELETE /api/seat/:campaign/claims/:member": { reply: Lobby };
  /** The campaigns that this browser may display: for /display with no code. It may be empty. */
  "GET /api/display": { reply: DisplayedCampaign[] };

  /** Home: every campaign with its scenes, and the games that a new one can use. 401 if not signed in. */
  "GET /api/campaigns": { reply: { campaigns: CampaignSummary[]; games: GameName[] } };
  /** A new campaign, with no party and no scenes. */
  "POST /api/campaigns": { body: Named & { ruleset: string }; reply: Campaign<K> };
  /** A campaign file becomes a new campaign. */
  "POST /api/campaigns/import": { body: PicturedUpload; reply: Campaign<K> };
  "GET /api/campaigns/:campaign": { reply: Campaign<K> };
  "PATCH /api/campaigns/:campaign": { body: Named; reply: Campaign<K> };
  "DELETE /api/campaigns/:campaign": { reply: Done };
  "POST /api/campaigns/:campaign/restore": { reply: Campaign<K> };
  /** Replies with the copy, which has the party and the scenes, and no seats or live scene. */
  "POST /api/campaigns/:campaign/duplicate": { reply: Campaign<K> };
  /** The party and the scenes in one file, with no secret in it. With pictures, it is a zip file. */
  "GET /api/campaigns/:campaign/export": { reply: Download };

  /** Adds a character: the game's starter sheet, with any fields that `sheet` gives in place of its own. */
  "POST /api/campaigns/:campaign/party": { body: { sheet?: object }; reply: Member<K> };
  /**
   * Many whole sheets at once, all or none, matched to members by name. `add` skips those who are there already,
   * `merge` gives them their new sheets, and `replace` also deletes whoever is not in the list.
   */
  "PUT /api/campaigns/:campaign/party": {
    body: { sheets: unknown[]; mode: "add" | "merge" | "replace" };
    reply: Campaign<K>;
  };
  /** Heals everyone, in the live scene too. */
  "POST /api/campaigns/:campaign/party/rest": { reply: Campaign<K> };
  /** Changes only the fields named, as in `{ skills: { perception: 4 } }`. Null clears a field. */
  "PATCH /api/campaigns/:campaign/party/:member": { body: { changes: object }; reply: Member<K> };
  "DELETE /api/campaigns/:campaign/party/:member": { reply: Done };
  "POST /api/campaigns/:campaign/party/:member/restore": { reply: Member<K> };
  "POST /api/campaigns/:campaign/party/:member/duplicate": { reply: Member<K> };

  /** A new scene: empty, or from a scene value such as a library entry's. */
  "POST /api/campaigns/:campaign/scenes": { body: Named & { scene?: unknown }; reply: SceneDetail<K> };
  /** A scene file becomes a new scene. `offered` are its heroes who are not in the party: add them with `PUT …/party`. */
  "POST /api/campaigns/:campaign/scenes/import": {
    body: PicturedUpload;
    /** `missingPicture` is one that the file names, and that did not come with it. The scene is saved without. */
    reply: SceneDetail<K> & { offered: K["character"]["sheet"][]; missingPicture?: PictureSheet };
  };
  "GET /api/campaigns/:campaign/scenes/:scene": { reply: SceneDetail<K> };
  /** Replaces it whole, keeping only the places of the party. 409 if `version` is old, or if the scene is live. */
  "PUT /api/campaigns/:campaign/scenes/:scene": { body: { version: number; scene: unknown }; reply: SceneDetail<K> };
  /** Plays one `edit`, `adjust`, `place` or `fog` step on it, live or not, as in `{ do: "edit", addTrap }`. It needs no version. */
  "POST /api/campaigns/:campaign/scenes/:scene/edits": { body: { step: unknown }; reply: SceneDetail<K> };
  "PATCH /api/campaigns/:campaign/scenes/:scene": { body: Named; reply: SceneDetail<K> };
  /** A live scene is ended first. */
  "DELETE /api/campaigns/:campaign/scenes/:scene": { reply: Done };
  "POST /api/campaigns/:campaign/scenes/:scene/restore": { reply: SceneDetail<K> };
  "POST /api/campaigns/:campaign/scenes/:scene/duplicate": { reply: SceneDetail<K> };
  /** A scene file, with the party in it. With a picture, it is a zip file. */
  "GET /api/campaigns/:campaign/scenes/:scene/export": { reply: Download };
  /** Makes it live, after ending any other. If it is live already, play goes on where it was. */
  "POST /api/campaigns/:campaign/scenes/:scene/start": { reply: Campaign<K> };

  /** Ends the live scene, and the party carries out its wounds and cash. */
  "POST /api/campaigns/:campaign/live/end": { reply: Campaign<K> };
  /** Starts the live scene again. Edits to it are kept, and the party carries nothing out. */
  "POST /api/campaigns/:campaign/live/reset": { reply: Campaign<K> };
  /** The GM's whole log of the live scene. The socket sends only its end. */
  "GET /api/campaigns/:campaign/live/log": { reply: LogLine[] };

  /** The join code, the links with their QR codes, and who has which character. */
  "GET /api/campaigns/:campaign/seats": { reply: Seats };
  /** The GM's word on a second character. */
  "POST /api/campaigns/:campaign/seats/:member/decide": { body: { accepts: boolean }; reply: Seats };
  /** Anyone who has joined can pick the character again. */
  "POST /api/campaigns/:campaign/seats/:member/free": { reply: Seats };
  /** Signs the character's player out for good, and changes the join code. */
  "POST /api/campaigns/:campaign/seats/:member/revoke": { reply: Seats };
  /** Signs every Display out, and changes its link. */
  "POST /api/campaigns/:campaign/display/revoke": { reply: Seats };
  /** The network switch, for the whole server. */
  "PUT /api/network": { body: { open: boolean }; reply: Network };

  /** The ready-made traps of every game. Search them with `searchLibrary`. */
  "GET /api/library": { reply: LibraryEntry[] };
  /** The GM's own traps, across campaigns, the newest first. */
  "GET /api/traps": { reply: SavedTrap<K>[] };
  /** Saves a trap. With the `id` of a saved one, it takes that one's place. */
  "POST /api/traps": { body: { ruleset: string; trap: unknown; id?: string }; reply: SavedTrap<K> };
  "DELETE /api/traps/:trap": { reply: Done };
  "POST /api/traps/:trap/restore": { reply: SavedTrap<K> };
  /** All of them in one file. */
  "GET /api/traps/export": { reply: Download };
  /** Adds the traps of such a file, or of a scene file, and replies with those that were new. */
  "POST /api/traps/import": { body: Upload; reply: SavedTrap<K>[] };
}

export type Route = keyof Api;

export type BodyOf<R extends Route> = Api[R] extends { body: infer Body } ? Body : undefined;

export type ReplyOf<R extends Route, K extends Kinds = Kinds> = Api<K>[R]["reply"];

type NamesIn<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | NamesIn<Tail>
    : Rest
  : never;

/** The ids that a route's address takes, as in `{ campaign, member }`. */
export type ParamsOf<R extends Route> = Record<NamesIn<R>, string>;
