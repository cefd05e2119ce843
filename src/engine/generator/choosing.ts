import type { TrapSheet } from "../schema/sheets.ts";
import { type Fit, lowest, type Trial } from "./fitting.ts";
import type { Idea } from "./ideas.ts";

/** How many equally fresh ideas are fitted, in search of one whose numbers suit the party's level. */
const IDEAS_COMPARED = 6;

/** Takes ideas one by one, each as unlike those before as can be, and fits only those that it looks at. */
export function choose<Found extends TrapSheet>(
  ideas: readonly Idea<Found>[],
  count: number,
  tune: (idea: Idea<Found>) => Fit<Found>,
  missBy: (fit: Trial) => number,
): Fit<Found>[] {
  const uses = new Map<unknown, number>();
  const used = (part: unknown): number => uses.get(part) ?? 0;
  const staleness = ({ trigger, parts, unusual }: Idea): number =>
    10 * used(parts.effect) + 4 * used(trigger) + used(parts.trigger) + (unusual ? 5 : 0);
  const fits = new Map<Idea<Found>, Fit<Found>>();
  const fitOf = (idea: Idea<Found>): Fit<Found> => {
    const found = fits.get(idea) ?? tune(idea);
    fits.set(idea, found);
    return found;
  };
  const left = new Set(ideas);
  const chosen: Fit<Found>[] = [];
  const take = (idea: Idea<Found>): void => {
    left.delete(idea);
    chosen.push(fitOf(idea));
    for (const part of [idea.trigger, idea.parts.trigger, idea.parts.effect]) uses.set(part, used(part) + 1);
  };

  while (chosen.length < count) {
    const rivals: Idea<Found>[] = [];
    for (const idea of [...left].sort((one, other) => staleness(one) - staleness(other))) {
      if (rivals[0] && staleness(idea) > staleness(rivals[0])) break;
      if (missBy(fitOf(idea)) > 0) continue;
      if (rivals.push(idea) === IDEAS_COMPARED || fitOf(idea).strain <= 1) break;
    }
    if (rivals.length === 0) break;
    take(lowest(rivals, (idea) => fitOf(idea).strain));
  }
  if (chosen.length > 0) return chosen;
  // Nothing is in the band. The very nearest comes first, and after it a point of threat is worth a point of staleness.
  while (chosen.length < count && left.size > 0) {
    const weight = chosen.length === 0 ? 1e12 : 100;
    take(lowest([...left], (idea) => weight * missBy(fitOf(idea)) + staleness(idea)));
  }
  return chosen;
}
