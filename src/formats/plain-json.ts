import { countMarks } from "./json-marks.ts";
import { MAX_NESTING, MAX_VALUES } from "./limits.ts";

/** Counts the keys in a value. Past the limit of nesting the count is NaN, which equals nothing. */
function keysIn(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth >= MAX_NESTING) return Number.NaN;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return items.reduce<number>((sum, item) => sum + keysIn(item, depth + 1), Array.isArray(value) ? 0 : items.length);
}

/**
 * The value of a text that is sound JSON, read several times faster than as YAML. Anything else, a repeated key
 * included, is left for the YAML reader to accept or to explain.
 */
export function plainJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // Outside its strings, JSON has a colon only after a key.
    return countMarks(text, ",:[{") < MAX_VALUES && keysIn(value, 0) === countMarks(text, ":") ? value : undefined;
  } catch {
    return undefined;
  }
}
