import type { Database } from "better-sqlite3";
import type { SceneSummary } from "../api/values.ts";
import type { StoredScene } from "../campaign/records.ts";
import { sceneWeight } from "../formats/campaign.ts";

type Summary = Omit<SceneSummary, "live">;

export interface SceneRow extends StoredScene {
  summary: Summary;
  version: number;
}

const summaryOf = (id: string, { scene }: StoredScene): Summary => ({
  id,
  name: scene.name ?? "Untitled scene",
  traps: scene.traps.length,
  monsters: scene.characters.filter(({ npc }) => npc).length,
  mapped: scene.map !== undefined,
});

function parseSummary(json: string): Summary {
  const { weight: _, ...summary } = JSON.parse(json);
  return summary;
}

/** A summary is kept beside each scene, so that a list reads no maps. */
export class SceneRows {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The oldest first. */
  summaries(campaign: string): Summary[] {
    return this.#database
      .prepare<[string], string>("SELECT summary FROM scenes WHERE campaign = ? AND deleted_at IS NULL ORDER BY rowid")
      .pluck()
      .all(campaign)
      .map(parseSummary);
  }

  /** By scene. A scene that was saved before weights were kept goes by its length. */
  weights(campaign: string): Map<string, number> {
    const weight = "coalesce(summary ->> 'weight', octet_length(body))";
    return new Map(
      this.#database
        .prepare<[string], [string, number]>(
          `SELECT id, ${weight} FROM scenes WHERE campaign = ? AND deleted_at IS NULL`,
        )
        .raw()
        .all(campaign),
    );
  }

  get(campaign: string, id: string): SceneRow | undefined {
    const row = this.#database
      .prepare<[string, string], { version: number; summary: string; body: string }>(
        "SELECT version, summary, body FROM scenes WHERE campaign = ? AND id = ? AND deleted_at IS NULL",
      )
      .get(campaign, id);
    return row && { ...JSON.parse(row.body), summary: parseSummary(row.summary), version: row.version };
  }

  /** Says whether it differs from what was there, in which case its version has risen. */
  save(campaign: string, id: string, stored: StoredScene): boolean {
    const { changes } = this.#database
      .prepare(
        `INSERT INTO scenes (id, campaign, version, summary, body) VALUES (?, ?, 1, ?, ?) ON CONFLICT DO UPDATE
         SET version = version + 1, summary = excluded.summary, body = excluded.body WHERE body != excluded.body`,
      )
      .run(
        id,
        campaign,
        JSON.stringify({ ...summaryOf(id, stored), weight: sceneWeight(stored.scene) }),
        JSON.stringify({ scene: stored.scene, names: stored.names }),
      );
    return changes > 0;
  }

  /** Null brings it back. */
  markDeleted(campaign: string, id: string, when: number | null): void {
    this.#database.prepare("UPDATE scenes SET deleted_at = ? WHERE campaign = ? AND id = ?").run(when, campaign, id);
  }
}
