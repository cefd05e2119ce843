import * as z from "zod";
import { plain } from "../drafts.ts";
import { LIMITS } from "../limits.ts";
import { characterNamed, trapNamed } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { name } from "../schema/fields.ts";
import { includesName, listed } from "../schema/words.ts";
import { addCharacter, addTrap, type Character, knows, type Trap } from "../state.ts";
import { defineStep, type StepRule } from "../step.ts";
import type { Table } from "../table.ts";
import { gmDid } from "../table-narration.ts";
import {
  amendCharacter,
  amendTrap,
  characterPlayFields,
  refuseTakenName,
  renameIn,
  restageChecked,
  trapPlayFields,
} from "./amending.ts";

type Sheet = Record<string, unknown>;

export type PieceEdit =
  | { do: "edit"; addCharacter: Sheet }
  | { do: "edit"; addTrap: Sheet }
  | { do: "edit"; addTraps: Sheet[] }
  | { do: "edit"; who: string; replace: Sheet }
  | { do: "edit"; trap: string; replace: Sheet }
  | { do: "edit"; who: string; remove: true }
  | { do: "edit"; trap: string; remove: true };

/** The state of play survives an edit, except where the edit itself gives one of its fields a new value. */
function playChanges(old: Sheet, sheet: Sheet, play: z.core.$ZodShape): Sheet {
  const differs = (field: string): boolean => JSON.stringify(old[field]) !== JSON.stringify(sheet[field]);
  return Object.fromEntries(
    Object.keys(play)
      .filter(differs)
      .map((field) => [field, sheet[field] ?? null]),
  );
}

/** Only names that join or leave `knownTo` count, so that whoever found the trap in play still knows it. */
function knowersAfter(table: Table, trap: Trap, knownTo: readonly string[]): string[] {
  const willKnow = (character: Character): boolean => {
    const isListed = includesName(knownTo, character.sheet.name);
    return isListed === includesName(trap.sheet.knownTo, character.sheet.name) ? knows(character, trap) : isListed;
  };
  return table.state.characters.filter(willKnow).map((character) => character.sheet.name);
}

function finish(table: Table, what: string): void {
  restageChecked(table);
  table.log?.tell(gmDid, what);
}

function addTraps(table: Table, sheets: readonly Trap["sheet"][]): void {
  for (const sheet of sheets) {
    refuseTakenName(table.state.traps, sheet.name);
    addTrap(table.ruleset, table.state, structuredClone(sheet));
  }
  finish(table, `adds ${listed(sheets.map((sheet) => sheet.name))}`);
}

export function pieceEdits(ruleset: Ruleset): StepRule[] {
  const { schemas } = ruleset;
  return [
    defineStep({
      verb: "edit",
      summary: "Adds a character.",
      fields: () => ({ addCharacter: schemas.character }),
      play(table: Table, { addCharacter: sheet }) {
        refuseTakenName(table.state.characters, sheet.name);
        if (table.stage.terrain && !sheet.at) refuse("bad-change", `On a map, ${sheet.name} needs a square.`);
        addCharacter(ruleset, table.state, structuredClone(sheet));
        finish(table, `adds ${sheet.name}`);
      },
    }),
    defineStep({
      verb: "edit",
      summary: "Adds a trap.",
      fields: () => ({ addTrap: schemas.trap }),
      play: (table: Table, { addTrap: sheet }) => addTraps(table, [sheet]),
    }),
    defineStep({
      verb: "edit",
      summary: "Adds several traps at once, which may set each other off.",
      fields: () => ({ addTraps: z.array(schemas.trap).min(1).max(LIMITS.traps) }),
      play: (table: Table, step) => addTraps(table, step.addTraps),
    }),
    defineStep({
      verb: "edit",
      summary: "Gives a character a new sheet, perhaps with a new name.",
      fields: () => ({ who: name, replace: schemas.character }),
      play(table: Table, { who, replace }) {
        const character = characterNamed(table, who);
        table.log?.tell(gmDid, `edits ${character.sheet.name}`);
        amendCharacter(
          table,
          character,
          replace,
          playChanges(plain(character.sheet), replace, characterPlayFields(ruleset)),
        );
      },
    }),
    defineStep({
      verb: "edit",
      summary: "Gives a trap a new sheet, perhaps with a new name.",
      gmsHand: true,
      fields: () => ({ trap: name, replace: schemas.trap }),
      play(table: Table, step) {
        const trap = trapNamed(table, step.trap);
        table.log?.tell(gmDid, `edits ${trap.sheet.name}`);
        const changes = playChanges(plain(trap.sheet), step.replace, trapPlayFields(ruleset));
        amendTrap(table, trap, step.replace, { ...changes, knownTo: knowersAfter(table, trap, step.replace.knownTo) });
      },
    }),
    defineStep({
      verb: "edit",
      summary: "Removes a character.",
      fields: () => ({ who: name, remove: z.literal(true) }),
      play(table: Table, { who }) {
        const character = characterNamed(table, who);
        const gone = character.sheet.name;
        table.state.characters.splice(table.state.characters.indexOf(character), 1);
        renameIn(table, "character", gone, undefined);
        finish(table, `removes ${gone}`);
      },
    }),
    defineStep({
      verb: "edit",
      summary: "Removes a trap, and every link to it.",
      gmsHand: true,
      fields: () => ({ trap: name, remove: z.literal(true) }),
      play(table: Table, step) {
        const trap = trapNamed(table, step.trap);
        const gone = trap.sheet.name;
        table.state.traps.splice(table.state.traps.indexOf(trap), 1);
        renameIn(table, "trap", gone, undefined);
        finish(table, `removes ${gone}`);
      },
    }),
  ];
}
