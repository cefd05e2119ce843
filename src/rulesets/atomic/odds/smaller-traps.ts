import { howOften } from "../../../engine/odds/odds-text.ts";
import { baseDifficulty, priceOf } from "../rules/numbers.ts";
import { whyUnfitToSet } from "../rules/setting.ts";
import type { Character, Trap } from "../state.ts";
import { marginOf } from "./checks.ts";
import type { Figures, Row } from "./figures.ts";
import { setRollOdds } from "./teams.ts";

const SPLITS = [2, 3, 4];
/** A smaller trap cures the other reasons why someone may not set one. */
const INCURABLE = ["discipline", "trigger-tier"];

interface Plan {
  count: number;
  trap: Trap;
  success: number;
  /** What setting them all costs on average, tries that fail included. It is infinite if no try can succeed. */
  spent: number;
}

function planOf(whole: Trap, lead: Character, count: number): Plan {
  const { power } = whole.sheet;
  const trap = { ...whole, sheet: { ...whole.sheet, power: { ...power, cost: Math.ceil(power.cost / count) } } };
  const { success, fail, fumble } = setRollOdds(trap, { lead, helpers: [] });
  const price = priceOf(trap.sheet);
  const eachTry = (success + fumble) * price + fail * Math.ceil(price / 4);
  return { count, trap, success, spent: success === 0 ? Infinity : (count * eachTry) / success };
}

/** A10, A11: whether the best setter would do better to share a design's Power among several traps. */
export function smallerTraps({ situation, trap }: Figures, rows: readonly Row[]): string | undefined {
  if (trap.status !== "planned") return undefined;
  const [lead] = rows
    .map(({ who }) => who)
    .filter((who) => !INCURABLE.includes(whyUnfitToSet(situation, who, trap)?.reason ?? ""))
    .sort((one, other) => marginOf(other, ["subterfuge"], 0) - marginOf(one, ["subterfuge"], 0));
  if (!lead) return undefined;
  const large = planOf(trap, lead, 1);
  const [small] = SPLITS.map((count) => planOf(trap, lead, count))
    .filter(({ success, spent }) => success > large.success && spent < large.spent)
    .sort((one, other) => one.spent - other.spent);
  if (!small) return undefined;
  const { sheet } = small.trap;
  const against =
    large.success === 0
      ? "and cannot set this one alone"
      : `against ${howOften(large.success)} and about ${Math.round(large.spent)} for this one`;
  return `${small.count} smaller traps, each with a Power of cost ${sheet.power.cost}, would be cheaper and easier to set, though weaker at difficulty ${baseDifficulty(sheet)}. ${lead.sheet.name} sets each ${howOften(small.success)} and spends about ${Math.round(small.spent)} in all, failed tries included, ${against}.`;
}
