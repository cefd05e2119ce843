import type { Reader } from "../engine/narration.ts";
import type { Patch } from "../engine/patches.ts";
import { sameValue } from "../engine/same-value.ts";
import type { EarlierView } from "../engine/views.ts";
import { BoardFeed, wholeBoard } from "./board-feed.ts";
import { changesBetween } from "./changes.ts";
import type { LogChange } from "./ledger.ts";
import type { GmParts, Reply, SeatParts } from "./protocol.ts";
import { partsFor, type Scenery } from "./screens.ts";

/** One screen. `send` must not throw, nor wait for the screen to read. */
export interface Client {
  readonly reader: Reader;
  send(frame: string): void;
}

/** What one accepted command has to tell, besides the parts that it changed. */
export interface News {
  /** For the GM alone. */
  patches: Patch[] | undefined;
  logs: ReadonlyMap<Reader, LogChange>;
  notices: ReadonlyMap<Reader, string>;
}

type Parts = Partial<GmParts & SeatParts>;

interface Group {
  clients: Set<Client>;
  /** The parts as last sent. A part is never changed in place. */
  shown: Parts;
  earlier: EarlierView | undefined;
  /** The GM has the whole state instead. */
  board: BoardFeed | undefined;
}

/** A frame is put together from fields such as `,"name":1`, so that what several readers get is written out once. */
const field = (name: string, value: unknown): string =>
  value === undefined ? "" : `,"${name}":${JSON.stringify(value)}`;

function send({ clients }: Group, fields: string, replied?: { client: Client; reply: Reply }): void {
  for (const client of clients) {
    const theirs = client === replied?.client ? fields + field("reply", replied.reply) : fields;
    if (theirs) client.send(`{${theirs.slice(1)}}`);
  }
}

/** The fields that bring a group's screens up to date. They depend on what it was shown and is shown, and nothing else. */
function catchUp(group: Group, scenery: Scenery, reader: Reader): string {
  const { shown, board, earlier } = group;
  const { state, stage } = scenery.game;
  const parts: Parts = partsFor(scenery, reader, earlier);
  let fields = field("board", board?.update(scenery.game));
  let name: keyof Parts;
  for (name in parts) {
    if (name === "view" && shown.view && parts.view) {
      const changes = changesBetween(shown.view, parts.view);
      if (changes.length > 0) fields += field("viewChanges", changes);
    } else if (!sameValue(shown[name], parts[name])) fields += field(name, parts[name]);
  }
  group.shown = parts;
  group.earlier = parts.view ? { state, stage, view: parts.view } : undefined;
  return fields;
}

/** The one way out of a table: each reader is sent what has changed for them, and nothing if nothing has. */
export class Audience {
  readonly #groups = new Map<Reader, Group>();

  get size(): number {
    return this.#groups.size;
  }

  readonly connections = (reader: Reader): number => this.#groups.get(reader)?.clients.size ?? 0;

  /** `extras` are the fields of the first frame that are not parts. */
  add(client: Client, scenery: Scenery, extras: object): void {
    const { reader } = client;
    const { game } = scenery;
    const group = this.#groups.get(reader) ?? {
      clients: new Set(),
      shown: {},
      earlier: undefined,
      board: reader === "gm" ? undefined : new BoardFeed(game, reader),
    };
    const board = reader === "gm" ? undefined : wholeBoard(game, reader);
    this.#groups.set(client.reader, group);
    send(group, catchUp(group, scenery, reader));
    group.clients.add(client);
    client.send(JSON.stringify({ fresh: true, board, ...extras, ...group.shown }));
  }

  remove(client: Client): void {
    const group = this.#groups.get(client.reader);
    group?.clients.delete(client);
    if (group?.clients.size === 0) this.#groups.delete(client.reader);
  }

  publish(scenery: Scenery, { patches, logs, notices }: News, replied: { client: Client; reply: Reply }): void {
    let log: LogChange | undefined;
    let logField = "";
    for (const [reader, group] of this.#groups) {
      if (logs.get(reader) !== log) {
        log = logs.get(reader);
        logField = field("log", log);
      }
      const news = (reader === "gm" ? field("patches", patches) : "") + logField + field("notice", notices.get(reader));
      send(group, catchUp(group, scenery, reader) + news, replied);
    }
  }

  /** For what only the GM is shown, such as who is connected. */
  refreshGm(scenery: Scenery): void {
    const group = this.#groups.get("gm");
    if (group) send(group, catchUp(group, scenery, "gm"));
  }
}
