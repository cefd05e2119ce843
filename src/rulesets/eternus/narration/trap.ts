import { type Cue, inSight, knowers } from "../../../engine/narration.ts";
import { capitalised } from "../../../engine/schema/words.ts";
import { aboutTrap, offText, seenText } from "../../../engine/table-narration.ts";
import type { Narration } from "../kinds.ts";
import type { TrapSheet } from "../schema.ts";
import type { Character, Trap } from "../state.ts";
import { NOISES } from "../terms.ts";

type AtTrap = { who: Character; trap: Trap };

export const noiseOf = (sheet: TrapSheet): string => (sheet.noise || NOISES[sheet.trigger]).replace(/[.!]$/, "");

export const detected: Narration<AtTrap> = {
  gm({ who, trap }) {
    const headline = `${who.sheet.name} detects ${trap.sheet.name}`;
    return { text: `${headline}.`, tone: "good", headline };
  },
  audience: ({ who }, seat) => seat.is(who),
  player: ({ who, trap }, seat) => ({
    text: `${who.sheet.name} detects ${seat.label(trap)}: ${seenText(trap)}`,
    tone: "good",
  }),
};

type WentOff = { trap: Trap; by: Character | undefined };

const burstOf = ({ sheet }: Trap): Cue => ({ show: "burst", area: sheet.triggerCells ?? (sheet.at ? [sheet.at] : []) });

export const wentOff: Narration<WentOff> = {
  gm(fact) {
    const headline = offText(fact, fact.trap.sheet.name);
    return {
      text: `${headline}, with ${noiseOf(fact.trap.sheet)}!`,
      tone: "danger",
      cue: burstOf(fact.trap),
      headline,
    };
  },
  audience: knowers,
  player: (fact, seat) => ({
    text: `${offText({ ...fact, by: inSight(seat, fact.by) }, seat.label(fact.trap))}, with ${noiseOf(fact.trap.sheet)}!`,
    tone: "danger",
    cue: burstOf(fact.trap),
  }),
};

export const stopped = aboutTrap<{ trap: Trap; outlasted: boolean }>(
  ({ trap, outlasted }, name) =>
    `${capitalised(name)} stops ${outlasted ? "after its tenth round" : "with nobody left to attack"}, and is ${trap.status}.`,
);

export const wasSet: Narration<AtTrap> = {
  gm: ({ who, trap }) => ({ text: `${who.sheet.name} sets ${trap.sheet.name}.`, tone: "good" }),
  audience: ({ who }, seat) => seat.is(who),
  player: ({ who, trap }, seat) => ({ text: `${who.sheet.name} sets ${seat.label(trap)}.`, tone: "good" }),
};
