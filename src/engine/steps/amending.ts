import { freeze } from "immer";
import * as z from "zod";
import type { Square } from "../../grid/square.ts";
import type { Terrain } from "../../grid/terrain.ts";
import { characterFaults, rosterOf, startsAt, trapFaults } from "../checking/sheet-faults.ts";
import { plain } from "../drafts.ts";
import { LIMITS } from "../limits.ts";
import { idsNamed } from "../lookup.ts";
import { fitsAt } from "../march.ts";
import { squareText } from "../narration.ts";
import { freePlace } from "../places.ts";
import { refuse } from "../refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import { count, names, square } from "../schema/fields.ts";
import { faultsText, readWith } from "../schema/read.ts";
import { type CharacterSheet, linksOf, type TrapSheet } from "../schema/sheets.ts";
import type { Fault } from "../schema/tidy.ts";
import { includesName, quoted, sameName } from "../schema/words.ts";
import { stageOf } from "../stage.ts";
import { type Character, designed, forget, learn, type Trap, unshareAll } from "../state.ts";
import type { Table } from "../table.ts";

type Changes = Readonly<Record<string, unknown>>;

const tableCharacterChanges = z.strictObject({
  at: square.optional().describe("On a map: where they are now."),
  flying: z.boolean().optional().describe("Whether they are in the air."),
});
const tableTrapChanges = z.strictObject({
  knownTo: names.optional().describe("All those who know it."),
  fired: count.optional().describe("How many times it has gone off."),
});

/** The fields that say how play stands, as opposed to what the piece is. */
export const characterPlayFields = (ruleset: Ruleset): z.core.$ZodShape => ({
  ...tableCharacterChanges.shape,
  ...ruleset.schemas.characterChanges.shape,
});

export const trapPlayFields = (ruleset: Ruleset): z.core.$ZodShape => ({
  ...tableTrapChanges.shape,
  ...ruleset.schemas.trapChanges.shape,
});

export function refuseFaults(subject: string, faults: readonly Fault[]): void {
  if (faults.length > 0) refuse("bad-change", `${subject}: ${faultsText(faults)}`);
}

export function checked<Value>(subject: string, schema: z.ZodType<Value>, raw: unknown): Value {
  const reading = readWith(schema, raw);
  if (reading.ok) return reading.value;
  return refuse("bad-change", `${subject}: ${faultsText(reading.faults)}`);
}

export const pick = (changes: Changes, keep: (field: string) => boolean): Changes =>
  Object.fromEntries(Object.entries(changes).filter(([field]) => keep(field)));

function share<Value>(schema: z.ZodType<Value> & { shape: object }, changes: Changes): Value {
  return checked(
    "The change",
    schema,
    pick(changes, (field) => field in schema.shape),
  );
}

/** Follows a rename, or with no new name a removal, through every trap that names the piece. */
export function renameIn(table: Table, kind: "character" | "trap", old: string, name: string | undefined): void {
  const renamed = (each: string): string[] => (sameName(each, old) ? (name === undefined ? [] : [name]) : [each]);
  for (const [position, { sheet }] of plain(table.state.traps).entries()) {
    const mentioned =
      kind === "trap" ? linksOf(sheet).map((link) => link.trap) : [...sheet.knownTo, sheet.designer ?? ""];
    const draft = includesName(mentioned, old) ? table.state.traps[position]?.sheet : undefined;
    if (!draft) continue;
    if (kind === "trap") {
      // biome-ignore lint/suspicious/noThenProperty: the scene format names it so, and it is never a function
      draft.then = linksOf(sheet).flatMap(({ trap, after }) =>
        renamed(trap).map((each) => (after ? { trap: each, after } : each)),
      );
      continue;
    }
    draft.knownTo = sheet.knownTo.flatMap(renamed);
    const [designer] = sheet.designer === undefined ? [] : renamed(sheet.designer);
    if (designer === undefined) delete draft.designer;
    else draft.designer = designer;
  }
}

export function refuseTakenName(pieces: readonly (Character | Trap)[], name: string, self?: Character | Trap): void {
  if (plain(pieces).some((piece) => piece.id !== self?.id && sameName(piece.sheet.name, name))) {
    refuse("bad-change", `The name ${quoted(name)} is taken.`);
  }
}

/** Call after any change to a sheet, or with the new setting. The draft would give a copy, and its terrain be built again. */
export function restage(table: Table, setting = table.stage.setting): void {
  table.state.edition += 1;
  table.stage = stageOf(table.ruleset, { ...plain(table.state), setting }, table.stage);
}

