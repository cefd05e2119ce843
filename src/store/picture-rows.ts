import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { Database } from "better-sqlite3";
import type { HeldPicture } from "../api/maps.ts";

/** Each part is written or read in a turn of its own, and is small enough that no table notices. */
const PART_BYTES = 1024 * 1024;

/** Long enough to line up a grid, or to undo a change of map. */
const KEPT_UNUSED_MS = 24 * 60 * 60 * 1000;

/** Maps' pictures, as they were brought in. Scenes name them by `file`, and any number can share one. */
export class PictureRows {
  readonly #database: Database;
  #adding: Promise<unknown> = Promise.resolve();

  constructor(database: Database) {
    this.#database = database;
  }

  get(file: string): HeldPicture | undefined {
    return this.#database
      .prepare<[string], HeldPicture>("SELECT file, width, height FROM pictures WHERE file = ? AND whole")
      .get(file);
  }

  /** In bytes. */
  size(file: string): number {
    const sum = this.#database.prepare<[string], number>(
      "SELECT sum(length(bytes)) FROM picture_parts WHERE picture = ?",
    );
    return sum.pluck().get(file) ?? 0;
  }

  /** Copies it from `path`, all or nothing. */
  add(picture: HeldPicture, path: string, signal?: AbortSignal): Promise<void> {
    const added = this.#adding.then(() => this.#add(picture, path, signal));
    this.#adding = added.catch(() => {});
    return added;
  }

  read(file: string): Readable {
    const partOf = this.#database
      .prepare<[string, number], Buffer>("SELECT bytes FROM picture_parts WHERE picture = ? AND part = ?")
      .pluck();
    async function* parts(): AsyncGenerator<Buffer> {
      for (let part = 0, bytes = partOf.get(file, part); bytes; bytes = partOf.get(file, ++part)) {
        yield bytes;
        await setImmediate();
      }
    }
    return Readable.from(parts(), { objectMode: false });
  }

  /** Forgets each picture that has been of no use for a day. A deleted scene still uses its own, as does a step that can be undone. */
  collect(now: number): void {
    const run = (statement: string, ...values: number[]): unknown => this.#database.prepare(statement).run(...values);
    const inAScene = "EXISTS (SELECT 1 FROM scenes WHERE picture = file)";
    const inPlay = ["entries", "checkpoints"].map((table) => `EXISTS (SELECT 1 FROM ${table} WHERE instr(body, file))`);
    run(`UPDATE pictures SET unused_since = NULL WHERE unused_since IS NOT NULL AND ${inAScene}`);
    run(`UPDATE pictures SET unused_since = ? WHERE unused_since IS NULL AND NOT ${inAScene}`, now);
    run(`DELETE FROM pictures WHERE unused_since < ? AND NOT (${inPlay.join(" OR ")})`, now - KEPT_UNUSED_MS);
  }

  /** A part need not wait for the disk: the next ordinary commit, which makes the picture whole, waits for them all. */
  #withoutWaiting(write: () => unknown): void {
    this.#database.pragma("synchronous = NORMAL");
    try {
      write();
    } finally {
      this.#database.pragma("synchronous = FULL");
    }
  }

  async #add({ file, width, height }: HeldPicture, path: string, signal: AbortSignal | undefined): Promise<void> {
    const database = this.#database;
    const finish = database.prepare("UPDATE pictures SET whole = 1, unused_since = NULL WHERE file = ?");
    if (this.get(file)) return void finish.run(file);
    const forget = database.prepare("DELETE FROM pictures WHERE file = ?");
    const write = database.prepare("INSERT INTO picture_parts VALUES (?, ?, ?)");
    forget.run(file);
    database.prepare("INSERT INTO pictures (file, width, height) VALUES (?, ?, ?)").run(file, width, height);
    try {
      let part = 0;
      for await (const bytes of createReadStream(path, { highWaterMark: PART_BYTES, signal }))
        this.#withoutWaiting(() => write.run(file, part++, bytes));
      finish.run(file);
    } catch (error) {
      forget.run(file);
      throw error;
    }
  }
}
