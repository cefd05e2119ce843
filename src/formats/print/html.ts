import type { OddsTable } from "../../engine/odds/odds.ts";
import type { Track } from "../../engine/paper.ts";
import type { Block, Leaf, Printout } from "./printout.ts";
import { PRINT_STYLE } from "./style.ts";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);

/** The only way in which text gets into the page. */
const element = (name: string, text: string, attributes = ""): string =>
  `<${name}${attributes && ` ${attributes}`}>${escaped(text)}</${name}>`;

const each = <Item>(items: readonly Item[], write: (item: Item) => string): string => items.map(write).join("");

/** A short table is kept on one page. */
const isShort = ({ rows }: Pick<OddsTable, "rows">): boolean => rows.length <= 12;

function table({ title, columns, rows }: OddsTable): string {
  const head = each(columns, (heading) => element("th", heading, 'scope="col"'));
  const body = each(
    rows,
    ([name = "", ...cells]) =>
      `\n<tr>${element("th", name, 'scope="row"')}${each(cells, (cell) => element("td", cell))}</tr>`,
  );
  const opening = isShort({ rows }) ? '<table class="short">' : "<table>";
  return `<div class="frame" tabindex="0">${opening}${title && element("caption", title)}<thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function tiles({ title, rows }: OddsTable): string {
  const across = Math.max(3, Math.ceil(rows.length / Math.ceil(rows.length / 6)));
  const items = each(
    rows,
    ([label = "", value = "", remark = ""]) =>
      `\n<li>${element("span", label)} ${element("b", value)} ${element("small", remark)}</li>`,
  );
  return `${title && element("p", title, 'class="caption"')}<ul class="tiles across-${across}">${items}</ul>`;
}

function track({ label, boxes, from }: Track): string {
  const countdown = from === undefined ? "" : element("span", `${from} →`, 'class="countdown"');
  return `\n<li>${element("b", label)} ${each(boxes, (box) => `${element("span", box, 'class="box"')} `)}${countdown}</li>`;
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case "heading":
      return element("h2", block.text);
    case "subheading":
      return element("h3", block.text);
    case "text":
    case "aside":
    case "passage":
      return element("p", block.text, `class="${block.kind}"`);
    case "entries":
      return `<dl>${each(block.entries, ({ label, text }) => `\n<div>${element("dt", label)}${element("dd", text)}</div>`)}</dl>`;
    case "table":
      return table(block);
    case "beside":
      return block.tables.every(isShort)
        ? `<div class="beside">${each(block.tables, table)}</div>`
        : each(block.tables, table);
    case "tiles":
      return tiles(block);
    case "tracks":
      return `<ul class="tracks">${each(block.tracks, track)}</ul>`;
    case "room":
      return '<div class="room"></div>'.repeat(block.lines);
  }
}

const leafHtml = ({ kind, title, blocks }: Leaf): string =>
  [`<article class="${kind}">`, element("h1", title), ...blocks.map(blockHtml), "</article>\n"].join("\n");

/** The pages alone, for a place that has PRINT_STYLE. */
export const printoutFragment = ({ leaves }: Printout): string =>
  `<div class="printout">\n${each(leaves, leafHtml)}</div>`;

/** One file that needs no other, and may load none. */
export const printoutHtml = (printout: Printout): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element("title", printout.title)}
<style>${PRINT_STYLE}@media print { body { margin: 0; } }</style>
</head>
<body>
${printoutFragment(printout)}
</body>
</html>
`;
