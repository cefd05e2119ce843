import { parseDice } from "../../../dice/notation.ts";
import {
  type Aim,
  bestAlong,
  type Fit,
  type Fitter,
  lowest,
  missOf,
  wholeNumbers,
} from "../../../engine/generator/fitting.ts";
import { GenerationError } from "../../../engine/generator/generation.ts";
import { THREAT_BANDS, withDraft } from "../../../engine/odds/odds.ts";
import { average } from "../../../engine/odds/odds-text.ts";
import { quoted } from "../../../engine/schema/words.ts";
import { Region } from "../../../grid/region.ts";
import { certain } from "../../../odds/distribution.ts";
import type { Situation } from "../kinds.ts";
import { firingOf, threatFrom } from "../odds/firing.ts";
import { passivePerception, reaches } from "../rules/checks.ts";
import type { TrapSheet } from "../schema.ts";
import type { Character } from "../state.ts";
import { TRIGGERS, tierOf } from "../terms.ts";
import { estimatedCost } from "./cost.ts";

const MOST_DICE = 1000;
const USUAL_SIDES = [4, 6, 8, 10, 12];
const ALL_SIDES = [2, 3, ...USUAL_SIDES, 20];
const USUAL_AREAS = [1, 4, 9, 16, 25];
/** The strain that the top of a band must save, or all traps would crowd there. */
const WORTH_THE_TOP = 0.5;

/** All the numbers of a Power but how many dice it has. More dice never mean less threat, and nor does more of these. */
interface Shape {
  sides: number;
  spaces: number;
  rounds: number;
}

/** What each may be, from the least up. */
type Choices = Record<keyof Shape, readonly number[]>;

const shapesOf = ({ sides, spaces, rounds }: Choices): Shape[] =>
  sides.flatMap((die) => spaces.flatMap((area) => rounds.map((each) => ({ sides: die, spaces: area, rounds: each }))));

export function fitter(situation: Situation, party: readonly Character[]): Fitter<TrapSheet> {
  const levels = party.map((who) => who.sheet.level);
  const level = Math.round(average(levels));
  const moderate = 15 + level + tierOf(level);
  const passives = party.map(passivePerception);
  /** The nearest fits where none is in the band. Of a trigger, only its increase counts. */
  const hopeless = new Map<string, Fit<TrapSheet>>();

  function trial(idea: TrapSheet, liked: Shape, { sides, spaces, rounds }: Shape, count: number): Fit<TrapSheet> {
    const power = { ...idea.power, damage: `${count}d${sides}`, spaces, rounds };
    const sheet = { ...idea, power: { ...power, cost: estimatedCost(power), level: Math.min(power.level, ...levels) } };
    // Threat needs only the mean and the maximum, so the dice are added to a firing without them: no distribution is built.
    const draft = withDraft(situation, { ...sheet, power: { ...sheet.power, damage: "0" } });
    const bare = firingOf(draft.situation, draft.trap);
    const difficulty = bare.meanDamage;
    const meanDamage = difficulty + count * (sheet.critical ? sides : (sides + 1) / 2);
    const threat = threatFrom({ ...bare, meanDamage, damage: certain(difficulty + count * sides) }, party);
    // A trap that is meant to hurt is no danger to those who see it coming.
    const noticers = passives.filter((passive) => reaches(passive, difficulty)).length;
    const obviousness = threat < THREAT_BANDS.serious.least || noticers === 0 ? 0 : 1 + (3 * noticers) / party.length;
    const strain =
      obviousness +
      Math.abs(difficulty - moderate) / 5 +
      Math.max(0, count - level) / 2 +
      Math.abs(Math.log2(spaces / liked.spaces)) / 2 +
      (sides === liked.sides ? 0 : USUAL_SIDES.includes(sides) ? 0.3 : 3) +
      (liked.rounds - rounds);
    return { sheet, threat, strain };
  }

  function search(idea: TrapSheet, liked: Shape, legal: Choices, aim: Aim): Fit<TrapSheet> {
    const end = (pick: (...values: number[]) => number, count: number): Fit<TrapSheet> => {
      const shape = { sides: pick(...legal.sides), spaces: pick(...legal.spaces), rounds: pick(...legal.rounds) };
      return trial(idea, liked, shape, count);
    };
    const weakest = end(Math.min, 1);
    if (weakest.threat > aim.most) return weakest;
    const strongest = end(Math.max, MOST_DICE);
    if (strongest.threat < aim.least) return strongest.threat > 0 ? strongest : weakest;

    const bestOf = (choices: Choices): Fit<TrapSheet> => {
      const fits = shapesOf(choices)
        .map((shape) => {
          const along = (target: number): Fit<TrapSheet> =>
            bestAlong(1, MOST_DICE, { ...aim, target }, (count) => trial(idea, liked, shape, count));
          const aimed = along(aim.target);
          // Difficulty grows with the dice, so the top of the band may hide a trap that its middle leaves in view.
          const highest = aim.least < THREAT_BANDS.serious.least ? aimed : along(aim.most);
          return highest.strain < aimed.strain - WORTH_THE_TOP ? highest : aimed;
        })
        .sort((one, other) => one.strain - other.strain);
      return lowest(fits, (fit) => missOf(fit, aim));
    };
    const spaces = legal.spaces.filter((area) => area === liked.spaces || USUAL_AREAS.includes(area));
    const usual = bestOf({ sides: USUAL_SIDES, spaces, rounds: [liked.rounds] });
    return missOf(usual, aim) === 0 ? usual : bestOf(legal);
  }

  function shapeOf({ name, power, area, trigger }: TrapSheet): Shape {
    if (power.damage === undefined) {
      throw new GenerationError(
        `${quoted(name)} does no damage, so it has no threat to tune. Give its Power some damage dice first.`,
      );
    }
    const spaces = power.spaces ?? Math.max(1, new Region(area ?? trigger.cells ?? []).size);
    return { sides: parseDice(power.damage).terms[0]?.sides ?? 6, spaces, rounds: power.rounds };
  }

  return {
    fit(sheet, aim) {
      const liked = shapeOf(sheet);
      const spaces = wholeNumbers(1, Math.min(4 * liked.spaces, Math.max(...USUAL_AREAS)));
      const request = JSON.stringify([TRIGGERS[sheet.trigger.type].increase, sheet.power, aim.least, aim.most]);
      const known = hopeless.get(request);
      if (known) return { ...known, sheet: { ...sheet, power: known.sheet.power } };
      const found = search(sheet, liked, { sides: ALL_SIDES, spaces, rounds: wholeNumbers(1, liked.rounds) }, aim);
      if (missOf(found, aim) > 0) hopeless.set(request, found);
      return found;
    },
    retune({ difficulty: _recorded, overrides: _replaced, ...sheet }, aim) {
      const liked = shapeOf(sheet);
      const legal = { sides: ALL_SIDES, spaces: [liked.spaces], rounds: [liked.rounds] };
      const fit = search(sheet, liked, legal, aim);
      // A Power that set no limit on its area gains none.
      const { spaces: _counted, ...power } = fit.sheet.power;
      return sheet.power.spaces === undefined ? { ...fit, sheet: { ...fit.sheet, power } } : fit;
    },
  };
}
