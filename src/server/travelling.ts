import type { FastifyReply } from "fastify";
import * as z from "zod";
import type { Download } from "../api/routes.ts";
import { heroesOf } from "../campaign/casting.ts";
import { MOST } from "../campaign/records.ts";
import { accepted, reject, rejectFaults } from "../campaign/rejection.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Scene } from "../engine/state.ts";
import { isCampaignFile, readCampaign, weightOf, writeCampaign } from "../formats/campaign.ts";
import { readDocument } from "../formats/document.ts";
import { MAX_WEIGHT } from "../formats/limits.ts";
import { readScene } from "../formats/scene.ts";
import { writeScene } from "../formats/write-scene.ts";
import { pack } from "../pictures/archive.ts";
import type { Store } from "../store/store.ts";
import { download, fileStem, type Services, upload } from "./routes/route.ts";

export const uploadWithPictures = upload.extend({ pictures: z.record(z.string(), z.string()).optional() });

interface TextFile {
  title: string;
  ending: "campaign.json" | "yaml";
  text: string;
}

/** A scene file; or, for a scene that has outgrown what one may hold, a campaign of that scene alone. */
export function sceneFile(ruleset: Ruleset, title: string, scene: Scene): TextFile {
  const yaml = weightOf(scene) < MAX_WEIGHT / 2 && writeScene({ ruleset, scene });
  if (yaml && readDocument(yaml).ok) return { title, ending: "yaml", text: yaml };
  const text = writeCampaign({ ruleset, name: title, party: heroesOf(scene), scenes: [scene] });
  return { title, ending: "campaign.json", text };
}

/** Reads either kind of `sceneFile`. */
export function sceneIn(text: string, rulesets: readonly Ruleset[]): { ruleset: Ruleset; scene: Scene } {
  if (!isCampaignFile(text)) {
    const file = readScene(text, rulesets);
    return file.ok ? file : rejectFaults(file.faults);
  }
  const { ruleset, scenes } = accepted(readCampaign(text, rulesets, MOST.scenes));
  const [scene, another] = scenes;
  return scene && !another
    ? { ruleset, scene }
    : reject("invalid", "This is a whole campaign. Choose Import a campaign, on Home.");
}

/** The text alone if its scenes have no pictures, and otherwise a zip file with the pictures beside it. */
export function downloadWithPictures(
  { store, reply, limits }: Services & { reply: FastifyReply },
  { title, ending, text }: TextFile,
  scenes: readonly Scene[],
): Download {
  const names = new Set(
    scenes.flatMap(({ map }) => (map?.picture && store.pictures.get(map.picture.file)?.file) ?? []),
  );
  if (names.size === 0) return download(reply, title, ending, text);
  const bytes = [...names].reduce((sum, name) => sum + store.pictures.size(name), 0);
  if (bytes + limits.importBytes > limits.archiveBytes)
    reject("invalid", "These pictures are more than an import takes. Export the scenes one by one, or make a backup.");
  const pictures = [...names].map((name) => ({ name, open: () => store.pictures.read(name) }));
  return download(reply, title, "zip", pack(`${fileStem(title)}.${ending}`, text, pictures));
}

/** The scene with its picture under the name that it is held by, or with none if it is not held. */
export function withHeldPicture(store: Store, scene: Scene, uploaded: Readonly<Record<string, string>> = {}): Scene {
  if (!scene.map?.picture) return scene;
  const { picture, ...map } = scene.map;
  const held = store.pictures.get(uploaded[picture.file] ?? picture.file);
  return { ...scene, map: held ? { ...scene.map, picture: { ...picture, file: held.file } } : map };
}
