import * as z from "zod";
import type { Ruleset } from "./ruleset.ts";
import type { CharacterSheet } from "./schema/sheets.ts";
import { definitionOf, isRecord, looseField } from "./schema/tidy.ts";
import { capitalised, foldWord, spaced } from "./schema/words.ts";

/** How a game's characters are laid out in a table or a spreadsheet. A field in no section belongs to a scene. */
export interface SheetLayout {
  sections: readonly { title: string; fields: readonly string[] }[];
  /** By field, as in `training.pl`, where its own name would not do. */
  labels: Readonly<Record<string, string>>;
  /** By field: what an empty cell suggests, where its words are not free. */
  placeholders?: Readonly<Record<string, string>>;
  /** By field: what else its column is called in people's spreadsheets. */
  aliases?: Readonly<Record<string, readonly string[]>>;
  /** By field: the one whose value it takes when a spreadsheet gives it none. */
  standIns?: Readonly<Record<string, string>>;
  /** What the template adds to a starter's sheet, to show how such cells are written. */
  example?: object;
}

type Cell =
  | { kind: "number"; min: number | undefined; max: number | undefined; decimal: boolean }
  | { kind: "text" | "flag" | "words" }
  | { kind: "choices"; choices: readonly string[] };

export type Column = Cell & {
  path: readonly string[];
  label: string;
  placeholder?: string | undefined;
  /** It may be left empty. */
  optional: boolean;
};

export interface Section {
  title: string;
  columns: Column[];
  /** A field whose keys are free, such as scores by ability. Each key that anyone has is a column. */
  open?: string;
}

function bare(schema: z.core.$ZodType): z.core.$ZodType {
  const definition = definitionOf(schema);
  return "innerType" in definition ? bare(definition.innerType) : schema;
}

function cellOf(schema: z.core.$ZodType): Cell {
  const definition = definitionOf(schema);
  if (schema instanceof z.ZodNumber) {
    return {
      kind: "number",
      min: schema.minValue ?? undefined,
      max: schema.maxValue ?? undefined,
      decimal: !schema.format?.includes("int"),
    };
  }
  if (definition.type === "array" && definition.element instanceof z.ZodEnum)
    return { kind: "choices", choices: definition.element.options.map(String) };
  if (definition.type === "array" || definition.type === "union") return { kind: "words" };
  return { kind: definition.type === "boolean" ? "flag" : "text" };
}

function keysAmong(sheets: readonly object[], field: string): string[] {
  const keys = sheets
    .map((sheet) => looseField(sheet, field))
    .flatMap((value) => (isRecord(value) ? Object.keys(value) : []));
  return [...new Map(keys.map((key) => [foldWord(key), key])).values()];
}

function columnsFor(
  schema: z.core.$ZodType,
  path: string[],
  labels: SheetLayout["labels"],
  sheets: readonly object[],
  optional = false,
): Column[] {
  const definition = definitionOf(bare(schema));
  const field = path.at(-1) ?? "";
  const mayLack = optional || definitionOf(schema).type === "optional";
  if (definition.type === "object") {
    return Object.entries(definition.shape).flatMap(([key, inner]) =>
      columnsFor(inner, [...path, key], labels, sheets, mayLack),
    );
  }
  if (definition.type === "record") {
    return keysAmong(sheets, field).map((key) => ({
      ...cellOf(definition.valueType),
      path: [...path, key],
      label: capitalised(key),
      optional: true,
    }));
  }
  return [
    { ...cellOf(bare(schema)), path, label: labels[path.join(".")] ?? capitalised(spaced(field)), optional: mayLack },
  ];
}

/** The columns after the name, for these characters. */
export function sectionsOf(ruleset: Ruleset, sheets: readonly CharacterSheet[]): Section[] {
  const { shape } = ruleset.schemas.character;
  const everyField = Object.keys(shape).filter((field) => !["name", "at", "npc"].includes(field));
  const { sections, labels, placeholders }: SheetLayout = ruleset.sheetLayout ?? {
    sections: [{ title: "Characters", fields: everyField }],
    labels: {},
  };
  return sections.map(({ title, fields }) => {
    const schemas = Object.entries(shape)
      .filter(([field]) => fields.includes(field))
      .sort(([one], [other]) => fields.indexOf(one) - fields.indexOf(other));
    const open = schemas.find(([, schema]) => definitionOf(bare(schema)).type === "record")?.[0];
    return {
      title,
      columns: schemas.flatMap(([field, schema]) =>
        columnsFor(schema, [field], labels, sheets).map((column) => ({
          ...column,
          placeholder: placeholders?.[field],
        })),
      ),
      ...(open && { open }),
    };
  });
}

export const valueIn = (sheet: object, { path }: Pick<Column, "path">): unknown =>
  path.reduce<unknown>(looseField, sheet);

/** `{ skills: { perception: 4 } }` */
export const changeAt = (path: readonly string[], value: unknown): object =>
  Object(path.reduceRight((inner, key) => ({ [key]: inner }), value));

/** A value as a person reads it. Nothing, no and an empty list are all "". */
export function cellText(sheet: object, column: Pick<Column, "path">): string {
  const value = valueIn(sheet, column);
  return typeof value === "boolean" ? (value ? "yes" : "") : [value ?? []].flat().join(", ");
}
