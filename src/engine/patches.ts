import { applyPatches, enablePatches, type Patch as ValuePatch } from "immer";
import { lineChanges } from "../grid/line-changes.ts";
import { hasParts, sameValue } from "./same-value.ts";
import { isRecord } from "./schema/tidy.ts";
import type { State, Trap } from "./state.ts";

enablePatches();

type Path = ValuePatch["path"];

/** At this line of a text, so many lines give way to these. */
type Splice = [at: number, removed: number, added: string[]];

/** Immer's, or a change to some lines of a long text, such as a map's grid or its walls. */
export type Patch = ValuePatch | { op: "lines"; path: Path; value: Splice[] };

const LONG_TEXT = 200;

const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((held, key) => (hasParts(held) ? held[key] : undefined), root);

export function patched<Held extends object>(state: Held, patches: readonly Patch[]): Held {
  let result = state;
  let run: ValuePatch[] = [];
  for (const patch of patches) {
    if (patch.op !== "lines") {
      run.push(patch);
      continue;
    }
    result = applyPatches(result, run);
    run = [{ op: "replace", path: patch.path, value: spliced(String(valueAt(result, patch.path)), patch.value) }];
  }
  return applyPatches(result, run);
}

function spliced(text: string, splices: readonly Splice[]): string {
  const lines = text.split("\n");
  const parts: string[][] = [];
  let next = 0;
  for (const [at, removed, added] of splices) {
    parts.push(lines.slice(next, at), added);
    next = at + removed;
  }
  parts.push(lines.slice(next));
  return parts.flatMap((part) => (part.length > 0 ? part.join("\n") : [])).join("\n");
}

/**
 * Immer tells of a painted square with the whole map, and of a removed trap with every trap after it. Patches are stored,
 * sent to the GM and kept for undo, so those of an edit are cut down to what differs.
 */
export function narrowed(patches: ValuePatch[], before: State, after: State): Patch[] {
  if (before.edition === after.edition) return patches;
  return [
    ...patches.filter(({ path }) => path[0] !== "setting" && path[0] !== "traps"),
    ...differences(["setting"], before.setting, after.setting),
    ...trapDifferences(before.traps, after.traps),
  ];
}

/** Ids rise along both lists. */
function trapDifferences(old: readonly Trap[], now: readonly Trap[]): Patch[] {
  const patches: Patch[] = [];
  for (let from = 0, at = 0; from < old.length || at < now.length; ) {
    const lead = (old[from]?.id ?? Infinity) - (now[at]?.id ?? Infinity);
    if (old[from] !== now[at])
      patches.push(...differences(["traps", at], lead <= 0 ? old[from] : undefined, lead >= 0 ? now[at] : undefined));
    if (lead <= 0) from++;
    if (lead >= 0) at++;
  }
  return patches;
}

function differences(path: Path, old: unknown, now: unknown): Patch[] {
  if (old === now) return [];
  if (now === undefined) return [{ op: "remove", path }];
  if (old === undefined) return [{ op: "add", path, value: now }];
  if (isRecord(old) && isRecord(now))
    return Object.keys({ ...old, ...now }).flatMap((key) => differences([...path, key], old[key], now[key]));
  if (typeof old === "string" && typeof now === "string" && now.length > LONG_TEXT) {
    const changes = lineChanges(old.split("\n"), now.split("\n"));
    const splices = changes.map(({ at, removed, added }): Splice => [at, removed.length, added]);
    // A line that is not copied keeps the whole text from which it was cut in memory.
    return [{ op: "lines", path, value: structuredClone(splices) }];
  }
  return sameValue(old, now) ? [] : [{ op: "replace", path, value: now }];
}
