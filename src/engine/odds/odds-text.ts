import { formatChance } from "../../odds/chance.ts";
import { counted, listed } from "../schema/words.ts";
import type { Advice, AdviceKind, OddsTable } from "./odds.ts";

const MOST_NAMED = 4;
/** Any helper's own slip costs a few points. Only a fall of both of these is worth a warning. */
const LEAST_HARM = { points: 0.05, share: 0.2 };

/** One character's odds, with who they are. */
export interface OddsRow<Character, Numbers> {
  name: string;
  who: Character;
  odds: Numbers;
}

/** "Mara and Bren", or "Mara, Bren, Cato and 9 others" */
export function listedBriefly(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return listed(names);
  return listed([...names.slice(0, MOST_NAMED - 1), counted(names.length - MOST_NAMED + 1, "other")]);
}

/** "64% of the time" */
export const howOften = (chance: number): string =>
  chance === 1 ? "every time" : `${formatChance(chance)} of the time`;

/** A mean, as "84.1". */
export const formatMean = (mean: number): string => (mean > 0 && mean < 0.05 ? "<0.1" : mean.toFixed(1));

/** The first of those with the highest score, unless that is 0. */
export function foremost<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  for (const item of items) if (score(item) > (best === undefined ? 0 : score(best))) best = item;
  return best;
}

export const average = (values: readonly number[]): number =>
  values.length === 0 ? 0 : values.reduce((sum, value) => sum + value) / values.length;

export const advise = (kind: AdviceKind, text: string | false | undefined): Advice[] => (text ? [{ kind, text }] : []);

export function tableOf<Row extends { name: string }>(
  title: string,
  rows: readonly Row[],
  columns: readonly (readonly [heading: string, cell: (row: Row) => string])[],
): OddsTable {
  return {
    title,
    columns: ["Character", ...columns.map(([heading]) => heading)],
    rows: rows.map((row) => [row.name, ...columns.map(([, cell]) => cell(row))]),
  };
}

/** The second half of a verdict: who is likeliest to go down, or else who is hurt most. */
export function worstHarm(harms: readonly { name: string; down: number; meanDamage: number }[]): string {
  const felled = foremost(harms, ({ down }) => down);
  if (felled) return `${felled.name} goes down ${howOften(felled.down)}`;
  const hurt = foremost(harms, ({ meanDamage }) => meanDamage);
  return hurt
    ? `nobody goes down, and ${hurt.name} takes ${formatMean(hurt.meanDamage)} damage on average`
    : "nobody takes damage";
}

/** The advice that someone's help lowers a chance, naming those who lower it most. */
export function harmfulHelpers(
  without: string,
  chance: number,
  helpers: readonly { name: string; chance: number }[],
): Advice[] {
  const worse = helpers
    .filter((helper) => chance - helper.chance >= Math.max(LEAST_HARM.points, LEAST_HARM.share * chance))
    .sort((one, other) => one.chance - other.chance)
    .slice(0, MOST_NAMED - 1)
    .map((helper) => `${formatChance(helper.chance)} with ${helper.name}`);
  return advise(
    "harmful-helper",
    worse.length > 0 && `Help makes it worse: ${without} falls from ${formatChance(chance)} to ${listed(worse, "or")}.`,
  );
}
