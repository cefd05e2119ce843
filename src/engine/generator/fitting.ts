/** The threats that will do, and the one among them to come nearest to. */
export interface Aim {
  least: number;
  most: number;
  target: number;
}

export interface Trial {
  threat: number;
}

/** How far a threat is outside the band: 0 inside it. */
export const missOf = ({ threat }: Trial, { least, most }: Pick<Aim, "least" | "most">): number =>
  Math.max(0, least - threat, threat - most);

/** The first of those with the lowest score. There must be at least one. */
export function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items
    .map((item) => ({ item, score: score(item) }))
    .reduce((best, each) => (each.score < best.score ? each : best)).item;
}

/**
 * Searches the whole numbers from `least` to `most`, along which the threat never falls. If any of them is in the band,
 * so is one of the two that lie either side of the target; if none is, one of those two is the nearest.
 */
export function bestAlong<Found extends Trial>(
  least: number,
  most: number,
  aim: Aim,
  trialAt: (step: number) => Found,
): Found {
  let above = { step: most, trial: trialAt(most) };
  if (above.trial.threat <= aim.target) return above.trial;
  let below = { step: least, trial: trialAt(least) };
  if (below.trial.threat >= aim.target) return below.trial;
  while (above.step - below.step > 1) {
    const step = (below.step + above.step) >> 1;
    const middle = { step, trial: trialAt(step) };
    if (middle.trial.threat < aim.target) below = middle;
    else above = middle;
  }
  const byCloseness = [below.trial, above.trial].sort(
    (one, other) => Math.abs(one.threat - aim.target) - Math.abs(other.threat - aim.target),
  );
  return lowest(byCloseness, (trial) => missOf(trial, aim));
}

export const wholeNumbers = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

export interface Fit<Found> extends Trial {
  sheet: Found;
  /** How far its numbers are from those usual for the party's level. Up to 1 is as good as can be asked. */
  strain: number;
}

/** Fits traps to one party. A fit is outside the band only if no legal numbers are inside, and is then the nearest. */
export interface Fitter<Found> {
  fit(sheet: Found, aim: Aim): Fit<Found>;
  /** Like `fit`, for a trap whose squares are already chosen. */
  retune(sheet: Found, aim: Aim): Fit<Found>;
}
