import { isRecord } from "../../../../engine/schema/tidy.ts";

/** A trap's sheet as it is typed, so a number may still be text, or wrong. A path into it is as in `power.cost`. */
export type Values = Readonly<Record<string, unknown>>;

/** No odds depend on these, so typing them asks for none. */
export const PROSE: readonly string[] = ["name", "seen", "description", "notes", "themes"];

const childOf = (parent: unknown, key: string): unknown =>
  Array.isArray(parent) ? parent[Number(key)] : isRecord(parent) ? parent[key] : undefined;

export const valueAt = (values: unknown, path: string): unknown => path.split(".").reduce(childOf, values);

export const listAt = (values: unknown, path: string): unknown[] => [valueAt(values, path) ?? []].flat();

function replaced(parent: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced(childOf(parent, key), rest, value);
  if (Array.isArray(parent)) return parent.with(Number(key), child);
  const { [key]: _old, ...others } = isRecord(parent) ? parent : {};
  if (child !== undefined) return { ...others, [key]: child };
  return Object.keys(others).length > 0 ? others : undefined;
}

/** A copy with one value changed. With none, the field goes, and so does a group that it leaves empty. */
export function withValue(values: object, path: string, value: unknown): Values {
  const changed = replaced(values, path.split("."), value);
  return isRecord(changed) ? changed : {};
}

export const withoutValues = (values: object, paths: readonly string[]): Values =>
  paths.reduce<Values>((rest, path) => withValue(rest, path, undefined), { ...values });
