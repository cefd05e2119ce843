import { onlookers, rolled, squareText } from "../../../engine/narration.ts";
import type { Roll } from "../../../engine/rolls.ts";
import { plainly, privately } from "../../../engine/table-narration.ts";
import type { Narration, Seat } from "../kinds.ts";
import type { Action, Character, NamedTurn, Trap } from "../state.ts";

/** E20: a distance says that there is something to be distant from. */
export const knowsDistances = (seat: Seat): boolean =>
  seat.holds((character) => Reflect.ownKeys(character.knows).length > 0);

type Moved = { who: Character; start: number; goal: number };

const distanceText = ({ who, start }: Moved): string =>
  who.distance === start
    ? `${who.sheet.name} stays at ${start} ft.`
    : `${who.sheet.name} moves from ${start} ft to ${who.distance} ft.`;

export const changedDistance: Narration<Moved> = {
  gm: distanceText,
  audience: onlookers,
  player(fact, seat) {
    const { who, start, goal } = fact;
    if (knowsDistances(seat)) return distanceText(fact);
    return goal === start
      ? `${who.sheet.name} stays put.`
      : `${who.sheet.name} ${goal < start ? "goes on" : "goes back"}.`;
  },
};

/** As in "will disarm Trap 1". */
export function actionText(action: Action, trap: string, withDistance: boolean): string {
  if (action.kind !== "move") return action.kind === "strike" ? `strike the box of ${trap}` : `${action.kind} ${trap}`;
  const end = "path" in action ? action.path.at(-1) : undefined;
  if (end) return `move toward ${squareText(end)}`;
  return "distance" in action && withDistance ? `move toward ${action.distance} ft` : "move";
}

type Declared = { who: Character; trap: Trap | undefined };

function declaredText({ who }: Declared, trap: string, withDistance: boolean): string {
  const plans = [
    who.counter && `counter with ${who.counter}`,
    who.action && actionText(who.action, trap, withDistance),
  ].filter(Boolean);
  return `${who.sheet.name} will ${plans.join(", and ") || "wait"}.`;
}

export const declared: Narration<Declared> = {
  gm: (fact) => declaredText(fact, fact.trap?.sheet.name ?? "", true),
  audience: ({ who, trap }, seat) => !who.sheet.npc && (!trap || seat.knows(trap)),
  player: (fact, seat) => declaredText(fact, fact.trap ? seat.label(fact.trap) : "", knowsDistances(seat)),
};

export const rolledInitiative: Narration<{ who: Character; roll: Roll }> = {
  gm: ({ who, roll }) => rolled(`${who.sheet.name}'s initiative`, roll),
  audience: ({ who }, seat) => seat.is(who),
  player: ({ who, roll }) => rolled(`${who.sheet.name}'s initiative`, roll),
};

type Turn = ({ who: Character } | { trap: Trap }) & { initiative: number };

export const namedTurn = (turn: Turn): NamedTurn => ({
  name: ("who" in turn ? turn.who : turn.trap).sheet.name,
  initiative: turn.initiative,
});

export const orderText = (order: readonly NamedTurn[]): string =>
  order.map(({ name, initiative }) => `${name} ${initiative}`).join(", ");

export const ordered: Narration<{ order: readonly Turn[] }> = {
  gm: ({ order }) => `Order: ${orderText(order.map(namedTurn))}.`,
  audience: ({ order }, seat) => order.some((turn) => "trap" in turn && seat.knows(turn.trap)),
  player({ order }, seat) {
    const names = order.flatMap((turn) => {
      if ("who" in turn) return turn.who.sheet.npc ? [] : turn.who.sheet.name;
      return seat.knows(turn.trap) ? seat.label(turn.trap) : [];
    });
    return `Order: ${names.join(", ")}.`;
  },
};

export const downBeforeActing = plainly<{ who: Character }>(
  ({ who }) => `${who.sheet.name} is down, and does not act.`,
);

export const couldNotMove = plainly<{ who: Character; why: string }>(
  ({ who, why }) => `${who.sheet.name} cannot move. ${why}`,
);

export const lostTrap = privately(
  ({ who }) => `${who.sheet.name} does not act, since they no longer know of that trap.`,
);