export const refuseNoFloor = (): never => refuse("blocked", "The map has too little floor for everyone.");

/** Someone who has walked on, or stands in a door that starts closed, must not hold up a change by where they start. */
function startAfresh(character: Character, terrain: Terrain): void {
  const { size } = character.sheet;
  const here = plain<Square>(character.at);
  character.sheet.at = freePlace(terrain, size, [], here) ?? refuseNoFloor();
}

/**
 * Call in place of `restage` after a change that could be illegal. It checks what has changed as a file would be checked,
 * and that everyone fits where they stand.
 */
export function restageChecked(table: Table, setting = table.stage.setting): void {
  const { ruleset, stage: earlier } = table;
  restage(table, setting);
  const { terrain, layouts } = table.stage;
  for (const [position, character] of terrain ? plain(table.state.characters).entries() : []) {
    if (!fitsAt(table, character, character.at)) {
      refuse("blocked", `${character.sheet.name} would not fit at ${squareText(character.at)}.`);
    }
    const { at, size } = character.sheet;
    const misplaced = terrain && !(at && startsAt(terrain, at, size)) && table.state.characters[position];
    if (misplaced) startAfresh(misplaced, terrain);
  }
  const { characters, traps } = plain(table.state);
  if (characters.length > LIMITS.characters)
    refuse("bad-change", `A scene can have at most ${LIMITS.characters} characters.`);
  if (traps.length > LIMITS.traps)
    refuse("bad-change", `A scene can have at most ${LIMITS.traps.toLocaleString("en")} traps.`);
  for (const { sheet } of characters) refuseFaults(sheet.name, characterFaults(ruleset, sheet, terrain));
  const changed = traps.filter(({ id }) => layouts.get(id) !== earlier.layouts.get(id));
  if (changed.length === 0) return;
  const characterNames = rosterOf(characters.map(({ sheet }) => sheet.name));
  const trapNames = rosterOf(traps.map(({ sheet }) => sheet.name));
  for (const { sheet } of changed)
    refuseFaults(sheet.name, trapFaults(ruleset, sheet, terrain, characterNames, trapNames));
}

function replaceSheet<Piece extends Character | Trap>(
  table: Table,
  kind: "character" | "trap",
  piece: Piece,
  sheet: Piece["sheet"],
): void {
  refuseTakenName(kind === "trap" ? table.state.traps : table.state.characters, sheet.name, piece);
  const old = piece.sheet.name;
  piece.sheet = structuredClone(sheet);
  if (old !== sheet.name) renameIn(table, kind, old, sheet.name);
}

/** Gives a character a new sheet, if there is one, and sets the state of play that `changes` names. */
export function amendCharacter(
  table: Table,
  character: Character,
  sheet: CharacterSheet | undefined,
  changes: Changes,
): void {
  if (character.sheet.npc && sheet?.npc === false) unshareAll(table.state);
  if (sheet) replaceSheet(table, "character", character, sheet);
  const { at, flying } = share(tableCharacterChanges, changes);
  if (at && table.stage.terrain) {
    if (!fitsAt(table, character, at)) refuse("blocked", `${character.sheet.name} does not fit at ${squareText(at)}.`);
    character.at = at;
  }
  if (flying !== undefined) character.flying = flying;
  table.ruleset.adjustCharacter(table, character, share(table.ruleset.schemas.characterChanges, changes));
  if (sheet) restageChecked(table);
}

/** Gives a trap a new sheet, if there is one, and sets the state of play that `changes` names. */
export function amendTrap(table: Table, trap: Trap, sheet: TrapSheet | undefined, changes: Changes): void {
  const replanned =
    sheet && sheet.planned !== trap.sheet.planned ? { status: sheet.planned ? "planned" : "armed" } : {};
  if (sheet) {
    replaceSheet(table, "trap", trap, sheet);
    restageChecked(table);
  }
  const { knownTo, fired } = share(tableTrapChanges, changes);
  const knowers = knownTo && idsNamed(table, knownTo);
  for (const character of table.state.characters) {
    if (knowers?.includes(character.id) || (sheet && designed(character, trap))) learn(character, trap);
    else if (knowers) forget(character, trap);
  }
  if (fired !== undefined) trap.fired = fired;
  table.ruleset.adjustTrap(table, trap, share(table.ruleset.schemas.trapChanges, { ...replanned, ...changes }));
}

/** A map is frozen before it joins the draft, so that it keeps its identity and its terrain is built once. */
export const frozen = <Value>(value: Value): Value => freeze(value, true);
