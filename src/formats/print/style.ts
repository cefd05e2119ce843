/** Black on white with no fills, which printers drop. Nothing has a fixed height or is clipped, and any word may break. */
export const PRINT_STYLE = `
@page { margin: 10mm; }
.printout { padding: 0 0.5mm; color: #000; font: 9pt/1.17 "Source Sans 3", "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
:where(.printout *) { box-sizing: border-box; margin: 0; }
.page + .page { break-before: page; }
article > * + * { margin-top: 1.5mm; }
h1, h2, h3 { font-family: Alegreya, Georgia, serif; font-variant-numeric: lining-nums; line-height: 1.1; break-after: avoid; }
h1 { font-size: 19pt; }
.page > h1, .page > h1 + .aside { display: inline; margin-right: 2mm; }
h2 { padding-top: 1mm; border-bottom: 1.2pt solid; font-size: 12.5pt; }
h3 { padding-top: 1.5mm; font-size: 11pt; }
p, dd { white-space: pre-line; }
article > .aside { margin-top: 0.3mm; font-style: italic; break-after: avoid; }
dl > div { padding: 0.3mm 0 0.3mm 21mm; }
dt { float: left; width: 20mm; margin-left: -21mm; font-weight: 700; }
dl > div::after { display: block; clear: both; content: ""; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 8.5pt; }
caption, .caption { font-weight: 700; text-align: left; break-after: avoid; }
th, td { padding: 0.2mm 0.5mm; border-bottom: 0.4pt solid; text-align: center; vertical-align: top; }
thead th { border-bottom-width: 0.8pt; font-size: 7.5pt; vertical-align: bottom; }
th:first-child { width: 20%; padding-left: 0; text-align: left; }
.beside { display: flex; flex-wrap: wrap; gap: 1.5mm 4mm; }
.beside .frame { flex: auto; min-width: 0; }
.beside table { table-layout: auto; font-size: 8pt; }
.beside thead th { font-size: 7pt; }
.beside th:first-child { width: auto; }
tr, table.short, .tiles li, .tracks li, .slip { break-inside: avoid; }
ul { padding: 0; list-style: none; }
.tiles { display: grid; grid-template-columns: repeat(var(--across, 5), minmax(0, 1fr)); gap: 1mm; }
.tiles.across-3 { --across: 3; }
.tiles.across-4 { --across: 4; }
.tiles.across-6 { --across: 6; }
.tiles li { padding: 0.5mm 1.5mm; border: 0.6pt solid; border-radius: 1mm; }
.tiles span { font-weight: 700; font-size: 8pt; }
.caption + .tiles { margin-top: 0.5mm; }
.tiles b { font-size: 11pt; }
.caption + .tiles b { font-size: 9pt; }
.tiles small { display: block; font-size: 7.5pt; line-height: 1.15; }
.tracks { display: flex; flex-wrap: wrap; gap: 1.2mm 5mm; padding-top: 0.5mm; }
.tracks li { display: flex; flex-wrap: wrap; align-items: center; gap: 1mm 2mm; max-width: 100%; }
.box::before { display: inline-block; width: 3.4mm; height: 3.4mm; margin-right: 0.7mm; border: 0.8pt solid; vertical-align: -0.9mm; content: ""; }
.countdown { width: 36mm; border-bottom: 0.6pt solid; }
.slip { padding: 8mm 10mm; border: 0.8pt dashed; box-decoration-break: clone; }
.slip + .slip { margin-top: 6mm; }
.passage { padding: 2mm 0; font: italic 14pt/1.4 Georgia, serif; }
.room { height: 7mm; border-bottom: 0.4pt solid; }
@media screen {
  article { width: 210mm; max-width: 100%; margin: 0 auto 6mm; padding: min(10mm, 4%); background: #fff; box-shadow: 0 1px 6px #0005; }
}
@media screen and (max-width: 40rem) {
  .tiles[class] { --across: 2; }
  .frame { overflow-x: auto; }
  table { min-width: 160mm; }
}
`;
