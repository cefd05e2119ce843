import type { Bar, Chart } from "../../../engine/odds/chart.ts";
import { formatMean } from "../../../engine/odds/odds-text.ts";
import { formatChance } from "../../../odds/chance.ts";
import type { Situation } from "../kinds.ts";
import type { Character, Trap } from "../state.ts";
import { MOST_ROUNDS } from "../terms.ts";
import { endOf, type SoloRound, soloRounds } from "./solo.ts";

/** From the bottom of a round's bar to its top. */
const STANDINGS = [
  { standing: "deactivated", shade: "safe", label: "Deactivated" },
  { standing: "working", shade: "working", label: "Box found" },
  { standing: "searching", shade: "waiting", label: "Looking for the box" },
  { standing: "locked", shade: "harm", label: "Locked" },
  { standing: "down", shade: "down", label: "Down" },
] as const;

const HALF_A_BAR = 0.46;

function stackOf(round: SoloRound, before: number): Bar[] {
  let high = 0;
  return STANDINGS.filter(({ standing }) => round[standing] > 0).map(({ standing, shade }) => {
    const low = high;
    high += round[standing];
    return { from: before + 1 - HALF_A_BAR, to: before + 1 + HALF_A_BAR, low, high, shade };
  });
}

export function charts(situation: Situation, trap: Trap, characters: readonly Character[]): Chart[] {
  const fights = characters.map((who) => {
    const rounds = soloRounds(situation, trap, who);
    return { name: who.sheet.name, sp: who.sp, rounds, ...endOf(rounds) };
  });
  return [
    {
      title: "Damage against strike points",
      caption: "What each loses on average, alone at the box. The line is their strike points.",
      axis: { from: 0, to: Math.max(1, ...characters.map(({ sp }) => sp)) },
      key: {},
      rows: fights.map(({ name, sp, meanDamage, down }) => ({
        name,
        note: `${formatMean(meanDamage)} lost, ${formatChance(down)} down`,
        bars: [{ from: 0, to: meanDamage, low: 0, high: 0.6, shade: "harm" }],
        mark: sp,
      })),
    },
    {
      title: "How the ten rounds unfold",
      caption: "How things stand at the end of each round, for someone alone at the box.",
      axis: { from: 0.5, to: MOST_ROUNDS + 0.5 },
      key: Object.fromEntries(STANDINGS.map(({ shade, label }) => [shade, label])),
      rows: fights.map(({ name, rounds, deactivated }) => ({
        name,
        note: `${formatChance(deactivated)} deactivate it`,
        bars: rounds.flatMap(stackOf),
      })),
    },
  ];
}
