import { withParty } from "../campaign/casting.ts";
import type { CampaignRecord } from "../campaign/records.ts";
import { accepted, reject } from "../campaign/rejection.ts";
import { carryOut, castRoles, sceneInPlay } from "../campaign/roles.ts";
import { checkScene } from "../engine/checking/check-scene.ts";
import { Game } from "../engine/game.ts";
import { quoted } from "../engine/schema/words.ts";
import { firstCheckpoint } from "../host/ledger.ts";
import type { SceneRow } from "../store/scene-rows.ts";
import type { Store } from "../store/store.ts";
import type { Room } from "./room.ts";
import { newId } from "./secrets.ts";

export const sceneRow = (store: Store, room: Room, id: string): SceneRow =>
  store.scenes.get(room.id, id) ?? reject("missing", "That scene is not here. It may have been deleted.");

function begin(store: Store, room: Room, campaign: CampaignRecord, id: string): void {
  const { ruleset } = room;
  const scene = accepted(checkScene(ruleset, withParty(ruleset, sceneRow(store, room, id), campaign.party)));
  const left = campaign.party.find(({ sheet }) => !scene.characters.some(({ name }) => name === sheet.name));
  if (left) reject("invalid", `The ${scene.map ? "map" : "scene"} has no room for ${quoted(left.sheet.name)}.`);
  const { state } = Game.start(ruleset, scene);
  campaign.runs += 1;
  campaign.live = { scene: id, roles: {} };
  castRoles(ruleset, campaign.party, campaign.live, state, newId);
  store.play.begin(room.id, firstCheckpoint(state));
}

/** Ends the live scene if there is one, and starts `next` if it is given, both or neither. Call in the room's turn. */
export function changeScene(store: Store, room: Room, { next, carries }: { next?: string; carries: boolean }): void {
  const { campaign, table } = room;
  store.atomically(() => {
    if (campaign.live && table) {
      store.scenes.save(room.id, campaign.live.scene, sceneInPlay(table.state, campaign.live));
      if (carries) carryOut(room.ruleset, campaign.party, campaign.live, table.state);
      store.play.clear(room.id);
    }
    campaign.live = null;
    if (next !== undefined) begin(store, room, campaign, next);
    store.campaigns.save(campaign);
  });
  room.dropTable();
}

/** Plays a step at the live table as the GM, or rejects with the table's reason. Call in the room's turn. */
export async function playLive(room: Room, step: unknown): Promise<void> {
  const refusal = await room.play(step);
  if (!refusal) return;
  reject(
    refusal.reason === "not-saved" ? "not-saved" : refusal.reason === "waiting" ? "conflict" : "invalid",
    refusal.message,
  );
}
