import { checkScene, rulesetFor } from "../engine/checking/check-scene.ts";
import type { Kinds, Ruleset } from "../engine/ruleset.ts";
import { type Fault, isRecord } from "../engine/schema/tidy.ts";
import type { Scene } from "../engine/state.ts";
import { readDocument } from "./document.ts";
import type { FileFault, Reading } from "./fault.ts";

/** A checked scene, with the game that it is for. */
export interface LoadedScene<K extends Kinds = Kinds> {
  readonly ruleset: Ruleset<K>;
  readonly scene: Scene<K>;
  /** Gives lines and columns to faults that come to light only in play. */
  place(faults: readonly Fault[]): FileFault[];
}

/** The other files that a GM has about, by a field that gives each away. */
const OTHER_FILES = Object.entries({
  trapwrightCampaign: "This is a campaign, not a scene. Import it in the app, which can export each of its scenes.",
  trapwrightTraps: "This is a file of saved traps, not a scene. Import it in the app's Workshop.",
  line_of_sight: "This is a map, not a scene. Import it as a map to make a scene of it.",
});

/** Reads a scene from YAML or JSON, or finds every fault in it, in the file's order. */
export function readScene<K extends Kinds>(text: string, rulesets: readonly Ruleset<K>[]): Reading<LoadedScene<K>> {
  const document = readDocument(text);
  if (!document.ok) return document;
  const place = (faults: readonly Fault[]): FileFault[] =>
    faults
      .map(({ path, message }) => ({ ...document.locate(path), message }))
      .sort((one, other) => one.line - other.line || one.column - other.column);

  const { value } = document;
  const [, other] = OTHER_FILES.find(([field]) => isRecord(value) && field in value && !("trapwright" in value)) ?? [];
  if (other) return { ok: false, faults: place([{ path: [], message: other }]) };
  const ruleset = rulesetFor(rulesets, value);
  if (!ruleset.ok) return { ok: false, faults: place(ruleset.faults) };
  const scene = checkScene(ruleset.value, value);
  if (!scene.ok) return { ok: false, faults: place(scene.faults) };
  return { ok: true, ruleset: ruleset.value, scene: scene.value, place };
}
