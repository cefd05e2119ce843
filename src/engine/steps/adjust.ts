import * as z from "zod";
import { plain } from "../drafts.ts";
import { characterNamed, trapNamed } from "../lookup.ts";
import type { FieldsSchema, Ruleset } from "../ruleset.ts";
import { changesTo, withChanges } from "../schema/changes.ts";
import { name } from "../schema/fields.ts";
import { isRecord } from "../schema/tidy.ts";
import { spaced } from "../schema/words.ts";
import { defineStep } from "../step.ts";
import type { Table } from "../table.ts";
import { gmDid } from "../table-narration.ts";
import { amendCharacter, amendTrap, characterPlayFields, checked, pick, trapPlayFields } from "./amending.ts";

type Changes = Record<string, unknown>;

function changesSchema(sheet: FieldsSchema<unknown>, play: z.core.$ZodShape): z.ZodType<Changes, Changes> {
  return z
    .strictObject({ ...changesTo(sheet.shape), ...play })
    .refine((changes) => Object.keys(changes).length > 0, "names nothing to change.");
}

/** The sheet with its share of the changes, if it has one. */
function changedSheet<Sheet extends { name: string }>(
  schema: FieldsSchema<Sheet>,
  sheet: Sheet,
  changes: Changes,
  play: z.core.$ZodShape,
): Sheet | undefined {
  const toSheet = pick(changes, (field) => !(field in play));
  return Object.keys(toSheet).length === 0
    ? undefined
    : checked(sheet.name, schema, withChanges(plain(sheet), toSheet));
}

function valueText(value: unknown): string {
  if (value === null || (Array.isArray(value) && value.length === 0)) return "none";
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  return isRecord(value) ? `(${changesText(value)})` : String(value);
}

const changesText = (changes: Changes): string =>
  Object.entries(changes)
    .map(([field, value]) => `${spaced(field)} ${isRecord(value) ? changesText(value) : `to ${valueText(value)}`}`)
    .join(", ");

export const adjustCharacter = (ruleset: Ruleset) =>
  defineStep({
    verb: "adjust",
    summary: "Changes the named fields of a character: any that a file holds, and their state of play.",
    fields: () => ({ who: name, set: changesSchema(ruleset.schemas.character, characterPlayFields(ruleset)) }),
    play(table: Table, { who, set }) {
      const character = characterNamed(table, who);
      table.log?.tell(gmDid, `changes ${character.sheet.name}: ${changesText(set)}`);
      amendCharacter(
        table,
        character,
        changedSheet(ruleset.schemas.character, character.sheet, set, characterPlayFields(ruleset)),
        set,
      );
    },
  });

export const adjustTrap = (ruleset: Ruleset) =>
  defineStep({
    verb: "adjust",
    summary: "Changes the named fields of a trap: any that a file holds, and its state of play.",
    gmsHand: true,
    fields: () => ({ trap: name, set: changesSchema(ruleset.schemas.trap, trapPlayFields(ruleset)) }),
    play(table: Table, step) {
      const trap = trapNamed(table, step.trap);
      table.log?.tell(gmDid, `changes ${trap.sheet.name}: ${changesText(step.set)}`);
      amendTrap(
        table,
        trap,
        changedSheet(ruleset.schemas.trap, trap.sheet, step.set, trapPlayFields(ruleset)),
        step.set,
      );
    },
  });
