import type { Generator } from "../../../engine/generator/generation.ts";
import { type Idea, sheetFrom } from "../../../engine/generator/ideas.ts";
import { sameWord } from "../../../engine/schema/words.ts";
import { cellsOf } from "../../../grid/region.ts";
import type { AtomicRules, Situation } from "../kinds.ts";
import type { TrapSheet } from "../schema.ts";
import { EFFECT_IDEAS, type EffectIdea } from "./effects.ts";
import { fitter } from "./fitter.ts";
import { TRIGGER_IDEAS, type TriggerIdea } from "./triggers.ts";

const GENRES = ["fantasy", "modern", "science fiction"] as const;

/** The genre that the scene's traps name, or else fantasy. */
function genreOf({ state }: Situation): string {
  const themes = state.traps.flatMap((trap) => trap.sheet.themes ?? []);
  return GENRES.find((genre) => themes.some((theme) => sameWord(theme, genre))) ?? GENRES[0];
}

function ideaFrom(trigger: TriggerIdea, effect: EffectIdea, genre: string): Idea<TrapSheet>[] {
  const genres = trigger.genres.filter((each) => effect.genres.includes(each));
  if (genres.length === 0) return [];
  const { discipline, sides, spaces, rounds = 1, modifiers, text } = effect;
  const sheet: TrapSheet = {
    ...sheetFrom(trigger, effect, genres),
    trigger: trigger.trigger,
    power: {
      cost: 0,
      discipline: [discipline],
      aggression: "offensive",
      level: 1,
      spaces,
      damage: `1d${sides}`,
      rounds,
      ...(modifiers && { modifiers }),
      ...(text && { text }),
    },
    resets: false,
    skills: [],
    critical: false,
  };
  const unusual = !genres.includes(genre);
  return [{ sheet, trigger: trigger.trigger.type, type: discipline, parts: { trigger, effect }, unusual }];
}

export const generator: Generator<AtomicRules> = {
  ideas(situation) {
    const genre = genreOf(situation);
    return TRIGGER_IDEAS.flatMap((trigger) => EFFECT_IDEAS.flatMap((effect) => ideaFrom(trigger, effect, genre)));
  },
  sortOf: ({ trigger, power }) => ({ trigger: trigger.type, types: power.discipline }),
  fitter,
  cellsOf: ({ trigger, area }) => [...(trigger.cells ?? []), ...(area ?? [])],
  place: (sheet, spot, floor) => ({
    ...sheet,
    trigger: { ...sheet.trigger, cells: [spot] },
    area: [...cellsOf([floor.around(spot, sheet.power.spaces ?? 1)])],
  }),
};
