import { type Column, changeAt, valueIn } from "../../engine/columns.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { withChanges } from "../../engine/schema/changes.ts";
import { readWith } from "../../engine/schema/read.ts";
import type { CharacterSheet } from "../../engine/schema/sheets.ts";
import { type Fault, looseField } from "../../engine/schema/tidy.ts";
import { foldName, listed, quoted, sameName } from "../../engine/schema/words.ts";
import type { FileFault, Reading } from "../fault.ts";
import { MAX_PARTY_COLUMNS } from "../limits.ts";
import { isAmbiguousNumber, isBlank, itemsIn, unguarded, valueOfCell } from "./cells.ts";
import { cellFault, type Grid, NO_CHARACTERS, type Row, readGrid, refused } from "./grid.ts";
import { Headings, NAME } from "./headings.ts";
import { type Plan, planOf } from "./plan.ts";

interface PartyFile {
  sheets: CharacterSheet[];
  /** Whatever was left out or taken on trust, for the person to see. */
  notes: string[];
}

interface Source {
  ruleset: Ruleset;
  headings: Headings;
  grid: Grid;
  plan: Plan;
}

type Outcome = { sheet?: CharacterSheet; faults: FileFault[] };

const SUMMARY = /^(totals?|sum|average):?$/i;

/** The fields of `before`, with each of the row's cells in place of its field. An empty cell clears one. */
function fieldsOf({ ruleset, headings, grid, plan }: Source, row: Row, before: object, faults: FileFault[]): unknown {
  let fields: unknown = before;
  const put = (path: readonly string[], value: unknown): void => {
    if (value !== null || valueIn(Object(fields), { path }) !== undefined)
      fields = withChanges(fields, changeAt(path, value));
  };
  for (const at of plan.lists) {
    put([headings.open ?? ""], null);
    const items = isBlank(row.cells[at] ?? "", "choices") ? [] : itemsIn(row.cells[at] ?? "");
    // One past the limit is enough to be refused for it.
    for (const item of items.slice(0, MAX_PARTY_COLUMNS + 1)) {
      const [, key, score] = /^(.{0,200}?[^\s:=])[\s:=]+([+\-−]?\d+)$/.exec(item) ?? [];
      if (key) put(headings.openColumn(key).path, score);
      else faults.push(cellFault(grid, row, at, `must have a name and then a number, not ${quoted(item)}.`));
    }
  }
  for (const [at, { path, kind }] of plan.columns) {
    const cell = row.cells[at] ?? "";
    if (kind === "number" && isAmbiguousNumber(cell, grid.delimiter))
      faults.push(
        cellFault(grid, row, at, `has ${quoted(cell)}, which can be read two ways. Leave out the separator.`),
      );
    put(path, isBlank(cell, kind) ? null : valueOfCell(cell, kind));
  }
  const valueAt = (...path: readonly string[]): unknown => valueIn(Object(fields), { path });
  // Fields such as a training's PL and percent go together, once both are empty.
  for (const { path } of headings.columns) {
    const [group = "", inner] = path;
    if (inner !== undefined && Object.keys(valueAt(group) ?? {}).length === 0) put([group], null);
  }
  for (const [field, other] of Object.entries(ruleset.sheetLayout?.standIns ?? {}))
    put([field], valueAt(field) ?? valueAt(other) ?? null);
  return fields;
}

