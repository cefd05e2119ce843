import type { OddsTable } from "../../engine/odds/odds.ts";
import type { Track } from "../../engine/paper.ts";
import type { Block, Leaf, Printout } from "./printout.ts";

/** What is markup anywhere in a line, with the marks by which bare addresses become links. */
const INLINE = /[\\`*_[\]<>|~&#$]|:(?=\/\/)|(?<=www)\./gi;

/** Text on one line, in which nothing is markup. */
const inline = (text: string): string => text.trim().replace(/\s+/g, " ").replace(INLINE, "\\$&");

/** Each line is kept, and none can start a list, a rule or a heading's underline. */
const lines = (text: string, indent = ""): string =>
  text
    .split(/[\r\n]+/)
    .map((line) =>
      inline(line)
        .replace(/^[-+=:]/, "\\$&")
        .replace(/^(\d+)([.)])/, "$1\\$2"),
    )
    .filter(Boolean)
    .join(`  \n${indent}`);

function table({ title, columns, rows }: OddsTable): string {
  const row = (cells: readonly string[]): string => `| ${cells.map(inline).join(" | ")} |`;
  const grid = [row(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(row)].join("\n");
  return title ? `**${inline(title)}**\n\n${grid}` : grid;
}

const BLANK = "\\_".repeat(20);

function track({ label, boxes, from }: Track): string {
  const marks = [...boxes.map((box) => `☐ ${inline(box)}`), ...(from === undefined ? [] : [`${from} → ${BLANK}`])];
  return `- **${inline(label)}:** ${marks.join(" ")}`;
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `## ${inline(block.text)}`;
    case "subheading":
      return `### ${inline(block.text)}`;
    case "text":
      return lines(block.text);
    case "aside":
      return `*${inline(block.text)}*`;
    case "passage":
      return `> ${lines(block.text, "> ")}`;
    case "entries":
      return block.entries.map(({ label, text }) => `- **${inline(label)}:** ${lines(text, "  ")}`).join("\n");
    case "table":
    case "tiles":
      return table(block);
    case "beside":
      return block.tables.map(table).join("\n\n");
    case "tracks":
      return block.tracks.map(track).join("\n");
    case "room":
      return Array(block.lines).fill(BLANK.repeat(2)).join("\n\n");
  }
}

const leafMarkdown = ({ title, blocks }: Leaf): string =>
  [`# ${inline(title)}`, ...blocks.map(blockMarkdown)].join("\n\n");

export const printoutMarkdown = ({ leaves }: Printout): string => `${leaves.map(leafMarkdown).join("\n\n---\n\n")}\n`;
