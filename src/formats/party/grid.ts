import Papa from "papaparse";
import { lowest } from "../../engine/generator/fitting.ts";
import { counted, listed, quoted } from "../../engine/schema/words.ts";
import type { FileFault, Reading } from "../fault.ts";
import { MAX_CELL_LETTERS, MAX_FILE_BYTES, MAX_PARTY, MAX_PARTY_COLUMNS, TOO_LARGE } from "../limits.ts";
import { type Headings, NAME } from "./headings.ts";

const NOT_CSV = 'The file is not UTF-8 text. In your spreadsheet, save it as "CSV UTF-8", or paste its cells.';

export const NO_CHARACTERS = "There are headings, but no characters under them.";

const DELIMITERS = [",", ";", "\t", "|"];
/** Nothing, a rule drawn under the headings, or the fence round a table that was copied from a chat. */
const DECORATION = /^([-–—=:]*|```)$/;
/** How far down the headings may be. */
const TOP_ROWS = 100;

export interface Row {
  /** As a spreadsheet counts it, from 1. */
  number: number;
  cells: string[];
}

export interface Grid {
  header: Row;
  rows: Row[];
  delimiter: string;
}

/** Line 0 stands for the file as a whole. */
export const refused = (message: string, line = 0): Reading<never> => ({
  ok: false,
  faults: [{ line, column: line && 1, message }],
});

export const columnLetters = (at: number): string =>
  (at >= 26 ? columnLetters(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));

/** `problem` is the rest of the sentence. */
export function cellFault({ header }: Grid, row: Row, at: number, problem: string): FileFault {
  const heading = header.cells[at] ? ` (${quoted(header.cells[at])})` : "";
  return {
    line: row.number,
    column: at + 1,
    message: `Row ${row.number}, column ${columnLetters(at)}${heading} ${problem}`,
  };
}

/** After a space, as in `Mara, "3"`, the parser takes quotation marks for text. */
const trimmed = (cell: string): string => (/^ +"[^"]*" *$/.test(cell) ? cell.trim().slice(1, -1) : cell).trim();

/** The row that names most columns, with the delimiter under which it does. A title or a `sep=` line names none. */
function findHeader(text: string, headings: Headings): { delimiter: string; at: number; known: unknown[] } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: TOP_ROWS }).data.map((cells, at) => ({
      delimiter,
      at,
      known: [...new Set(cells.slice(0, MAX_PARTY_COLUMNS).flatMap((cell) => headings.known(trimmed(cell)) ?? []))],
    })),
  );
  return lowest([{ delimiter: ",", at: 0, known: [] }, ...candidates], ({ known }) => -known.length);
}

/** The headings and the rows under them that hold anything, with every cell trimmed. */
export function readGrid(source: string, headings: Headings): Reading<Grid> {
  if (source.length > MAX_FILE_BYTES) return refused(TOO_LARGE);
  if (/[\0\uFFFD]/.test(source)) return refused(NOT_CSV);
  const text = source.replace(/\r\n?/g, "\n");
  const { delimiter, at, known } = findHeader(text, headings);
  if (known.length < 2) {
    const needed = headings.columns
      .filter(({ optional }) => !optional)
      .slice(0, 3)
      .map(({ label }) => quoted(label));
    return refused(
      `There is no row of headings, such as ${listed(needed)}. Put one above the characters, who have a row each.`,
    );
  }
  if (!known.includes(NAME)) return refused(`Row ${at + 1} has the headings, but none of them is "Name".`, at + 1);

  const all: Row[] = [];
  let number = 0;
  let fault: Reading<never> | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      if (++number <= at) return;
      const cells = data.map(trimmed);
      if (!cells.every((cell) => DECORATION.test(cell))) all.push({ number, cells });
      if (errors.length > 0)
        fault = refused(`Row ${number} has a quotation mark that is not closed in its cell.`, number);
      if (cells.slice(MAX_PARTY_COLUMNS).some(Boolean))
        fault = refused(`Row ${number} is past the limit of ${MAX_PARTY_COLUMNS} columns.`, number);
      if (cells.some((cell) => cell.length > MAX_CELL_LETTERS))
        fault = refused(`Row ${number} has a cell past the limit of ${MAX_CELL_LETTERS} letters.`, number);
      if (all.length > MAX_PARTY + 1)
        fault = refused(`Row ${number} is past the limit of ${counted(MAX_PARTY, "character")}.`, number);
      if (fault) parser.abort();
    },
  });
  const [header, ...rows] = all.map(({ number, cells }) => ({ number, cells: cells.slice(0, MAX_PARTY_COLUMNS) }));
  if (fault) return fault;
  if (!header || rows.length === 0) return refused(NO_CHARACTERS);
  return { ok: true, header, rows, delimiter };
}
