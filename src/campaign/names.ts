import { freeName } from "../engine/generator/generation.ts";
import { LIMITS } from "../engine/limits.ts";
import { foldName, includesName } from "../engine/schema/words.ts";

/** The name, unless it is taken. A copy of "Hall 2" is "Hall 3", and the longest name still has room for its number. */
export function nameAmong(name: string, taken: readonly string[]): string {
  if (!includesName(taken, name)) return name;
  const stem = name.replace(/ \d+$/, "").slice(0, LIMITS.name - 8);
  return freeName(stem, new Set([stem, ...taken].map(foldName)));
}
