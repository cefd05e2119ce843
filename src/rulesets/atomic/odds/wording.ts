import type { OddsTable } from "../../../engine/odds/odds.ts";
import { foremost, formatMean, howOften, listedBriefly, tableOf, worstHarm } from "../../../engine/odds/odds-text.ts";
import { listed } from "../../../engine/schema/words.ts";
import { layoutOf } from "../../../engine/table.ts";
import { formatChance } from "../../../odds/chance.ts";
import { whyUnfitToSet } from "../rules/setting.ts";
import { isDown } from "../state.ts";
import { MOST_SEARCHED, SHORTLISTED_LEADS } from "./best-team.ts";
import { type Figures, MOST_FIRINGS, type Row } from "./figures.ts";
import type { SetOdds } from "./teams.ts";

export const standing = (rows: readonly Row[]): Row[] => rows.filter(({ who }) => !isDown(who));

function finding(rows: readonly Row[]): string {
  const noticing = rows.filter(({ odds }) => odds.notice === 1).map(({ name }) => name);
  if (noticing.length === 1) return `${noticing[0]} notices it`;
  if (noticing.length === rows.length) return "Everyone notices it";
  if (noticing.length > 0) return `${listedBriefly(noticing)} notice it`;
  const searcher = foremost(rows, ({ odds }) => odds.search);
  return searcher
    ? `Nobody notices it, but a search by ${searcher.name} finds it ${howOften(searcher.odds.search)}`
    : "Nobody can find it";
}

function harm({ situation, trap }: Figures, rows: readonly Row[]): string {
  const target = foremost(rows, ({ odds }) => odds.hit);
  if (!target) return "it hits nobody";
  if (layoutOf(situation, trap).damage) return worstHarm(rows.map(({ name, odds }) => ({ name, ...odds })));
  const everyone = rows.every(({ odds }) => odds.hit === 1);
  return `it deals no damage, and affects ${everyone ? "everyone in its area" : `${target.name} ${howOften(target.odds.hit)}`}`;
}

export function verdictOf(figures: Figures): string {
  const rows = standing(figures.rows);
  if (rows.length === 0) return "Everyone is down, so nobody can find or disable it.";
  return `${finding(rows)}; if it goes off, ${harm(figures, rows)}.`;
}

export function notesOf({ team }: Figures): string[] {
  if (!team || team.success === 0) return [];
  const helpers = listed(team.helpers.map(({ sheet }) => sheet.name));
  const odds = `disables it ${howOften(team.success)}, and sets it off ${howOften(team.sprung)}`;
  const best = `Best team: ${team.lead.sheet.name}, ${helpers ? `helped by ${helpers}` : "alone"}, ${odds}.`;
  if (team.method === "exact") return [best];
  return [
    best,
    `With more than ${MOST_SEARCHED} to choose from, that is the best team among the ${SHORTLISTED_LEADS} most skilled and the ${MOST_SEARCHED - SHORTLISTED_LEADS} best helpers; a better one may exist.`,
  ];
}

function settingTable({ situation, trap, rows }: Figures): OddsTable {
  const cell = (result: keyof SetOdds) => (row: Row) => formatChance(row.odds.set?.[result] ?? 0);
  return tableOf("Setting it alone", rows, [
    ["Success", cell("success")],
    ["Critical", cell("critical")],
    ["Failure", cell("fail")],
    ["Fumble", cell("fumble")],
    ["May try", ({ who }) => (isDown(who) ? "No: down." : (whyUnfitToSet(situation, who, trap)?.message ?? "Yes"))],
  ]);
}

function firingTable(title: string, rows: readonly Row[], cell: (row: Row, before: number) => string): OddsTable {
  return tableOf(
    title,
    rows,
    Array.from({ length: MOST_FIRINGS }, (_, before) => [String(before + 1), (row) => cell(row, before)]),
  );
}

export function tablesOf(figures: Figures): OddsTable[] {
  const { situation, trap, rows } = figures;
  const { answers, damage } = layoutOf(situation, trap);
  const tables = [
    tableOf("Each character alone", rows, [
      ["HP", ({ who }) => String(who.hp)],
      ["Notice", ({ odds }) => (odds.notice ? "yes" : "no")],
      ["Search", ({ odds }) => formatChance(odds.search)],
      ["Study", ({ odds }) => formatChance(odds.study)],
      [answers === "sensing" ? "Slip past" : "Jump", ({ odds }) => formatChance(odds.slipPast ?? odds.jump)],
      ["Disable", ({ odds }) => formatChance(odds.disable.success)],
      ["Hit", ({ odds }) => formatChance(odds.hit)],
      ["Damage", ({ odds }) => formatMean(odds.meanDamage)],
      ["Down", ({ odds }) => formatChance(odds.down)],
    ]),
  ];
  if (trap.status === "planned") tables.push(settingTable(figures));
  if (trap.sheet.resets && damage) {
    tables.push(
      firingTable("Mean damage after so many firings", rows, ({ odds }, at) =>
        (odds.firings?.[at]?.meanDamage ?? 0).toFixed(0),
      ),
      firingTable("Down after so many firings", rows, ({ odds }, at) => formatChance(odds.firings?.[at]?.down ?? 0)),
    );
  }
  return tables;
}
