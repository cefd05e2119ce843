import {
  type Aim,
  bestAlong,
  type Fit,
  type Fitter,
  lowest,
  missOf,
  wholeNumbers,
} from "../../../engine/generator/fitting.ts";
import { threatOf, withDraft } from "../../../engine/odds/odds.ts";
import { average } from "../../../engine/odds/odds-text.ts";
import { foldWord, sameWord } from "../../../engine/schema/words.ts";
import type { Situation } from "../kinds.ts";
import type { TrapSheet } from "../schema.ts";
import { type Character, maxSpOf } from "../state.ts";
import { STYLE_NAMES, type Style, TIERS, type TrapAction, tierOf, USUAL_ACTIONS } from "../terms.ts";

const MOST_PL = 25;
const PERCENTS_IN_A_TIER = 20;
/** Each PL brings a character about this many strike points. */
const SP_FOR_A_PL = 120;

interface Numbers {
  percent: number;
  pl: number;
  style: Style;
}

/** As many actions as the tier has: the trap's own first, then usual ones whose counters it lacks. */
function actionsFor(own: readonly TrapAction[], percent: number): TrapAction[] {
  const spare = USUAL_ACTIONS.filter(({ counter }) => !own.some((action) => sameWord(action.counter, counter)));
  return [...own, ...spare].slice(0, tierOf(percent).actions);
}

const withNumbers = (sheet: TrapSheet, numbers: Numbers): TrapSheet => ({
  ...sheet,
  ...numbers,
  ...(sheet.actions && { actions: actionsFor(sheet.actions, numbers.percent) }),
});

/** Traps of one family have the same threat at the same numbers: all that counts of their actions is which share a counter. */
function familyOf({ type, boxFound, actions = [] }: TrapSheet): string {
  const counters = actions.map(({ counter }) => foldWord(counter));
  const repeats = counters.flatMap((counter, at) =>
    counters.indexOf(counter) < at ? [at, counters.indexOf(counter)] : [],
  );
  return JSON.stringify([type, boxFound, repeats]);
}

export function fitter(situation: Situation, party: readonly Character[]): Fitter<TrapSheet> {
  const partyPl = Math.min(MOST_PL, Math.max(1, Math.round(average(party.map(maxSpOf)) / SP_FOR_A_PL)));
  const bestPower = Math.max(...party.map(({ sheet }) => sheet.detectTraps ?? 0));
  const partyTier = bestPower > 0 ? tierOf(bestPower).number : Math.ceil((partyPl * TIERS.length) / MOST_PL);
  // PL counts only for initiative, and nobody beats 20 + PL once the PL has reached their speed.
  const unbeatenPl = Math.max(1, ...party.map(({ sheet }) => sheet.speed));
  const pls = wholeNumbers(1, MOST_PL).sort((one, other) => Math.abs(one - partyPl) - Math.abs(other - partyPl));
  const threats = new Map<string, number>();
  /** By family and band: the nearest numbers, where none are inside. */
  const hopeless = new Map<string, Numbers>();

  function tune(idea: TrapSheet, aim: Aim): Fit<TrapSheet> {
    const family = familyOf(idea);
    const trial = (numbers: Numbers): Numbers & { threat: number } => {
      const key = `${family} ${numbers.percent} ${numbers.style} ${Math.min(numbers.pl, unbeatenPl)}`;
      let threat = threats.get(key);
      if (threat === undefined) {
        const draft = withDraft(situation, withNumbers(idea, numbers));
        threat = threatOf(draft.situation, draft.trap, party);
        threats.set(key, threat);
      }
      return { ...numbers, threat };
    };
    const found = ({ threat, percent, pl, style }: ReturnType<typeof trial>): Fit<TrapSheet> => ({
      sheet: withNumbers(idea, { percent, pl, style }),
      threat,
      strain: 0,
    });
    const request = `${family} ${aim.least} ${aim.most}`;
    const known = hopeless.get(request);
    if (known) return found(trial(known));

    // Within a tier and a style, a higher percent only makes a hit likelier.
    const lines = TIERS.flatMap(({ number }) =>
      STYLE_NAMES.map((style) => ({
        style,
        top: number * PERCENTS_IN_A_TIER,
        strain: Math.abs(number - partyTier) + (style === idea.style ? 0 : 0.8),
      })),
    ).sort((one, other) => one.strain - other.strain);
    const misses = [];
    for (const pl of pls) {
      for (const { style, top } of lines) {
        // What cannot wound anyone even when it always acts first cannot at any PL.
        if (pl !== partyPl && trial({ percent: top, pl: MOST_PL, style }).threat === 0) continue;
        const best = bestAlong(top - PERCENTS_IN_A_TIER + 1, top, aim, (percent) => trial({ percent, pl, style }));
        if (missOf(best, aim) === 0) return found(best);
        misses.push(best);
      }
    }
    const nearest = lowest(misses, (each) => missOf(each, aim));
    hopeless.set(request, { percent: nearest.percent, pl: nearest.pl, style: nearest.style });
    return found(nearest);
  }

  return { fit: tune, retune: ({ overrides: _replaced, ...sheet }, aim) => tune(sheet, aim) };
}
