import type { Database } from "better-sqlite3";
import type { CampaignRecord } from "../campaign/records.ts";
import type { Seating } from "../campaign/seating.ts";

const SEATING_OF = "FROM seatings JOIN campaigns ON id = campaign WHERE deleted_at IS NULL AND";

/** A deleted campaign is found by nothing here but `markDeleted`. Each read gives a copy of its own. */
export class CampaignRows {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The oldest first. */
  all(): CampaignRecord[] {
    return this.#texts("SELECT body FROM campaigns WHERE deleted_at IS NULL ORDER BY rowid").map((body) =>
      JSON.parse(body),
    );
  }

  get(id: string): CampaignRecord | undefined {
    const [body] = this.#texts("SELECT body FROM campaigns WHERE id = ? AND deleted_at IS NULL", id);
    return body === undefined ? undefined : JSON.parse(body);
  }

  save(campaign: CampaignRecord): void {
    this.#database
      .prepare("INSERT INTO campaigns (id, body) VALUES (?, ?) ON CONFLICT DO UPDATE SET body = excluded.body")
      .run(campaign.id, JSON.stringify(campaign));
  }

  /** Null brings it back. */
  markDeleted(id: string, when: number | null): void {
    this.#database.prepare("UPDATE campaigns SET deleted_at = ? WHERE id = ?").run(when, id);
  }

  seating(campaign: string): Seating | undefined {
    const row = this.#database
      .prepare<[string], Record<keyof Seating, string>>(
        `SELECT join_code AS joinCode, display_code AS displayCode, players ${SEATING_OF} campaign = ?`,
      )
      .get(campaign);
    return row && { ...row, players: JSON.parse(row.players) };
  }

  saveSeating(campaign: string, { joinCode, displayCode, players }: Seating): void {
    this.#database
      .prepare(
        `INSERT INTO seatings VALUES (@campaign, @joinCode, @displayCode, @players) ON CONFLICT (campaign)
         DO UPDATE SET join_code = @joinCode, display_code = @displayCode, players = @players`,
      )
      .run({ campaign, joinCode, displayCode, players: JSON.stringify(players) });
  }

  idByCode(column: "join_code" | "display_code", code: string): string | undefined {
    return this.#texts(`SELECT campaign ${SEATING_OF} ${column} = ?`, code)[0];
  }

  #texts(query: string, ...values: string[]): string[] {
    return this.#database
      .prepare<string[], string>(query)
      .pluck()
      .all(...values);
  }
}
