import { checkScene, rulesetFor } from "../engine/checking/check-scene.ts";
import type { Kinds, Ruleset } from "../engine/ruleset.ts";
import type { Fault } from "../engine/schema/tidy.ts";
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

/** Reads a scene from YAML or JSON, or finds every fault in it, in the file's order. */
export function readScene<K extends Kinds>(text: string, rulesets: readonly Ruleset<K>[]): Reading<LoadedScene<K>> {
  const document = readDocument(text);
  if (!document.ok) return document;
  const place = (faults: readonly Fault[]): FileFault[] =>
    faults
      .map(({ path, message }) => ({ ...document.locate(path), message }))
      .sort((one, other) => one.line - other.line || one.column - other.column);

  const ruleset = rulesetFor(rulesets, document.value);
  if (!ruleset.ok) return { ok: false, faults: place(ruleset.faults) };
  const scene = checkScene(ruleset.value, document.value);
  if (!scene.ok) return { ok: false, faults: place(scene.faults) };
  return { ok: true, ruleset: ruleset.value, scene: scene.value, place };
}
