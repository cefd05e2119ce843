import type { CardEntry } from "../../engine/card.ts";
import type { OddsTable } from "../../engine/odds/odds.ts";
import type { Track } from "../../engine/paper.ts";

/** All of it is plain text. Only the writers of HTML and Markdown know of markup. */
export type Block =
  | { kind: "heading" | "subheading" | "text" | "aside" | "passage"; text: string }
  | { kind: "entries"; entries: readonly CardEntry[] }
  /** Tiles are for rows of three cells, of which the second is read at a glance. An empty title is left out. */
  | ({ kind: "table" | "tiles" } & OddsTable)
  /** Tables that stand side by side where they fit. */
  | { kind: "beside"; tables: readonly OddsTable[] }
  | { kind: "tracks"; tracks: readonly Track[] }
  /** Ruled lines to write on. */
  | { kind: "room"; lines: number };

export interface Leaf {
  /** A page starts a new sheet of paper. Slips share one, and are cut apart. */
  kind: "page" | "slip";
  title: string;
  blocks: Block[];
}

export interface Printout {
  title: string;
  leaves: Leaf[];
}

/** As many as fit beside the names on A4 with no heading broken. */
const MOST_COLUMNS = { ofWords: 9, ofFigures: 12 };

/** A table in as many parts as it takes to fit the page, each with the first column. One with no rows has none. */
export function tableBlocks({ title, columns, rows }: OddsTable): (Block & OddsTable)[] {
  const most = MOST_COLUMNS[columns.slice(1).every(({ length }) => length <= 4) ? "ofFigures" : "ofWords"];
  const parts = rows.length === 0 ? 0 : Math.ceil((columns.length - 1) / most);
  const width = Math.ceil((columns.length - 1) / parts);
  return Array.from({ length: parts }, (_, part) => {
    const cut = ([first = "", ...rest]: readonly string[]): string[] => [
      first,
      ...rest.slice(part * width, (part + 1) * width),
    ];
    return {
      kind: "table",
      title: part === 0 ? title : `${title}, continued`,
      columns: cut(columns),
      rows: rows.map(cut),
    };
  });
}

export const entryBlocks = (entries: readonly CardEntry[]): Block[] =>
  entries.length > 0 ? [{ kind: "entries", entries }] : [];
