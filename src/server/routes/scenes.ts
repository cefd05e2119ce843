import * as z from "zod";
import type { SceneDetail } from "../../api/routes.ts";
import { heroesOf, sceneToStore, withParty } from "../../campaign/casting.ts";
import { nameAmong } from "../../campaign/names.ts";
import { MOST } from "../../campaign/records.ts";
import { accepted, reject } from "../../campaign/rejection.ts";
import { checkScene } from "../../engine/checking/check-scene.ts";
import { Game } from "../../engine/game.ts";
import { FORMAT_VERSION } from "../../engine/schema/sheets.ts";
import { looseField } from "../../engine/schema/tidy.ts";
import { sameName } from "../../engine/schema/words.ts";
import { type Scene, sceneOf } from "../../engine/state.ts";
import type { Store } from "../../store/store.ts";
import { campaignView } from "../campaigns.ts";
import { withinCapacity } from "../capacity.ts";
import { changeScene, playLive, sceneRow } from "../live-scene.ts";
import type { Room } from "../room.ts";
import { newId } from "../secrets.ts";
import { downloadWithPictures, sceneFile, sceneIn, uploadWithPictures, withHeldPicture } from "../travelling.ts";
import { type Call, changing, DONE, type Handlers, named, reading } from "./route.ts";

type SceneCall = Pick<Call<"GET /api/campaigns/:campaign/scenes/:scene">, "store" | "rooms" | "params">;

const EDITING_STEPS: readonly unknown[] = ["edit", "adjust", "place", "fog"];
const ONLY_EDITS = "Only an edit can be made here. Play other steps at the Table.";

const isLive = (room: Room, id: string): boolean => room.campaign.live?.scene === id;

function detail(store: Store, room: Room, id: string): SceneDetail {
  const row = sceneRow(store, room, id);
  const live = isLive(room, id);
  const scene = live ? row.scene : withParty(room.ruleset, row, room.campaign.party);
  return { ...row.summary, live, version: row.version, scene };
}

function save(store: Store, room: Room, id: string, scene: Scene): SceneDetail {
  const stored = sceneToStore(scene, room.campaign.party, store.scenes.get(room.id, id)?.names);
  withinCapacity(store, room.id, () => store.scenes.save(room.id, id, stored));
  return detail(store, room, id);
}

function add(store: Store, room: Room, scene: Scene): SceneDetail {
  const taken = store.scenes.summaries(room.id).map(({ name }) => name);
  if (taken.length >= MOST.scenes) reject("invalid", `A campaign can have at most ${MOST.scenes} scenes.`);
  return save(store, room, newId(), { ...scene, name: nameAmong(scene.name ?? "Untitled scene", taken) });
}

function edit({ store, params, rooms }: SceneCall, step: unknown): Promise<SceneDetail> {
  if (!EDITING_STEPS.includes(looseField(step, "do"))) reject("invalid", ONLY_EDITS);
  return changing({ rooms, params }, async (room) => {
    if (isLive(room, params.scene)) {
      await playLive(room, step);
      await room.catchUp();
      return detail(store, room, params.scene);
    }
    const game = Game.start(room.ruleset, detail(store, room, params.scene).scene);
    const read = game.read(step);
    const outcome = "step" in read ? game.play(read.step) : read;
    if ("message" in outcome) reject("invalid", outcome.message);
    // A stored scene has no state of play, so a change to nothing else would be lost in silence.
    if (game.state.edition === 0) reject("invalid", ONLY_EDITS);
    return save(store, room, params.scene, sceneOf(game.state));
  });
}

export const sceneRoutes = {
  "POST /api/campaigns/:campaign/scenes": [
    named.extend({ scene: z.unknown().optional() }),
    (call) =>
      changing(call, (room) => {
        const raw = call.body.scene ?? { trapwright: FORMAT_VERSION, ruleset: room.ruleset.id };
        return add(call.store, room, { ...accepted(checkScene(room.ruleset, raw)), name: call.body.name });
      }),
  ],
  "POST /api/campaigns/:campaign/scenes/import": [
    uploadWithPictures,
    (call) =>
      changing(call, (room) => {
        const file = sceneIn(call.body.text, call.rulesets);
        if (file.ruleset.id !== room.ruleset.id)
          reject("invalid", `This scene is for ${file.ruleset.title}, and this campaign plays ${room.ruleset.title}.`);
        const { party } = room.campaign;
        const offered = heroesOf(file.scene).filter(
          ({ name }) => !party.some(({ sheet }) => sameName(sheet.name, name)),
        );
        const scene = withHeldPicture(call.store, file.scene, call.body.pictures);
        const missingPicture = scene.map?.picture ? undefined : file.scene.map?.picture;
        return { ...add(call.store, room, scene), offered, ...(missingPicture && { missingPicture }) };
      }),
  ],
  "GET /api/campaigns/:campaign/scenes/:scene": (call) =>
    reading(call, (room) => detail(call.store, room, call.params.scene)),
  "PUT /api/campaigns/:campaign/scenes/:scene": [
    z.object({ version: z.int(), scene: z.unknown() }),
    (call) =>
      changing(call, (room) => {
        const { store, params, body } = call;
        const { version, summary } = sceneRow(store, room, params.scene);
        if (isLive(room, params.scene))
          reject("conflict", "This scene is live. Edit it at the Table, or end it first.");
        if (version !== body.version)
          reject(
            "conflict",
            "This scene has been changed elsewhere, perhaps in another tab. Open it again to see how.",
          );
        const scene = accepted(checkScene(room.ruleset, body.scene));
        return save(store, room, params.scene, { ...scene, name: scene.name ?? summary.name });
      }),
  ],
  "POST /api/campaigns/:campaign/scenes/:scene/edits": [
    z.object({ step: z.unknown() }),
    (call) => edit(call, call.body.step),
  ],
  "PATCH /api/campaigns/:campaign/scenes/:scene": [named, (call) => edit(call, { do: "edit", scene: call.body })],
  "DELETE /api/campaigns/:campaign/scenes/:scene": (call) =>
    changing(call, (room) => {
      const { id } = sceneRow(call.store, room, call.params.scene).summary;
      if (isLive(room, id)) changeScene(call.store, room, { carries: true });
      call.store.scenes.markDeleted(room.id, id, Date.now());
      return DONE;
    }),
  "POST /api/campaigns/:campaign/scenes/:scene/restore": (call) =>
    changing(call, (room) => {
      withinCapacity(call.store, room.id, () => call.store.scenes.markDeleted(room.id, call.params.scene, null));
      return detail(call.store, room, call.params.scene);
    }),
  "POST /api/campaigns/:campaign/scenes/:scene/duplicate": (call) =>
    changing(call, (room) =>
      add(
        call.store,
        room,
        withParty(room.ruleset, sceneRow(call.store, room, call.params.scene), room.campaign.party),
      ),
    ),
  "GET /api/campaigns/:campaign/scenes/:scene/export": (call) =>
    reading(call, (room) => {
      const { name, scene } = detail(call.store, room, call.params.scene);
      return downloadWithPictures(call, sceneFile(room.ruleset, name, scene), [scene]);
    }),
  "POST /api/campaigns/:campaign/scenes/:scene/start": (call) =>
    changing(call, (room) => {
      if (!isLive(room, call.params.scene)) changeScene(call.store, room, { next: call.params.scene, carries: true });
      return campaignView(call.store, room);
    }),
} satisfies Partial<Handlers>;
