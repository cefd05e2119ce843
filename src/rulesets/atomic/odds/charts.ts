import type { Bar, Chart } from "../../../engine/odds/chart.ts";
import { layoutOf } from "../../../engine/table.ts";
import { formatChance } from "../../../odds/chance.ts";
import type { Situation } from "../kinds.ts";
import type { Character, Trap } from "../state.ts";
import { damageChances, exposureOf, firingOf } from "./firing.ts";
import { downChance } from "./going-down.ts";

const MOST_BARS = 60;

/** A bar starts exactly at their Hit Points, so that none is partly deadly. The tallest fills the row. */
function barsOf(chances: readonly { damage: number; chance: number }[], hp: number, width: number): Bar[] {
  const sums = new Map<number, number>();
  for (const { damage, chance } of chances) {
    const from = hp + Math.floor((damage - hp) / width) * width;
    if (damage > 0) sums.set(from, (sums.get(from) ?? 0) + chance);
  }
  const tallest = Math.max(...sums.values());
  return [...sums].map(([from, chance]) => ({
    from: Math.max(0, from),
    to: from + width,
    low: 0,
    high: chance / tallest,
    shade: from >= hp ? "down" : "harm",
  }));
}

export function charts(situation: Situation, trap: Trap, characters: readonly Character[]): Chart[] {
  if (!layoutOf(situation, trap).damage) return [];
  const firing = firingOf(situation, trap);
  const most = Math.max(1, firing.damage.max * firing.rounds, ...characters.map(({ hp }) => hp));
  const width = Math.ceil(most / MOST_BARS / firing.rounds) * firing.rounds;
  return [
    {
      title: "Damage against Hit Points",
      caption: "What one hit deals in all. Taller is likelier, and the line is their Hit Points.",
      axis: { from: 0, to: most + width },
      key: { harm: "Less than they have", down: "As much or more" },
      rows: characters.map((who) => ({
        name: who.sheet.name,
        note: `${formatChance(exposureOf(firing, who).hit)} hit, ${formatChance(downChance(firing, who))} down`,
        bars: barsOf(damageChances(situation, trap, who), who.hp, width),
        mark: Math.max(0, who.hp),
      })),
    },
  ];
}
