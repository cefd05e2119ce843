import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { DataError, databaseIn, explained, fromLaterVersion, lockFolder, versionOf } from "./data-folder.ts";
import { MIGRATIONS } from "./migrations.ts";

/** Each kind is counted apart, so that routine backups never push out the one from before an upgrade. */
const KEPT = { automatic: 14, manual: 10, "before-upgrade": 3, "before-restore": 3 } as const;
/** Every backup holds every map's picture, so a large collection keeps fewer, or they would fill the disk. */
const MOST_BYTES_OF_A_KIND = 2 * 1024 ** 3;
const ALWAYS_KEPT = 3;
const AUTOMATIC_EVERY_MS = 6 * 60 * 60 * 1000;
const SIDE_FILES = ["-wal", "-shm"];

type Kind = keyof typeof KEPT;

const backupsIn = (folder: string): string => join(folder, "backups");

const stamp = (): string => new Date().toISOString().replace(/[:.]/g, "-");

const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The newest first. */
export function listBackups(folder: string, kind?: Kind): string[] {
  const names = existsSync(backupsIn(folder)) ? readdirSync(backupsIn(folder)) : [];
  return names
    .filter((name) => /^\d{4}-/.test(name) && name.endsWith(`${kind ?? ""}.db`))
    .sort()
    .reverse()
    .map((name) => join(backupsIn(folder), name));
}

/** The copy is one file, and is checked before it takes its name. Play goes on meanwhile. */
async function copy(database: Database.Database, file: string): Promise<void> {
  const partial = `${file}.partial`;
  try {
    writeFileSync(partial, "");
    chmodSync(partial, 0o600);
    // SQLite starts a copy again whenever another connection writes, so one made beside a server takes a single step.
    await database.backup(partial, database.readonly ? { progress: ({ totalPages }) => 2 * totalPages } : undefined);
    const made = new Database(partial);
    made.pragma("journal_mode = DELETE");
    made.close();
    if (versionOf(partial) === "damaged") throw new DataError(`${database.name} is damaged, so it was not copied.`);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

async function copyFile(source: string, file: string): Promise<void> {
  const database = new Database(source, { readonly: true, fileMustExist: true });
  await copy(database, file).finally(() => database.close());
}

async function keep(folder: string, kind: Kind, write: (file: string) => Promise<void>): Promise<string> {
  mkdirSync(backupsIn(folder), { recursive: true, mode: 0o700 });
  const file = join(backupsIn(folder), `${stamp()}-${kind}.db`);
  await write(file);
  let bytes = 0;
  for (const [place, backup] of listBackups(folder, kind).entries()) {
    bytes += statSync(backup).size;
    if (place >= KEPT[kind] || (place >= ALWAYS_KEPT && bytes > MOST_BYTES_OF_A_KIND)) rmSync(backup);
  }
  return file;
}

export const backUp = (database: Database.Database, folder: string, kind: Kind): Promise<string> =>
  keep(folder, kind, (file) => copy(database, file));

/** Makes none while nothing changes, so that an idle server does not push out the older ones. */
export async function backUpIfDue(database: Database.Database, folder: string, now: number): Promise<void> {
  const [newest] = listBackups(folder, "automatic");
  const last = newest ? changedAt(newest) : 0;
  const log = statSync(`${database.name}-wal`, { throwIfNoEntry: false });
  const written = Math.max(changedAt(database.name), log?.size ? log.mtimeMs : 0);
  if (now - last >= AUTOMATIC_EVERY_MS && written > last) await backUp(database, folder, "automatic");
}

/** Works while a server runs. With no `file`, the backup goes beside the automatic ones. Returns where it went. */
export async function backUpFolder(folder: string, file?: string): Promise<string> {
  const source = databaseIn(folder);
  if (!existsSync(source)) throw new DataError(`There is no Trapwright data in ${folder}.`);
  if (file !== undefined && existsSync(file)) throw new DataError(`${file} is there already. Choose another name.`);
  try {
    if (versionOf(source) === "damaged") throw new DataError(`${source} is damaged, so it was not copied.`);
    if (file === undefined) return await keep(folder, "manual", (each) => copyFile(source, each));
    await copyFile(source, file);
    return file;
  } catch (error) {
    throw explained(error, file ?? folder);
  }
}

/** A damaged database cannot be copied page by page, so its files are moved, and never cleared away. */
async function setAside(folder: string): Promise<string | undefined> {
  const file = databaseIn(folder);
  if (!existsSync(file)) return undefined;
  const version = versionOf(file);
  if (version !== "damaged" && version > 0) return keep(folder, "before-restore", (each) => copyFile(file, each));
  const aside = join(folder, `damaged-${stamp()}.db`);
  for (const end of [...SIDE_FILES, ""]) if (existsSync(file + end)) renameSync(file + end, aside + end);
  return aside;
}

/** Returns where the data that it replaced has been kept. */
export async function restoreFolder(folder: string, backup: string): Promise<string | undefined> {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) throw new DataError(`There is no file called ${backup}.`);
  let unlock: (() => void) | undefined;
  try {
    const version = versionOf(backup);
    if (version === "damaged" || version === 0)
      throw new DataError(`${backup} is damaged, or is not a Trapwright backup. Nothing has changed.`);
    if (version > MIGRATIONS.length) throw fromLaterVersion(backup);
    unlock = lockFolder(folder);
    const file = databaseIn(folder);
    // Copied first, since keeping the old data may push out the very backup that is being restored.
    await copyFile(backup, `${file}.restored`);
    const kept = await setAside(folder);
    for (const end of SIDE_FILES) rmSync(file + end, { force: true });
    renameSync(`${file}.restored`, file);
    return kept;
  } catch (error) {
    throw explained(error, folder);
  } finally {
    unlock?.();
  }
}
