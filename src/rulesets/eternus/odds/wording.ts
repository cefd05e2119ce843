import type { OddsTable } from "../../../engine/odds/odds.ts";
import { foremost, formatMean, howOften, listedBriefly, tableOf, worstHarm } from "../../../engine/odds/odds-text.ts";
import { formatChance } from "../../../odds/chance.ts";
import type { Situation } from "../kinds.ts";
import { whyUnfitToSet } from "../rules/setting.ts";
import type { Trap } from "../state.ts";
import type { Row } from "./figures.ts";
import { bestCounter } from "./rolls.ts";

export function verdictOf(standing: readonly Row[]): string {
  if (standing.length === 0) return "Everyone is down, so nobody can find or stop it.";
  const detector = foremost(standing, ({ odds }) => odds.detect);
  const finding = detector ? `${detector.name} detects it ${howOften(detector.odds.detect)}` : "Nobody can detect it";
  const harm = worstHarm(standing.map(({ name, odds }) => ({ name, ...odds.solo })));
  return `${finding}; if it goes off on someone alone at the box, ${harm}.`;
}

export function notesOf(situation: Situation, trap: Trap, standing: readonly Row[]): string[] {
  const { counter, chance } = bestCounter(situation, trap);
  const notes = [`No counter is better than "${counter}", which is right ${howOften(chance)}.`];
  if (trap.status !== "planned") return notes;
  const setters = standing.filter(({ who }) => !whyUnfitToSet(who.sheet, trap.sheet)).map(({ name }) => name);
  return [...notes, `${listedBriefly(setters) || "Nobody"} can set it.`];
}

export const tablesOf = (rows: readonly Row[]): OddsTable[] => [
  tableOf("Each character's rolls", rows, [
    ["Detect", ({ odds }) => formatChance(odds.detect)],
    ["Disarm", ({ odds }) => formatChance(odds.disarm)],
    ["Deactivate", ({ odds }) => formatChance(odds.deactivate)],
    ["Sequence", ({ odds }) => formatChance(odds.sequence)],
    ["Find box", ({ odds }) => formatChance(odds.findBox)],
    ["Acts first", ({ odds }) => formatChance(odds.initiative)],
    ["Hit", ({ odds }) => formatChance(odds.hit)],
  ]),
  tableOf("Alone at the box for ten rounds", rows, [
    ["SP", ({ who }) => String(who.sp)],
    ["Deactivates it", ({ odds }) => formatChance(odds.solo.deactivated)],
    ["Outlasts it", ({ odds }) => formatChance(odds.solo.outlasted)],
    ["Down", ({ odds }) => formatChance(odds.solo.down)],
    ["Damage", ({ odds }) => formatMean(odds.solo.meanDamage)],
  ]),
];