/** A fault in a sheet, told of the cells that it came from and in the words of their headings. */
function placed({ headings, grid, plan }: Source, row: Row, { path, message }: Fault): FileFault[] {
  const isConcerned = (column: Column): boolean =>
    column.path.every((key, depth) => depth >= path.length || sameName(key, String(path[depth])));
  const labelled = (field: string): string => headings.columns.find((each) => each.path[0] === field)?.label ?? field;

  const problem = message.replace(/^.*?(?=\b(must|is|can|cannot) )/s, "").replace(/(?<=at most )[a-z]\w+/, labelled);
  const cells = [...plan.columns].filter(([, column]) => isConcerned(column));
  const lack = (cell = ""): string => (cell ? `needs a value, not ${quoted(cell)}` : "is empty");
  if (cells.length > 0)
    return cells.map(([at]) => cellFault(grid, row, at, problem.replace("is missing", lack(row.cells[at]))));
  const lacking = headings.columns.filter(isConcerned).map(({ label }) => quoted(label));
  if (problem !== "is missing.")
    return [{ line: row.number, column: 1, message: `Row ${row.number}: ${listed(lacking) || "a score"} ${problem}` }];
  const { number } = grid.header;
  return [{ line: number, column: 1, message: `Row ${number} needs a heading for ${listed(lacking)}.` }];
}

function readRow(source: Source, row: Row, before: object): Outcome {
  const { schemas, characterFaults } = source.ruleset;
  const faults: FileFault[] = [];
  const reading = readWith(schemas.character, fieldsOf(source, row, before, faults));
  if (faults.length > 0) return { faults };
  const found = reading.ok ? characterFaults(reading.value) : reading.faults;
  return { ...(reading.ok && { sheet: reading.value }), faults: found.flatMap((fault) => placed(source, row, fault)) };
}

/**
 * Reads a party from CSV or from pasted cells, or finds every fault in it. Someone who is in `party` already keeps
 * whatever the file has no column for.
 */
export function readParty(text: string, ruleset: Ruleset, party: readonly CharacterSheet[] = []): Reading<PartyFile> {
  const headings = new Headings(ruleset, party);
  const grid = readGrid(text, headings);
  if (!grid.ok) return grid;
  const plan = planOf(grid, headings);
  if (plan.faults.length > 0) return { ok: false, faults: plan.faults };

  const source = { ruleset, headings, grid, plan };
  const [nameAt = 0] = [...plan.columns].find(([, column]) => column === NAME) ?? [];
  const lastAt = Math.max(...plan.columns.keys());
  const notes = [...plan.notes];
  const rowsByName = new Map<string, number>();
  const scores = new Set<string>();
  const isTooWide = (): boolean => headings.columns.length + scores.size > MAX_PARTY_COLUMNS;
  const outcomes = grid.rows.flatMap((row): Outcome[] => {
    const name = unguarded(row.cells[nameAt] ?? "");
    if (isTooWide() || row.cells.join() === grid.header.cells.join()) return [];
    if (SUMMARY.test(name) && !party.some((each) => sameName(each.name, name))) {
      notes.push(`Left out, as no character: row ${row.number}, ${quoted(name)}.`);
      return [];
    }
    const [only = "", another] = row.cells.filter(Boolean);
    if (another === undefined) {
      const problem = `has ${quoted(only)}, and the rest of the row is empty. Fill it in, or delete it.`;
      return [{ faults: [cellFault(grid, row, row.cells.indexOf(only), problem)] }];
    }
    if (row.cells.length <= lastAt) notes.push(`Row ${row.number} stops short, so its last cells count as empty.`);
    const twin = rowsByName.get(foldName(name));
    if (name && twin) return [{ faults: [cellFault(grid, row, nameAt, `has ${quoted(name)}, as row ${twin} does.`)] }];
    rowsByName.set(foldName(name), row.number);
    const outcome = readRow(source, row, party.find((each) => sameName(each.name, name)) ?? {});
    for (const key of Object.keys(looseField(outcome.sheet, headings.open ?? "") ?? {})) scores.add(key);
    return [outcome];
  });
  if (isTooWide())
    return refused(`With a column for each score, this party is past the limit of ${MAX_PARTY_COLUMNS} columns.`);
  const faults = [...new Map(outcomes.flatMap((each) => each.faults).map((fault) => [fault.message, fault])).values()];
  if (faults.length > 0) return { ok: false, faults };
  const sheets = outcomes.flatMap(({ sheet }) => sheet ?? []);
  if (sheets.length === 0) return refused(NO_CHARACTERS);
  return { ok: true, sheets, notes };
}
