import type { Square } from "../grid/square.ts";
import {
  everyone,
  knowers,
  type Line,
  labelFirst,
  type Narration,
  onlookers,
  squareText,
  type Tone,
} from "./narration.ts";
import { capitalised, counted, listed, quoted } from "./schema/words.ts";
import type { Character, Trap } from "./state.ts";

/** Told in the same words to the GM and to all who can see it. */
export function plainly<Fact extends { who: Character }>(words: (fact: Fact) => string | Line): Narration<Fact> {
  return { gm: words, audience: onlookers, player: words };
}

/** Told in the same words to the GM and to that character's player alone. */
export function privately<Fact extends { who: Character }>(words: (fact: Fact) => string | Line): Narration<Fact> {
  return { gm: words, audience: ({ who }, seat) => seat.is(who), player: words };
}

/** Told to the GM and to all who know the trap, each with their own name for it. */
export function aboutTrap<Fact extends { trap: Trap }>(
  words: (fact: Fact, trap: string) => string,
  tone?: Tone,
): Narration<Fact> {
  const line = (fact: Fact, trap: string): Line => ({ text: words(fact, trap), ...(tone && { tone }) });
  return {
    gm: (fact) => line(fact, fact.trap.sheet.name),
    audience: knowers,
    player: (fact, seat) => line(fact, seat.label(fact.trap)),
  };
}

export const seenText = (trap: Trap): string => trap.sheet.seen || "Something here is not right.";

function movedLine({ sheet: { name } }: Character, route: readonly Square[]): Line {
  const end = route.at(-1);
  return end
    ? { text: `${name} moves to ${squareText(end)}.`, cue: { show: "travel", who: name, route } }
    : { text: `${name} stays put.` };
}

type Move = { who: Character; route: readonly Square[] };

/** It says only where they got to: why they stopped there may be a secret. */
export const moved = plainly<Move>(({ who, route }) => movedLine(who, route));

/** A seat is told only of the squares that it watches. */
export const monsterMoved: Narration<Move> = {
  gm: moved.gm,
  audience: onlookers,
  player: ({ who, route }, seat) => movedLine(who, route.filter(seat.watches)),
};

export const laidOut = aboutTrap((_, trap) => `A place is chosen for ${trap}.`);

export const flew = plainly<{ who: Character }>(
  ({ who }) => `${who.sheet.name} ${who.flying ? "takes to the air" : "lands"}.`,
);

type WorkedDoor = { who: Character; at: Square; open: boolean; already: boolean };

const doorText = ({ who, at, open, already }: WorkedDoor): string =>
  already
    ? `${who.sheet.name} finds the door at ${squareText(at)} already ${open ? "open" : "closed"}.`
    : `${who.sheet.name} ${open ? "opens" : "closes"} the door at ${squareText(at)}.`;

export const workedDoor: Narration<WorkedDoor> = {
  gm: doorText,
  audience: ({ who, at }, seat) => seat.is(who) || (seat.sees(who) && seat.watches(at)),
  player: doorText,
};

export const wentDown = plainly(({ who }) => ({ text: `${who.sheet.name} is down.`, tone: "bad" }));

export const offText = ({ by }: { by: Character | undefined }, trap: string): string =>
  by ? `${by.sheet.name} sets off ${trap}` : `${capitalised(trap)} goes off`;

export const rearmed = aboutTrap((_, trap) => `${capitalised(trap)} is armed again.`);

export const shared: Narration<{ who: Character; trap: Trap }> = {
  gm: ({ who, trap }) => `${who.sheet.name} tells the party of ${trap.sheet.name}.`,
  audience: everyone,
  player: ({ who, trap }, seat) => `${who.sheet.name} tells the party of ${seat.label(trap)}: ${seenText(trap)}`,
};

export const revealed: Narration<{ to: readonly Character[]; trap: Trap }> = {
  gm: ({ to, trap }) =>
    `The GM reveals ${trap.sheet.name} to ${listed(to.map((each) => each.sheet.name)) || "nobody new"}.`,
  audience: ({ to, trap }, seat) =>
    seat.knows(trap) && to.some((each) => (seat.self ? seat.is(each) : !each.sheet.npc)),
  player: ({ trap }, seat) => ({ text: `${labelFirst(seat, trap)} comes to light: ${seenText(trap)}`, tone: "good" }),
};

export const described: Narration<{ trap: Trap; text: string }> = {
  gm: ({ text }) => ({ text, tone: "story" }),
  audience: knowers,
  player: ({ text }) => ({ text, tone: "story" }),
};

const roundText = ({ round }: { round: number }): string => `Round ${round}.`;

export const roundBegan: Narration<{ round: number }> = {
  gm: (fact) => ({ text: roundText(fact), headline: `Round ${fact.round}` }),
  audience: everyone,
  player: roundText,
};

export const gmDid: Narration<string> = { gm: (what) => `The GM ${what}.` };

export const linkQueued: Narration<{ trap: Trap; after: number }> = {
  gm: ({ trap, after }) => `${trap.sheet.name} will go off in ${counted(after, "round")}.`,
};

export const linkFailed: Narration<Trap> = {
  once: (trap) => `link ${trap.id}`,
  gm: (trap) => ({ text: `The link to ${trap.sheet.name} does nothing: it is ${trap.status}.`, tone: "aside" }),
};

export const strayRoll: Narration<{ key: string; why: string }> = {
  gm: ({ key, why }) => ({ text: `The roll ${quoted(key)} was not used. ${why}`, tone: "aside" }),
};
