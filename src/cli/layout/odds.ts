import stringWidth from "fast-string-width";
import { type OddsTable, type TrapOdds, threatText } from "../../engine/odds/odds.ts";
import type { Context } from "../context.ts";
import { Page } from "./page.ts";

const FIGURE = /^[<>-]?[\d.]+%?$|^(yes|no)$/;

const GAP = 2;

/** The columns after the names, in as many parts as it takes for each to fit beside them. */
function partsOf(widths: readonly number[], room: number): number[][] {
  const parts: number[][] = [];
  let used = Infinity;
  for (const [at, width] of widths.entries()) {
    if (at === 0) continue;
    if (used + GAP + width > room) {
      parts.push([]);
      used = widths[0] ?? 0;
    }
    parts.at(-1)?.push(at);
    used += GAP + width;
  }
  return parts;
}

/** Columns of figures line up on the right. A last column of words wraps, so it needs room only for its heading. */
function addTable(page: Page, { title, columns, rows }: OddsTable, room: number): void {
  const cellsAt = (at: number): string[] => rows.map((row) => row[at] ?? "");
  const figures = columns.map((_, at) => at > 0 && cellsAt(at).every((cell) => FIGURE.test(cell)));
  const widths = columns.map((heading, at) =>
    Math.max(heading.length, ...(at === 0 || figures[at] ? cellsAt(at) : []).map((cell) => stringWidth(cell))),
  );
  page.gap();
  page.line([title, "italic"]);
  for (const part of partsOf(widths, room)) {
    const aligned = (row: readonly string[]): string[] =>
      [0, ...part].map((at) => (row[at] ?? "").padStart(figures[at] ? (widths[at] ?? 0) : 0));
    page.table("", [aligned(columns).map((heading) => [heading, "bold"]), ...rows.map(aligned)]);
    page.gap();
  }
}

function addOdds(page: Page, { name, verdict, threat, notes, tables, advice }: TrapOdds, room: number): void {
  page.heading(name);
  page.rule();
  page.line([verdict, "bold"]);
  page.line(threatText(threat));
  for (const table of tables) addTable(page, table, room);
  page.gap();
  for (const note of notes) page.line(note);
  page.gap();
  for (const { text } of advice) page.hanging(["! ", "bold", "red"], text);
}

export function printOdds(context: Context, traps: readonly TrapOdds[]): void {
  const page = new Page(context);
  const room = context.stdout.columns ? page.width : Number.MAX_SAFE_INTEGER;
  for (const odds of traps) addOdds(page, odds, room);
  if (traps.length === 0) page.line("This scene has no traps.");
  page.print();
}
