import type { Generator } from "../../../engine/generator/generation.ts";
import { type Idea, sheetFrom } from "../../../engine/generator/ideas.ts";
import { foldName, sameWord } from "../../../engine/schema/words.ts";
import { partyOf } from "../../../engine/table.ts";
import type { EternusRules, Situation } from "../kinds.ts";
import { type TrapSheet, trapSchema } from "../schema.ts";
import { EFFECT_IDEAS, type EffectIdea } from "./effects.ts";
import { fitter } from "./fitter.ts";
import { TRIGGER_IDEAS, type TriggerIdea } from "./triggers.ts";

const OUR_TYPES = [...new Set(EFFECT_IDEAS.map((effect) => effect.type))];

/** Types are free text. Where a party has words of its own, they stand in for those of ours that it does not use. */
function typesInPlay(situation: Situation): (effect: EffectIdea) => string {
  const named = partyOf(situation).flatMap(({ sheet }) => [sheet.type ?? [], Object.keys(sheet.abilities)].flat());
  const theirs = [...new Set(named.map(foldName))];
  const spare = theirs.filter((type) => !OUR_TYPES.includes(type));
  const unused = OUR_TYPES.filter((type) => !theirs.includes(type));
  return ({ type, subjects }) =>
    spare.find((word) => subjects.includes(word)) ??
    (unused.includes(type) ? (spare[unused.indexOf(type) % spare.length] ?? type) : type);
}

function ideaFrom(trigger: TriggerIdea, effect: EffectIdea, type: string, unusual: boolean): Idea<TrapSheet> {
  const sheet: TrapSheet = {
    ...sheetFrom(trigger, effect, ["fantasy"]),
    percent: 1,
    pl: 1,
    type,
    trigger: trigger.trigger,
    style: effect.style,
    damageType: effect.damageType,
    triggerRange: trigger.range,
    damageRange: trigger.range + 60,
    actions: Object.entries(effect.actions).map(([name, counter]) => ({ name, counter })),
    boxFound: false,
  };
  return { sheet, trigger: trigger.trigger, type, parts: { trigger, effect }, unusual };
}

export const generator: Generator<EternusRules> = {
  ideas(situation, wanted) {
    const inPlay = typesInPlay(situation);
    const type = trapSchema.shape.type.safeParse(wanted).data;
    return EFFECT_IDEAS.flatMap((effect) => {
      const usual = inPlay(effect);
      const isUsual = type === undefined || sameWord(type, usual);
      return TRIGGER_IDEAS.map((trigger) => ideaFrom(trigger, effect, isUsual ? usual : type, !isUsual));
    });
  },
  sortOf: ({ trigger, type }) => ({ trigger, types: [type] }),
  fitter,
  cellsOf: ({ at, box, triggerCells = [] }) => [...(at ? [at] : []), ...(box ? [box] : []), ...triggerCells],
  place(sheet, spot, floor) {
    // Nobody may start inside the trigger zone, where their first step would set it off.
    const clear = Math.floor((Math.ceil(floor.clearance(spot)) - 1) * floor.terrain.feetPerSquare);
    return { ...sheet, at: spot, triggerRange: Math.min(sheet.triggerRange, clear) };
  },
};
