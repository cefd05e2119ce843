import type * as z from "zod";
import type { Kinds, Ruleset } from "../engine/ruleset.ts";
import { definitionOf, isRecord } from "../engine/schema/tidy.ts";
import type { LoadedScene } from "./scene.ts";
import { writeYaml } from "./yaml/write.ts";

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Leaves out whatever reading would fill in again. */
function withoutDefaults(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  const definition = schema && definitionOf(schema);
  switch (definition?.type) {
    case "optional":
      return withoutDefaults(definition.innerType, value);
    case "default":
      return same(value, definition.defaultValue) ? undefined : withoutDefaults(definition.innerType, value);
    case "prefault": {
      const rest = withoutDefaults(definition.innerType, value);
      return same(rest, definition.defaultValue) ? undefined : rest;
    }
    case "object":
      return isRecord(value) ? fieldsWithoutDefaults(definition.shape, value) : value;
    default:
      return value;
  }
}

function fieldsWithoutDefaults(shape: z.core.$ZodShape, fields: object): object {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, withoutDefaults(shape[name], value)]));
}

const unlessEmpty = (list: readonly unknown[]): readonly unknown[] | undefined => (list.length > 0 ? list : undefined);

/** A trap as a file holds it. */
export const trapFieldsOf = <K extends Kinds>(ruleset: Ruleset<K>, sheet: K["trap"]["sheet"]): unknown =>
  withoutDefaults(ruleset.schemas.trap, sheet);

/** A scene as the YAML of a file, which reads back as the same scene. */
export function writeScene<K extends Kinds>({ ruleset, scene }: Pick<LoadedScene<K>, "ruleset" | "scene">): string {
  const { schemas } = ruleset;
  const { characters, traps, script, ...setting } = scene;
  return writeYaml({
    ...fieldsWithoutDefaults(schemas.setting.shape, setting),
    characters: unlessEmpty(characters.map((sheet) => withoutDefaults(schemas.character, sheet))),
    traps: unlessEmpty(traps.map((sheet) => trapFieldsOf(ruleset, sheet))),
    script: unlessEmpty(script),
  });
}
