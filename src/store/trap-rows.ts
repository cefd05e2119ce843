import type { Database } from "better-sqlite3";
import type { SavedTrap } from "../api/values.ts";

export class TrapRows {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The newest first. */
  all(): SavedTrap[] {
    return this.#database
      .prepare<[], { id: string; ruleset: string; body: string }>(
        "SELECT id, ruleset, body FROM traps WHERE deleted_at IS NULL ORDER BY rowid DESC",
      )
      .all()
      .map(({ id, ruleset, body }) => ({ id, ruleset, trap: JSON.parse(body) }));
  }

  save({ id, ruleset, trap }: SavedTrap): void {
    this.#database
      .prepare(
        `INSERT INTO traps (id, ruleset, body) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET ruleset = excluded.ruleset, body = excluded.body`,
      )
      .run(id, ruleset, JSON.stringify(trap));
  }

  /** Null brings it back. */
  markDeleted(id: string, when: number | null): void {
    this.#database.prepare("UPDATE traps SET deleted_at = ? WHERE id = ?").run(when, id);
  }
}
