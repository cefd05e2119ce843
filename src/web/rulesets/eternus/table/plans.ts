import type { StepInput } from "../../../../engine/game.ts";
import { knows } from "../../../../engine/state.ts";
import { footprintOf, layoutOf } from "../../../../engine/table.ts";
import type { Square } from "../../../../grid/square.ts";
import type { Character, Eternus, Trap } from "../../../../rulesets/eternus/index.ts";
import { bestCounter } from "../../../../rulesets/eternus/odds/rolls.ts";
import { canFindBox, whyNotDeclare, whySkipped } from "../../../../rulesets/eternus/rules/box.ts";
import { isAtBox } from "../../../../rulesets/eternus/rules/ranges.ts";
import { AT_THE_BOX_FEET, type BoxAction } from "../../../../rulesets/eternus/terms.ts";
import { routeUpTo } from "../../../screens/map/floor.ts";
import { nameOf, type Tabletop } from "../../../screens/table/tabletop.ts";
import { floorFor, squaresOfOthers } from "../../../screens/table/ways.ts";
import { board } from "../board.ts";
import { safeDistance } from "./moves.ts";

/** `declared` keeps the action that they have declared already. */
export type Deed = BoxAction | "approach" | "flee" | "none" | "declared";

export const hasDeclared = ({ counter, action }: Character): boolean => counter !== null || action !== null;

/** The trap that has the party in rounds. */
export const pressingTrap = ({ state: { traps } }: Tabletop<Eternus>["game"]): Trap | undefined =>
  traps.find(({ status }) => status === "active") ?? traps.find(({ status }) => status === "paused");

export const countersOf = ({ game }: Tabletop<Eternus>, trap: Trap): string[] => [
  ...new Set(layoutOf(game, trap).actions.map(({ counter }) => counter)),
];

/** On a map. Until the box is found there is none, since the route would show where it is. */
function wayToBox({ game }: Tabletop<Eternus>, trap: Trap, who: Character, booked: readonly Square[]): Square[] {
  const { box } = layoutOf(game, trap);
  if (!box || !trap.boxFound || isAtBox(game, who, trap)) return [];
  const goals = game.state.characters.flatMap(({ id, action }) =>
    id !== who.id && action && "path" in action ? action.path.slice(-1) : [],
  );
  const suits = (at: Square): boolean => isAtBox(game, { ...who, at }, trap);
  const taken = [box, ...squaresOfOthers(game, [who]), ...goals, ...booked];
  return routeUpTo(floorFor(game, board, [who]), footprintOf(who), box, suits, taken);
}

function canApproach(tabletop: Tabletop<Eternus>, trap: Trap, who: Character): boolean {
  const { game } = tabletop;
  return game.stage.terrain ? wayToBox(tabletop, trap, who, []).length > 0 : !isAtBox(game, who, trap);
}

/**
 * Declaring again replaces both the counter and the action, so a change of one must repeat the other. Those who declare
 * at once share `booked`, to which each adds the square by the box that they make for.
 */
export function declaration(
  tabletop: Tabletop<Eternus>,
  trap: Trap,
  who: Character,
  counter: string | undefined,
  deed: Deed,
  booked: Square[] = [],
): StepInput<Eternus> {
  const step = { do: "declare", who: nameOf(who), counter } as const;
  const { action } = who;
  if (deed === "approach" && tabletop.game.stage.terrain) {
    const path = wayToBox(tabletop, trap, who, booked);
    booked.push(...path.slice(-1));
    return path.length > 0 ? { ...step, path } : step;
  }
  if (deed === "approach") return { ...step, distance: AT_THE_BOX_FEET };
  if (deed === "flee") return { ...step, distance: safeDistance(tabletop) };
  if (deed !== "none" && deed !== "declared") return { ...step, action: deed, trap: nameOf(trap) };
  if (deed === "none" || !action) return step;
  if (action.kind === "move")
    return "path" in action ? { ...step, path: action.path } : { ...step, distance: action.distance };
  const target = tabletop.game.state.traps.find(({ id }) => id === action.trap) ?? trap;
  return { ...step, action: action.kind, trap: nameOf(target) };
}

/** Advice only. The box is looked for before anyone acts, so a plan may count on its being found, if anyone can see it. */
export function sensibleDeed(tabletop: Tabletop<Eternus>, trap: Trap, who: Character): Deed {
  const { game } = tabletop;
  const isSought = game.state.characters.some(
    (each) => !game.ruleset.isDown(each) && knows(each, trap) && canFindBox(game, each, trap),
  );
  const found = isSought ? { ...trap, boxFound: true } : trap;
  const can = (action: BoxAction): boolean => knows(who, trap) && whySkipped(game, who, action, found) === undefined;
  const strikes = who.sheet.damage > 0;
  if (can("deactivate")) return "deactivate";
  if (trap.status === "armed" && can("disarm")) return "disarm";
  const couldDeactivate = whyNotDeclare(who, "deactivate", trap) === undefined;
  const canWalk = trap.status !== "armed" && canApproach(tabletop, trap, who);
  if (canWalk && couldDeactivate) return "approach";
  if (strikes && can("strike")) return "strike";
  return canWalk && strikes ? "approach" : "none";
}

/** A declaration for each of the party who has made none, and has something to do. */
export function sensibleDeclarations(tabletop: Tabletop<Eternus>, trap: Trap): StepInput<Eternus>[] {
  const { game } = tabletop;
  const counters = countersOf(tabletop, trap);
  const areEven = counters.length === layoutOf(game, trap).actions.length;
  const booked: Square[] = [];
  return game.state.characters.flatMap((who, place) => {
    if (who.sheet.npc || hasDeclared(who) || game.ruleset.isDown(who)) return [];
    // Where all are as likely, different guesses give the party more chances of one right counter.
    const guess = areEven ? counters[(place + game.state.round) % counters.length] : bestCounter(game, trap).counter;
    const counter = trap.status === "active" ? guess : undefined;
    const deed = sensibleDeed(tabletop, trap, who);
    return counter || deed !== "none" ? [declaration(tabletop, trap, who, counter, deed, booked)] : [];
  });
}
