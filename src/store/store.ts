import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { KEPT_AFTER_DELETING_MS } from "../campaign/party.ts";
import { backUp, backUpIfDue, listBackups } from "./backups.ts";
import { CampaignRows } from "./campaign-rows.ts";
import { DataError, databaseIn, explained, fromLaterVersion, lockFolder, versionOf } from "./data-folder.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import { PictureRows } from "./picture-rows.ts";
import { PlayRows } from "./play-rows.ts";
import { SceneRows } from "./scene-rows.ts";
import { TrapRows } from "./trap-rows.ts";

function damaged(folder: string): DataError {
  const [newest] = listBackups(folder);
  const advice = newest
    ? `To go back to the newest backup, run: trapwright restore "${newest}" --data "${folder}"`
    : "There is no backup beside it. Bring one back with trapwright restore, or move the file away to start afresh.";
  return new DataError(`${databaseIn(folder)} is damaged, and has been left as it is. ${advice}`);
}

async function openDatabase(folder: string, migrations: readonly string[]): Promise<Database.Database> {
  const file = databaseIn(folder);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  // SQLite would open a protected file for reading only, and the GM would learn of it at the first step.
  for (const path of size === undefined ? [folder] : [folder, file]) accessSync(path, constants.W_OK);
  const version = size ? versionOf(file) : 0;
  // A blank file beside backups has lost its contents.
  if (version === "damaged" || (size === 0 && listBackups(folder).length > 0)) throw damaged(folder);
  if (version > migrations.length) throw fromLaterVersion(file);
  // It holds the GM's key, and SQLite gives its side files the same mode.
  if (size === undefined) writeFileSync(file, "", { mode: 0o600, flag: "wx" });
  const database = new Database(file);
  try {
    // Without `fullfsync`, a Mac leaves a commit in the drive's cache. Other systems ignore it.
    database.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    );
    if (version === migrations.length) return database;
    if (version > 0) await backUp(database, folder, "before-upgrade");
    migrate(database, version, migrations);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** One data folder, open for one process. Whatever a method writes is on disk when it returns or resolves. */
export class Store {
  readonly database: Database.Database;
  readonly campaigns: CampaignRows;
  readonly scenes: SceneRows;
  readonly pictures: PictureRows;
  readonly play: PlayRows;
  readonly traps: TrapRows;
  readonly #folder: string;
  readonly #unlock: () => void;

  private constructor(folder: string, database: Database.Database, unlock: () => void) {
    this.#folder = folder;
    this.#unlock = unlock;
    this.database = database;
    this.campaigns = new CampaignRows(database);
    this.scenes = new SceneRows(database);
    this.pictures = new PictureRows(database);
    this.play = new PlayRows(database);
    this.traps = new TrapRows(database);
  }

  static async open(folder: string, migrations = MIGRATIONS): Promise<Store> {
    let unlock: (() => void) | undefined;
    try {
      unlock = lockFolder(folder);
      return new Store(folder, await openDatabase(folder, migrations), unlock);
    } catch (error) {
      unlock?.();
      throw explained(error, folder);
    }
  }

  /** All of its writes, or none. */
  atomically<Result>(work: () => Result): Result {
    return this.database.transaction(work)();
  }

  setting(name: string): string | undefined {
    return this.database.prepare<[string], string>("SELECT value FROM settings WHERE name = ?").pluck().get(name);
  }

  set(name: string, value: string): void {
    this.database.prepare("INSERT OR REPLACE INTO settings VALUES (?, ?)").run(name, value);
  }

  /** Makes a backup if one is due, and forgets what was deleted long ago. */
  async upkeep(now: number): Promise<void> {
    await backUpIfDue(this.database, this.#folder, now);
    for (const table of ["campaigns", "scenes", "traps"])
      this.database.prepare(`DELETE FROM ${table} WHERE deleted_at < ?`).run(now - KEPT_AFTER_DELETING_MS);
    this.pictures.collect(now);
  }

  close(): void {
    this.database.close();
    this.#unlock();
  }
}
